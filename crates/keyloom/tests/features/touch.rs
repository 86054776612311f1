//! Touch areas, in a game's other dealings with the library.

use keyloom::{
    Capture, Captured, CustomInputKind, Device, DeviceEvent, FingerId, Input, InputState, Mapping, OnConflict,
    PlayerDevice, Players, Script, TouchArea, TouchKind,
};

use crate::{edges, ms, play, text};

const ACTIONS: &str = "move = 'axis2d'\nlook = 'axis2d'\nfire = 'bool'";
const BINDINGS: &str = "move = 'touch:steer'\nlook = 'touch:look'\nfire = ['space', 'touch:fire']\n[touch]";
const STEER: &str = "steer = { kind = 'stick', area = [0, 0, 0.5, 1] }";
const LOOK: &str = "look = { kind = 'drag', area = [0.5, 0, 1, 1] }";
const FIRE: &str = "fire = { kind = 'button', area = [0.8, 0.7, 1, 1] }";

fn phone_text(areas: &[&str]) -> String {
    text(ACTIONS, &format!("{BINDINGS}\n{}", areas.join("\n")))
}

fn phone() -> Input {
    let mut input = Input::new(&Mapping::from_toml(&phone_text(&[STEER, LOOK, FIRE])).unwrap());
    play(&mut input, "0ms window 800 600");
    input
}

fn value(input: &Input, action: &str) -> [f32; 2] {
    input.value(input.mapping().action(action).unwrap())
}

#[test]
fn the_game_can_draw_areas_sticks_and_fingers() {
    let mut input = phone();
    play(&mut input, "0ms touch 7 100 400; 0ms touch 3 700 500; 5ms touch 7 100 100");
    assert_eq!(Vec::from_iter(input.fingers()), [(FingerId(7), [100.0, 100.0]), (FingerId(3), [700.0, 500.0])]);
    let states: Vec<_> =
        input.touch_areas().map(|state| (state.area.name(), state.is_live, state.is_touched)).collect();
    assert_eq!(states, [("steer", true, true), ("look", true, false), ("fire", true, true)]);
    let sticks: Vec<_> =
        input.touch_areas().filter_map(|state| state.stick).map(|stick| [stick.base, stick.knob]).collect();
    assert_eq!(sticks, [[[100.0, 400.0], [100.0, 340.0]]]);

    play(&mut input, "0ms context remove game");
    assert!(input.touch_areas().all(|state| !state.is_live));
}

#[test]
fn a_reload_keeps_fingers_on_the_areas_that_stay() {
    let mut input = phone();
    play(&mut input, "0ms touch 1 100 400; 0ms touch 1 130 400; 0ms touch 2 700 500");
    let mut reload = |areas: &[&str]| {
        input.reload(&input.mapping().reload_toml(&phone_text(areas)).unwrap());
        input.update(ms(10));
        (edges(&input).join(" "), value(&input, "move"))
    };
    assert_eq!(reload(&["new = 'pinch'", FIRE, LOOK, STEER]), (String::new(), [0.5, 0.0]));
    assert_eq!(reload(&[FIRE, LOOK, "steer = { kind = 'stick', radius = 120 }"]), (String::new(), [0.25, 0.0]));
    assert_eq!(reload(&[STEER, LOOK, "fire = 'stick'"]), ("fire:completed@40".to_owned(), [0.5, 0.0]));
    assert_eq!(play(&mut input, "0ms lift 2; 5ms lift 1"), "move:completed@55");
}

#[test]
fn a_saved_state_has_the_fingers() {
    let mut input = phone();
    let mut state = InputState::default();
    play(&mut input, "0ms touch 1 100 400");
    input.save_state(&mut state);
    play(&mut input, "0ms lift 1");
    input.restore_state(&state);
    play(&mut input, "0ms touch 1 130 400");
    assert_eq!(value(&input, "move"), [0.5, 0.0]);
}

#[test]
fn a_recording_opens_with_the_window_and_the_fingers() {
    let mut input = phone();
    play(&mut input, "0ms touch 1 100 400; 0ms touch 1 130 400; 0ms touch 2 500 9; 0ms touch 2 600 9");
    input.start_recording();
    play(&mut input, "0ms touch 2 607 9; 0ms touch 3 1 1; 0ms lift 3 canceled; 0ms lift 2");
    let recording = input.stop_recording().unwrap().to_string();
    assert_eq!(Script::parse(&recording, input.mapping()).unwrap().to_string(), recording);
    let mut last = Vec::new();
    _ = keyloom::Harness::new(input.mapping()).script(&recording).run_with(|replay, _| {
        last = vec![value(replay, "move"), value(replay, "look")];
    });
    assert_eq!(last, [[0.5, 0.0], [7.0, 0.0]], "{recording}");
}

#[test]
fn queued_touches_are_pending_motion_and_bad_ones_are_dropped() {
    let mut input = phone();
    input.handle(DeviceEvent::WindowSize([0.0, 0.0]));
    for x in [500.0, 510.0, f32::NAN, 530.0] {
        input.handle(DeviceEvent::Touch(FingerId(1), [x, 9.0]));
    }
    assert_eq!(input.pending_motion(input.mapping().action::<[f32; 2]>("look").unwrap()), [30.0, 0.0]);
    input.update(ms(10));
    assert_eq!(value(&input, "look"), [30.0, 0.0]);
}

#[test]
fn touch_is_a_device_for_prompts_and_tuning() {
    let mut input = phone();
    let fire = input.mapping().action::<bool>("fire").unwrap();
    let walk = input.mapping().action::<[f32; 2]>("move").unwrap();
    let mut tuning = input.tuning(walk, Some(Device::Touch));
    tuning.dead_zone = Some(0.5);
    tuning.invert[0] = true;
    input.set_tuning(walk, Some(Device::Touch), tuning).unwrap();
    assert!(input.overrides().to_toml().contains("device = \"touch\""));
    assert_eq!(input.prompt(fire).unwrap().label(), "Space");

    play(&mut input, "0ms touch 1 100 400; 0ms touch 1 145 400");
    assert_eq!(value(&input, "move"), [-0.5, 0.0]);
    assert_eq!(input.last_device(), Some(Device::Touch));
    let prompt = input.prompt(fire).unwrap();
    assert_eq!((prompt.label(), prompt.glyphs()[0].id()), ("Fire", "touch:fire"));
}

#[test]
fn a_capture_takes_the_area_that_suits_the_slot() {
    let mut input = phone();
    for (slot, expected) in [(0, None), (1, Some("touch:look")), (2, Some("touch:fire"))] {
        input.begin_capture(Capture::for_slot(&input.slots()[slot]));
        assert_eq!(play(&mut input, "0ms touch 1 700 500; 5ms lift 1"), "");
        assert_eq!(
            input.take_capture(),
            expected.map(|name| Captured::Input(input.mapping().input_name(name).unwrap()))
        );
    }
    input
        .rebind(&input.slots()[2], input.mapping().input_name("touch:steer.up").unwrap(), OnConflict::Replace)
        .unwrap();
    assert_eq!(input.slots()[0].input(), None);
    assert!(play(&mut input, "0ms touch 1 9 99; 5ms touch 1 9 9").contains("fire:triggered"));
}

#[test]
fn explanations_say_where_the_finger_went() {
    let why = |input: &Input, action| {
        input.explain(input.mapping().action_info(action).unwrap().handle()).obstacle.unwrap().to_string()
    };
    let mut input = Input::new(phone().mapping());
    play(&mut input, "0ms touch 1 700 500");
    assert_eq!(why(&input, "look"), "the window's size is not known, so no finger can be on this area");
    play(&mut input, "0ms window 800 600");
    assert_eq!(why(&input, "look"), "the finger on this area landed outside it, or before it was live");
    play(&mut input, "0ms lift 1; 0ms touch 1 700 500");
    assert_eq!(why(&input, "look"), "the finger on this area belongs to `touch:fire`");
}

#[test]
fn the_screen_goes_to_its_owner_and_its_size_to_everyone() {
    let mut players = Players::new(phone().mapping());
    players.handle(DeviceEvent::WindowSize([800.0, 600.0]));
    players.update(ms(10));
    let [owner, other] = [players.add(), players.add()];
    players.assign(owner, PlayerDevice::Touch);
    players.handle(DeviceEvent::Touch(FingerId(1), [700.0, 500.0]));
    players.update(ms(10));
    assert_eq!([owner, other].map(|player| edges(&players[player]).len()), [2, 0]);
    players.unassign(owner, PlayerDevice::Touch);
    players.update(ms(10));
    assert_eq!(edges(&players[owner]), ["fire:completed@20"]);
}

#[test]
fn a_games_own_touch_inputs_keep_working() {
    let text = text(
        "aim = 'axis2d'\ntap = 'bool'",
        "aim = 'touch.position'\ntap = 'touch:position'\n[touch]\nposition = 'button'",
    );
    let mut input = Input::new(
        &Mapping::builder().input("touch.position", CustomInputKind::Vector).toml("own", &text).build().unwrap(),
    );
    assert_eq!(play(&mut input, "0ms ui touch; 0ms set touch.position 3 4"), "aim:started@0 aim:triggered@0");
}

#[test]
fn layers_change_areas_and_the_whole_is_written_back() {
    let builder =
        Mapping::builder().toml("phone", &phone_text(&[STEER, LOOK, FIRE])).toml("tablet", "touch.steer.radius = 90");
    let map = builder.touch_area(TouchArea::new("look", TouchKind::Drag)).build().unwrap();
    let steer = TouchArea::new("steer", TouchKind::Stick).with_bounds([0.0, 0.0, 0.5, 1.0]).with_radius(90.0);
    assert_eq!(map.touch_areas()[..2], [steer, TouchArea::new("look", TouchKind::Drag)]);
    assert_eq!(Mapping::from_toml(&map.to_toml()).unwrap().touch_areas(), map.touch_areas());
}

#[test]
fn an_event_says_where_its_tap_was() {
    let mut input = phone();
    play(&mut input, "0ms touch 1 700 500; 0ms touch 2 9 9; 0ms lift 1");
    assert_eq!(Vec::from_iter(input.events().iter().map(|event| event.cursor())), [Some([700.0, 500.0]); 3]);
}
