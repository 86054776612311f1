//! What a script cannot reach or the printed frames do not show: more players, the AI and the course.

use keyloom::{Button, DeviceEvent, PadId, PadModel, Stick};

use super::*;
use crate::pawn::Pawn;

fn game() -> Game {
    let controls = Controls::load(Pawn::Drone, None).unwrap();
    Game::new(Level::parse("level", "spawn = [0, 9, 0]").unwrap(), &controls, Style::Free).unwrap()
}

fn play(game: &mut Game, events: &[DeviceEvent], seconds: f32) {
    events.iter().for_each(|&event| game.inputs.handle(event));
    for _ in 0..2 {
        let dt = Duration::from_secs_f32(seconds / 2.0);
        game.inputs.update(dt);
        game.advance(dt).unwrap();
    }
}

fn tap(pad: PadId, button: PadButton) -> [DeviceEvent; 2] {
    [DeviceEvent::Press(Button::Pad(pad, button)), DeviceEvent::Release(Button::Pad(pad, button))]
}

fn moving_forward(game: &Game) -> Vec<bool> {
    game.players.iter().map(|player| player.velocity()[2] < -5.0).collect()
}

const PAD: PadId = PadId(0);
const FORWARD: DeviceEvent = DeviceEvent::Stick(PAD, Stick::Left, [0.0, 1.0]);

#[test]
fn a_pad_steers_the_first_player_until_it_joins_and_again_after_it_leaves() {
    let mut game = game();
    play(&mut game, &[FORWARD], 1.0);
    assert_eq!(moving_forward(&game), [true]);
    play(&mut game, &tap(PAD, PadButton::Start), 1.0);
    assert_eq!(moving_forward(&game), [false, true]);
    play(&mut game, &tap(PAD, PadButton::Start)[..1], 1.2);
    play(&mut game, &[], 1.0);
    assert_eq!(moving_forward(&game), [true]);
}

#[test]
fn an_unplugged_pad_stops_its_player_and_goes_back_to_them() {
    let mut game = game();
    play(&mut game, &tap(PAD, PadButton::Start), 0.1);
    play(&mut game, &[FORWARD], 1.0);
    play(&mut game, &[DeviceEvent::PadDisconnected(PAD)], 1.0);
    assert_eq!(moving_forward(&game), [false, false]);
    play(&mut game, &[DeviceEvent::PadConnected(PAD, PadModel::default()), FORWARD], 1.0);
    assert_eq!(moving_forward(&game), [false, true]);
}

#[test]
fn each_player_has_their_own_pawn_and_any_can_pause_all() {
    let mut game = game();
    play(&mut game, &tap(PAD, PadButton::Start), 0.1);
    play(&mut game, &tap(PAD, PadButton::DpadUp), 0.1);
    assert_eq!([0, 1].map(|index| game.players[index].pawn), [Pawn::Drone, Pawn::Character]);
    play(&mut game, &tap(PAD, PadButton::Select), 0.1);
    assert!(game.is_paused());
    assert_eq!(game.menu_owner().map(|player| player.id.index()), Some(1));
    play(&mut game, &tap(PAD, PadButton::East), 0.1);
    assert!(!game.is_paused() && game.menu_owner().is_none());
}

#[test]
fn the_guard_walks_its_route_and_watches_the_player() {
    let controls = Controls::load(Pawn::Character, None).unwrap();
    let level =
        "box = [{ center = [0, -0.5, 0], size = [50, 1, 50] }]\npatrol = [{ route = [[-5, 1, -5], [5, 1, -5]] }]";
    let mut game = Game::new(Level::parse("level", level).unwrap(), &controls, Style::Free).unwrap();
    let mut places = Vec::new();
    for _ in 0..100 {
        play(&mut game, &[], 0.1);
        places.push(game.guards[0].walker.position().x);
    }
    let guard = &game.guards[0].walker;
    assert!(places.iter().any(|&x| x > 4.4) && guard.position().x < 0.0, "{places:?}");
    let to_player = (game.players[0].position() - guard.position()).normalize();
    assert!(to_player.dot(guard.character.pose().forward().into()) > 0.99);
}

#[test]
fn the_bundled_course_can_be_flown_by_aiming_at_each_gate() {
    let controls = Controls::load(Pawn::Drone, None).unwrap();
    let mut game = Game::new(Level::load(None).unwrap(), &controls, Style::Free).unwrap();
    play(&mut game, &[DeviceEvent::press(keyloom::Key::W)], 0.0);
    while game.players[0].run.last.is_none() {
        let player = &game.players[0];
        assert!(game.stage.time.as_secs() < 45, "stuck before gate {} at {}", player.run.next + 1, player.position());
        let way = game.stage.level.gates[player.run.next].center - player.position();
        let right = keyloom_motion::wrap_degrees(way.x.atan2(-way.z).to_degrees() - player.pose().yaw);
        let up = way.normalize().y.asin().to_degrees() - player.pose().pitch;
        play(&mut game, &[DeviceEvent::MouseMotion([right * 10.0, up * 10.0])], 0.1);
    }
    assert!(game.players[0].run.best > Some(Duration::from_secs(25)));
}
