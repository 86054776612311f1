//! What a script cannot reach or the printed frames do not show: more players, the AI and the course.

use keyloom::{Button, DeviceEvent, Key, MouseButton, PadId, PadModel, Stick};

use super::*;
use crate::shipped::Shipped;

const FLOOR: &str = "box = [{ center = [0, -0.5, 0], size = [90, 1, 90] }]";

pub fn game_in(level: &str, pawn: Pawn) -> Game {
    let controls = Controls::load(pawn, None, Shipped::Bundled).unwrap();
    let (settings, _) = PawnSettings::load(pawn, None, Shipped::Bundled).unwrap();
    Game::new(Level::parse("level", level).unwrap(), &controls, settings, None).unwrap()
}

fn game() -> Game {
    game_in("spawn = [0, 9, 0]", Pawn::Drone)
}

pub fn play(game: &mut Game, events: &[DeviceEvent], seconds: f32) {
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
    let level =
        "box = [{ center = [0, -0.5, 0], size = [50, 1, 50] }]\npatrol = [{ route = [[-5, 1, -5], [5, 1, -5]] }]";
    let mut game = game_in(level, Pawn::Character);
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
    let mut game = game_in(include_str!("../../assets/level.toml"), Pawn::Drone);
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

pub fn key(key: Key) -> [DeviceEvent; 2] {
    [DeviceEvent::press(key), DeviceEvent::release(key)]
}

#[track_caller]
fn assert_apart(game: &Game) {
    use keyloom_motion::World;
    let crowd = game.crowd();
    for (index, body) in crowd.bodies.iter().enumerate() {
        let overlap = crowd.world_of(index, &game.stage).overlap(&body.shape, body.center.into());
        assert!(overlap.is_none_or(|overlap| overlap.depth < 0.003), "{:?} has {overlap:?}", body.id);
    }
}

#[test]
fn bodies_appear_apart_and_come_down_on_the_floor() {
    let patrol = "{ route = [[0, 1, 0]] }";
    for first in [Pawn::Drone, Pawn::Character] {
        let mut game = game_in(&format!("{FLOOR}\npatrol = [{patrol}, {patrol}, {patrol}]"), first);
        assert_apart(&game);
        for events in
            [key(Key::Tab), key(Key::Backspace), tap(PAD, PadButton::Start), key(Key::Tab), key(Key::Backspace)]
        {
            play(&mut game, &events, 0.0);
            assert_apart(&game);
        }
        assert_eq!(game.crowd().bodies.len(), 6);
        play(&mut game, &[], 1.0);
        assert!((game.players[0].walker.position().y - 0.88).abs() < 0.01, "{first:?}");
    }
}

#[test]
fn neither_pawn_goes_through_a_guard() {
    for pawn in [Pawn::Drone, Pawn::Character] {
        let mut game = game_in(&format!("spawn = [0, 0.9, 0]\n{FLOOR}\npatrol = [{{ route = [[0, 0.9, -3]] }}]"), pawn);
        play(&mut game, &[DeviceEvent::press(Key::W)], 2.0);
        assert_apart(&game);
        assert!((-2.33..-2.2).contains(&game.players[0].position().z), "{}", game.players[0].position());
    }
}

#[test]
fn guards_go_round_each_other_and_round_a_player_on_their_route() {
    let patrols = "patrol = [{ route = [[-6, 1, 0], [6, 1, 0]] }, { route = [[6, 1, 0], [-6, 1, 0]] }]";
    for spawn in ["[0, 1, 20]", "[3, 1, 0]", "[6, 1, 0]"] {
        let mut game = game_in(&format!("spawn = {spawn}\n{FLOOR}\n{patrols}"), Pawn::Character);
        let mut crossings = [0, 0];
        for _ in 0..220 {
            let sides = [0, 1].map(|guard| game.guards[guard].walker.position().x > 0.0);
            play(&mut game, &[], 0.1);
            let places = [0, 1].map(|guard| game.guards[guard].walker.position());
            assert!(places[0].distance(places[1]) > 0.7, "they bump at {places:?}");
            for guard in 0..2 {
                crossings[guard] += usize::from(sides[guard] != (places[guard].x > 0.0));
            }
        }
        assert!(crossings.iter().all(|&count| count >= 3), "{crossings:?} with the player at {spawn}");
    }
}

#[test]
fn an_attack_hurts_a_guard_who_starts_again_at_no_health() {
    let level = "spawn = [0, 0.9, 0]\npatrol = [{ route = [[0, 0.9, -1.2]] }]";
    let mut game = game_in(&format!("{level}\n{FLOOR}"), Pawn::Character);
    let click = [DeviceEvent::press(MouseButton::Left), DeviceEvent::release(MouseButton::Left)];
    let healths = [(); 5].map(|()| {
        game.guards[0].walker.character.teleport(keyloom_motion::Pose::at([0.0, 0.9, -1.2])).unwrap();
        play(&mut game, &click, 2.0);
        game.guards[0].walker.character.combat().health()
    });
    assert_eq!(healths, [80.0, 60.0, 40.0, 20.0, 100.0]);
}

#[test]
fn new_settings_apply_in_flight_and_keep_the_style_that_was_chosen() {
    let mut game = game();
    play(&mut game, &key(Key::T), 0.1);
    play(&mut game, &[DeviceEvent::press(Key::W)], 2.0);
    let mut settings = game.settings();
    settings.drone.speed = 20.0;
    settings.drone.camera.length = 9.0;
    game.set_settings(settings).unwrap();
    assert!(game.players[0].velocity()[2] < -9.9);
    play(&mut game, &[], 2.0);
    let player = &game.players[0];
    assert!(player.velocity()[2] < -19.9 && player.pose().pitch < -24.9);
    assert!((player.position().distance(player.camera.position.into()) - 9.0).abs() < 0.01);
}

#[test]
fn the_help_and_the_probes_can_be_turned_on_and_off() {
    let wall = "tower = [{ center = [0, 2, -2.5], radius = 2, height = 9 }]";
    let mut game = game_in(&format!("spawn = [0, 0.9, 0]\n{wall}\n{FLOOR}"), Pawn::Character);
    play(&mut game, &[key(Key::H), key(Key::F3), key(Key::C)].concat(), 0.5);
    let player = &game.players[0];
    let on_wall = player.probes.iter().flatten().filter(|probe| probe.hit.is_some_and(|hit| hit.solid == 1));
    assert!(on_wall.count() >= 3 && !player.shows_help);
    play(&mut game, &[key(Key::H), key(Key::F3)].concat(), 0.1);
    assert!(game.players[0].probes.is_none() && game.players[0].shows_help);
}
