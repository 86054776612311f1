//! Two drones on ggrs: its sync test, then two peers over UDP on 127.0.0.1.
//!
//! `cargo run -p keyloom-drone --example rollback`

mod game;
mod loopback;
mod pilot;

use std::time::{Duration, Instant};

use ggrs::{GgrsRequest, PlayerType, SessionBuilder, SessionState};
use keyloom::{DeviceEvent, Key, PadAxis, PadId, Stick};

use game::{Config, Game};
use loopback::Loopback;
use pilot::{Moves, Pilot};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FRAMES: usize = 180;
const TIME_LIMIT: Duration = Duration::from_secs(30);

fn moves() -> [Moves; 2] {
    let keyboard = vec![
        (0, DeviceEvent::press(Key::W)),
        (410, DeviceEvent::MouseMotion([250.0, -40.0])),
        (900, DeviceEvent::press(Key::E)),
        (1300, DeviceEvent::release(Key::E)),
        (1702, DeviceEvent::press(Key::Space)),
        (1706, DeviceEvent::release(Key::Space)),
        (2200, DeviceEvent::release(Key::W)),
    ];
    let pad = vec![
        (100, DeviceEvent::Stick(PadId(0), Stick::Left, [-0.6, 0.8])),
        (500, DeviceEvent::Stick(PadId(0), Stick::Right, [-0.5, 0.1])),
        (1400, DeviceEvent::Stick(PadId(0), Stick::Right, [0.0, 0.0])),
        (1500, DeviceEvent::Axis(PadId(0), PadAxis::LeftTrigger, 1.0)),
        (2400, DeviceEvent::PadDisconnected(PadId(0))),
    ];
    [keyboard, pad]
}

fn main() -> Result<()> {
    let (tested, pilots) = sync_test(Game::handle)?;
    compare("sync test", &tested, pilots.each_ref())?;

    let mut peers = connect(moves())?;
    play(&mut peers)?;
    for (name, peer) in ["peer 1", "peer 2"].into_iter().zip(&peers) {
        compare(name, &peer.game, peers.each_ref().map(|peer| &peer.pilot))?;
    }
    println!("the drones end at {:.2?}", peers[0].game.positions());
    Ok(())
}

/// Checks a game against one that gets the same packets with no rollbacks.
fn compare(name: &str, game: &Game, pilots: [&Pilot; 2]) -> Result<()> {
    let mut straight = Game::new()?;
    for frame in 0..FRAMES {
        straight.advance(pilots.map(|pilot| pilot.packets[frame]));
    }
    if game.checksums[..=FRAMES] != straight.checksums {
        return Err(format!("{name} differs from a run with no rollbacks").into());
    }
    println!("{name}: {} rollbacks, and all {FRAMES} frames match a run with none", game.rollbacks);
    Ok(())
}

/// Every frame, ggrs rolls back seven, plays them again and compares the checksums.
fn sync_test(handle: fn(&mut Game, GgrsRequest<Config>)) -> Result<(Game, [Pilot; 2])> {
    let mut game = Game::new()?;
    let mut pilots = moves().map(|moves| game.pilot(&moves));
    let mut session = SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session()?;
    for _ in 0..FRAMES {
        for (player, pilot) in pilots.iter_mut().enumerate() {
            session.add_local_input(player, pilot.packet(session.current_frame()))?;
        }
        session.advance_frame()?.into_iter().for_each(|request| handle(&mut game, request));
    }
    Ok((game, pilots))
}

fn connect([first_moves, second_moves]: [Moves; 2]) -> Result<[Peer; 2]> {
    let (first, first_address) = Loopback::bind()?;
    let (second, second_address) = Loopback::bind()?;
    let mut peers =
        [Peer::new(0, &first_moves, first, second_address)?, Peer::new(1, &second_moves, second, first_address)?];
    let is_running = |peer: &Peer| peer.session.current_state() == SessionState::Running;
    take_turns(&mut peers, is_running, |peer| {
        peer.session.poll_remote_clients();
        Ok(())
    })?;
    Ok(peers)
}

/// The peers take turns to run ahead, so each has to guess the other's input and take the guess back.
fn play(peers: &mut [Peer; 2]) -> Result<()> {
    // Enough to catch up, get as far ahead as ggrs allows, and be stalled there.
    let turn = |peer: &mut Peer| (0..=2 * peer.session.max_prediction()).try_for_each(|_| peer.tick());
    take_turns(peers, |peer| peer.confirmed >= FRAMES as i32, turn)
}

fn take_turns(peers: &mut [Peer; 2], is_done: fn(&Peer) -> bool, turn: fn(&mut Peer) -> Result<()>) -> Result<()> {
    let start = Instant::now();
    while !peers.iter().all(is_done) {
        if start.elapsed() > TIME_LIMIT {
            return Err(format!("the peers did not finish in {TIME_LIMIT:?}").into());
        }
        peers.iter_mut().try_for_each(turn)?;
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

struct Peer {
    player: usize,
    session: ggrs::P2PSession<Config>,
    game: Game,
    pilot: Pilot,
    /// The last frame that was played with no guess in it.
    confirmed: ggrs::Frame,
}

impl Peer {
    fn new(player: usize, moves: &Moves, socket: Loopback, other: std::net::SocketAddr) -> Result<Self> {
        let session = SessionBuilder::<Config>::new()
            .with_disconnect_timeout(TIME_LIMIT)
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        let game = Game::new()?;
        Ok(Self { player, session, pilot: game.pilot(moves), game, confirmed: ggrs::NULL_FRAME })
    }

    /// What a game does sixty times a second. While ggrs waits for the other peer, no request advances the frame.
    fn tick(&mut self) -> Result<()> {
        self.session.add_local_input(self.player, self.pilot.packet(self.session.current_frame()))?;
        for request in self.session.advance_frame()? {
            self.game.handle(request);
        }
        self.confirmed = self.session.confirmed_frame();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ggrs::GgrsError;

    use super::*;
    use crate::game::Packet;

    #[test]
    fn the_sync_test_flies_both_drones_and_passes_with_rollbacks() {
        let (game, pilots) = sync_test(Game::handle).unwrap();
        let [left, right] = game.positions();
        assert!(left[0] > 2.0 && left[2] < -5.0 && right[0] < -2.0 && right[1] < 1.0, "{left:?} {right:?}");
        assert!(game.rollbacks > 150);
        compare("sync test", &game, pilots.each_ref()).unwrap();
    }

    #[test]
    fn the_sync_test_catches_a_game_that_does_not_restore() {
        let forgetful = |game: &mut Game, request| {
            if !matches!(request, GgrsRequest::LoadGameState { .. }) {
                game.handle(request);
            }
        };
        let error = sync_test(forgetful).err().unwrap();
        assert!(matches!(error.downcast_ref(), Some(GgrsError::MismatchedChecksum { .. })), "{error}");
    }

    #[test]
    fn two_peers_roll_back_and_agree() {
        let mut peers = connect(moves()).unwrap();
        play(&mut peers).unwrap();
        for peer in &peers {
            assert!(peer.game.rollbacks > 0);
            compare("peer", &peer.game, peers.each_ref().map(|peer| &peer.pilot)).unwrap();
        }
    }

    #[test]
    fn a_tap_and_mouse_motion_during_a_stall_reach_both_peers() {
        let during_stall = vec![
            (400, DeviceEvent::press(Key::Space)),
            (410, DeviceEvent::MouseMotion([100.0, 0.0])),
            (450, DeviceEvent::release(Key::Space)),
            (700, DeviceEvent::MouseMotion([150.0, 0.0])),
        ];
        let mut peers = connect([during_stall, Vec::new()]).unwrap();
        for _ in 0..60 {
            peers[0].tick().unwrap();
        }
        assert!(peers[0].session.current_frame() < 10, "the other peer was silent for a second");
        play(&mut peers).unwrap();

        let at_once = vec![
            (0, DeviceEvent::MouseMotion([250.0, 0.0])),
            (0, DeviceEvent::press(Key::Space)),
            (1, DeviceEvent::release(Key::Space)),
        ];
        let expected = peers[0].game.pilot(&at_once).packet(0);
        assert_ne!(expected, Packet::default());
        assert!(peers[0].pilot.packets.contains(&expected));
        for peer in &peers {
            compare("peer", &peer.game, peers.each_ref().map(|peer| &peer.pilot)).unwrap();
        }
    }
}
