//! Two drones on ggrs: its sync test, then two peers over UDP on 127.0.0.1.
//!
//! `cargo run -p keyloom-drone --example rollback`

mod game;
mod loopback;

use std::time::{Duration, Instant};

use ggrs::{GgrsError, GgrsRequest, PlayerType, SessionBuilder, SessionState};

use game::{Config, Game, Packet};
use loopback::Loopback;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FRAMES: usize = 180;
const TIME_LIMIT: Duration = Duration::from_secs(30);

const PILOTS: [&str; 2] = [
    "0ms    press w
     410ms  move mouse.motion 250 -40
     900ms  press e
     1300ms release e
     1702ms press space
     1706ms release space
     2200ms release w
     3s     end",
    "100ms  set pad.left_stick -0.6 0.8
     500ms  set pad.right_stick -0.5 0.1
     1400ms set pad.right_stick 0 0
     1500ms set pad.left_trigger 1
     2400ms disconnect pad
     3s     end",
];

fn main() -> Result<()> {
    let expected = straight_run()?;
    let [left, right] = two_peers()?;
    for (name, game) in [("sync test", sync_test(Game::handle)?), ("peer 1", left), ("peer 2", right)] {
        if game.checksums[..=FRAMES] != expected.checksums {
            return Err(format!("{name} differs from a run with no rollbacks").into());
        }
        println!("{name}: {} rollbacks, and all {FRAMES} frames match a run with none", game.rollbacks);
    }
    println!("the drones end at {:.2?}", expected.positions());
    Ok(())
}

/// What a player does in a frame. After the script it is idle.
fn packet(recording: &[Packet], frame: usize) -> Packet {
    recording.get(frame).copied().unwrap_or_default()
}

fn straight_run() -> Result<Game> {
    let mut game = Game::new()?;
    let recordings = PILOTS.map(|script| game.record(script));
    for frame in 0..FRAMES {
        game.advance(recordings.iter().map(|recording| packet(recording, frame)));
    }
    Ok(game)
}

/// Every frame, ggrs rolls back seven, plays them again and compares the checksums.
fn sync_test(handle: fn(&mut Game, GgrsRequest<Config>)) -> Result<Game> {
    let mut game = Game::new()?;
    let recordings = PILOTS.map(|script| game.record(script));
    let mut session = SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session()?;
    for frame in 0..FRAMES {
        for (player, recording) in recordings.iter().enumerate() {
            session.add_local_input(player, packet(recording, frame))?;
        }
        session.advance_frame()?.into_iter().for_each(|request| handle(&mut game, request));
    }
    Ok(game)
}

/// The peers take turns to run ahead, so each has to guess the other's input and take the guess back.
fn two_peers() -> Result<[Game; 2]> {
    let (first, first_address) = Loopback::bind()?;
    let (second, second_address) = Loopback::bind()?;
    let mut peers = [Peer::new(0, first, second_address)?, Peer::new(1, second, first_address)?];
    let start = Instant::now();
    while !peers.iter().all(|peer| peer.confirmed >= FRAMES as i32) {
        if start.elapsed() > TIME_LIMIT {
            return Err(format!("the peers did not finish in {TIME_LIMIT:?}").into());
        }
        for peer in &mut peers {
            // Enough to catch up, and then get as far ahead as ggrs allows.
            (0..2 * peer.session.max_prediction()).try_for_each(|_| peer.frame())?;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peers.map(|peer| peer.game))
}

struct Peer {
    player: usize,
    session: ggrs::P2PSession<Config>,
    game: Game,
    recording: Vec<Packet>,
    /// The last frame that was played with no guess in it.
    confirmed: ggrs::Frame,
}

impl Peer {
    fn new(player: usize, socket: Loopback, other: std::net::SocketAddr) -> Result<Self> {
        let session = SessionBuilder::<Config>::new()
            .with_disconnect_timeout(TIME_LIMIT)
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        let game = Game::new()?;
        Ok(Self { player, session, recording: game.record(PILOTS[player]), game, confirmed: ggrs::NULL_FRAME })
    }

    fn frame(&mut self) -> Result<()> {
        self.session.poll_remote_clients();
        if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        self.session.add_local_input(self.player, packet(&self.recording, self.session.current_frame() as usize))?;
        match self.session.advance_frame() {
            Err(GgrsError::PredictionThreshold) => return Ok(()),
            requests => requests?.into_iter().for_each(|request| self.game.handle(request)),
        }
        self.confirmed = self.session.confirmed_frame();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_actions_fly_both_drones() {
        let [left, right] = straight_run().unwrap().positions();
        assert!(left[0] > 2.0 && left[2] < -5.0 && right[0] < -2.0 && right[1] < 1.0, "{left:?} {right:?}");
    }

    #[test]
    fn the_sync_test_passes_with_rollbacks() {
        let game = sync_test(Game::handle).unwrap();
        assert!(game.rollbacks > 150);
        assert_eq!(game.checksums, straight_run().unwrap().checksums);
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
        let expected = straight_run().unwrap();
        for game in two_peers().unwrap() {
            assert!(game.rollbacks > 0);
            assert_eq!(game.checksums[..=FRAMES], expected.checksums);
        }
    }
}
