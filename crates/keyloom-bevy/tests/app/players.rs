//! Several players.

use bevy::prelude::*;
use keyloom::{PadButton, Tuning};
use keyloom_bevy::prelude::*;

use crate::controls::{Jump, Look, Move, contexts};
use crate::game::{Game, Seen, take_seen};

fn spawn(game: &mut Game, devices: &[InputDevice]) -> Entity {
    game.world().spawn((PlayerInput::default(), Devices(devices.to_vec()))).id()
}

fn devices(game: &mut Game, player: Entity) -> Vec<InputDevice> {
    game.world().get::<Devices>(player).unwrap().0.clone()
}

fn walks<const N: usize>(game: &mut Game, players: [Entity; N]) -> [Vec2; N] {
    game.frame();
    players.map(|player| game.input_of(player).value(Move))
}

#[test]
fn each_hears_their_own_devices_and_one_with_no_list_hears_all() {
    let mut game = Game::new();
    let pad = game.plug_in();
    let typist = spawn(&mut game, &[InputDevice::Keyboard]);
    let holder = spawn(&mut game, &[InputDevice::Gamepad(pad)]);
    let bot = spawn(&mut game, &[]);
    let players = [typist, holder, bot, game.player, game.world().spawn(PlayerInput::default()).id()];

    game.press(KeyCode::KeyW);
    assert_eq!(walks(&mut game, players), [Vec2::Y, Vec2::ZERO, Vec2::ZERO, Vec2::Y, Vec2::Y]);
    game.release(KeyCode::KeyW).axis(pad, GamepadAxis::LeftStickX, 1.0);
    assert_eq!(walks(&mut game, players), [Vec2::ZERO, Vec2::X, Vec2::ZERO, Vec2::X, Vec2::X]);
    assert_eq!(players.map(|player| game.input_of(player).number()), [1, 2, 3, 0, 4]);
}

#[test]
fn one_who_is_spawned_later_finds_what_is_held_but_no_fresh_press() {
    let mut game = Game::new();
    spawn(&mut game, &[InputDevice::Keyboard]);
    game.press(KeyCode::KeyW).press(KeyCode::Space).run_for(500);
    game.player = game.world().spawn(PlayerInput::default()).id();
    assert_eq!((game.frame().value(Move), game.input().fired(Jump)), (Vec2::Y, false));
    assert_eq!(game.release(KeyCode::KeyW).frame().value(Move), Vec2::ZERO);
}

#[test]
fn a_pad_is_taken_from_its_last_owner_with_what_it_holds() {
    let mut game = Game::new();
    let pad = game.plug_in();
    let first = spawn(&mut game, &[InputDevice::Gamepad(pad), InputDevice::Keyboard]);
    let second = spawn(&mut game, &[]);
    game.axis(pad, GamepadAxis::LeftStickX, 1.0).frame();
    game.world().get_mut::<Devices>(second).unwrap().0.push(InputDevice::Gamepad(pad));
    assert_eq!(walks(&mut game, [first, second]), [Vec2::ZERO, Vec2::X]);
    assert_eq!(devices(&mut game, first), [InputDevice::Keyboard]);
}

#[test]
fn devices_can_be_inserted_and_removed_while_keys_are_down() {
    let mut game = Game::new();
    let player = game.player;
    spawn(&mut game, &[InputDevice::Keyboard]);
    game.press(KeyCode::KeyW).frame();
    game.world().entity_mut(player).insert(Devices(vec![InputDevice::Mouse]));
    assert_eq!((game.move_mouse(2.0, 0.0).frame().value(Move), game.input().value(Look).x), (Vec2::ZERO, 2.0));
    game.world().entity_mut(player).remove::<Devices>();
    assert_eq!((game.move_mouse(3.0, 0.0).frame().value(Move), game.input().value(Look).x), (Vec2::Y, 3.0));
}

fn lobby(joining: Joining) -> Game {
    let mut game = Game::new();
    game.app.init_resource::<Seen>().insert_resource(joining);
    game.app.add_observer(|joined: On<PlayerJoined>, players: Query<&PlayerInput>, mut seen: ResMut<Seen>| {
        seen.0.push(format!("{} joined", players.get(joined.entity).unwrap().number()));
    });
    game.app.add_observer(|lost: On<PadLost>, mut seen: ResMut<Seen>| seen.0.push(format!("lost {}", lost.gamepad)));
    game.app.add_observer(|back: On<PadReturned>, mut seen: ResMut<Seen>| seen.0.push(format!("has {}", back.gamepad)));
    game
}

fn owner(game: &mut Game, pad: Entity) -> Option<Entity> {
    let mut players = game.world().query::<(Entity, &Devices)>();
    players.iter(game.world()).find(|(_, devices)| devices.0.contains(&InputDevice::Gamepad(pad))).map(|found| found.0)
}

#[test]
fn a_press_spawns_a_player_while_there_is_room() {
    let mut game = lobby(Joining::new(2).on(PadButton::South));
    let pads = [(); 3].map(|()| game.plug_in());
    game.button(pads[2], GamepadButton::North, 1.0).tap(KeyCode::Space);
    for pad in pads {
        game.button(pad, GamepadButton::South, 1.0);
    }
    game.frame();
    assert_eq!(take_seen(&mut game.app), ["1 joined", "2 joined"]);
    let first = owner(&mut game, pads[0]).unwrap();
    assert!(!game.input_of(first).triggered(Jump));
    game.button(pads[0], GamepadButton::South, 0.0).button(pads[0], GamepadButton::South, 1.0).frame();
    assert!(game.input_of(first).fired(Jump));

    game.world().despawn(first);
    game.button(pads[2], GamepadButton::South, 0.0).button(pads[2], GamepadButton::South, 1.0).frame();
    assert_eq!(take_seen(&mut game.app), ["1 joined"]);
}

#[test]
fn one_who_joins_by_keyboard_gets_the_motion_that_follows_the_press() {
    let mut game = lobby(Joining::new(1));
    game.move_mouse(1.0, 0.0).press(KeyCode::Enter).move_mouse(2.0, 0.0).frame();
    let newcomer = game.world().query_filtered::<Entity, With<Devices>>().single(game.world()).unwrap();
    assert_eq!((game.input_of(newcomer).value(Look).x, game.input().value(Look).x), (2.0, 3.0));
}

#[test]
fn nobody_joins_once_the_resource_is_gone() {
    let mut game = lobby(Joining::new(4));
    game.tap(KeyCode::KeyJ).frame();
    let devices = game.world().query::<&Devices>().single(game.world()).unwrap().clone();
    assert_eq!(devices.0, [InputDevice::Keyboard, InputDevice::Mouse]);
    game.world().remove_resource::<Joining>();
    let pad = game.plug_in();
    game.button(pad, GamepadButton::South, 1.0).frame();
    assert_eq!(take_seen(&mut game.app), ["1 joined"]);
}

#[test]
fn a_lost_pad_is_reported_and_its_like_takes_its_place() {
    let mut game = lobby(Joining::new(0));
    let pad = game.plug_in();
    let player = spawn(&mut game, &[InputDevice::Gamepad(pad)]);
    game.frame();
    game.unplug(pad).frame();
    assert_eq!(devices(&mut game, player), []);
    let other = game.plug_in();
    game.axis(other, GamepadAxis::LeftStickX, 1.0);
    assert_eq!(walks(&mut game, [player]), [Vec2::X]);
    assert_eq!(take_seen(&mut game.app), [format!("lost {pad}"), format!("has {other}")]);
    assert_eq!(owner(&mut game, other), Some(player));
}

#[test]
fn a_component_that_moves_to_another_entity_keeps_its_settings() {
    let mut game = Game::new();
    let old = game.world().spawn(PlayerInput::default().with_context(contexts::Menu)).id();
    game.player = old;
    let look = game.input().action(Look);
    let mut tuning = Tuning::default();
    tuning.sensitivity = 2.0;
    game.input_mut().input_mut().set_tuning(look, None, tuning).unwrap();
    game.press(KeyCode::KeyW).frame();

    let component = game.world().entity_mut(old).take::<PlayerInput>().unwrap();
    game.release(KeyCode::KeyW).app.update();
    game.player = game.world().spawn(component).id();
    let input = game.move_mouse(1.0, 0.0).frame();
    assert_eq!((input.value(Move), input.value(Look).x, input.has_context(contexts::Menu)), (Vec2::ZERO, 2.0, true));
}
