//! What a game can learn of the inside of an update.

use std::time::Duration;

use keyloom::{Action, ActionEvent, DeviceEvent, Input, Key, Mapping, MouseButton, PadId, Script, Stick};

const MAPPING: &str = r#"
    [actions]
    walk = "axis2d"
    look = "axis2d"
    curved = { type = "axis1d", modifiers = [{ exponent = 2 }] }
    aim = "axis2d"
    fire = "bool"

    [contexts.game]
    active = true
    bindings.walk = { up = "w", down = "s", left = "a", right = "d", shape = "square" }
    bindings.look = [
      { input = "mouse.motion", modifiers = [{ scale = 0.5 }] },
      { input = "pad.right_stick", modifiers = [{ scale = 1000 }, "delta_time"] },
    ]
    bindings.curved = "mouse.motion.x"
    bindings.aim = "mouse.position"
    bindings.fire = "mouse.left"
"#;

fn ms(time: u64) -> Duration {
    Duration::from_millis(time)
}

fn player() -> Input {
    Input::new(&Mapping::from_toml(MAPPING).unwrap())
}

fn axis(input: &Input, name: &str) -> Action<[f32; 2]> {
    input.mapping().action(name).unwrap()
}

fn play(input: &mut Input, length: u64, events: &[(u64, DeviceEvent)]) {
    for &(time, event) in events {
        input.handle_at(ms(time), event);
    }
    input.update(ms(length));
}

fn shot(input: &Input) -> ActionEvent {
    let fire = input.mapping().action::<bool>("fire").unwrap();
    *input.events().iter().find(|event| event.action() == fire && event.is_fired()).unwrap()
}

fn click() -> DeviceEvent {
    DeviceEvent::press(MouseButton::Left)
}

#[test]
fn a_click_keeps_its_place_when_the_cursor_moves_on() {
    for times in [[0, 0, 0], [2, 5, 9]] {
        let mut input = player();
        let events = [DeviceEvent::MousePosition([10.0, 10.0]), click(), DeviceEvent::MousePosition([90.0, 10.0])];
        play(&mut input, 16, &Vec::from_iter(times.into_iter().zip(events)));
        assert_eq!(shot(&input).cursor(), Some([10.0, 10.0]));
        assert_eq!(input.value(axis(&input, "aim")), [90.0, 10.0]);
    }
}

#[test]
fn there_is_no_cursor_until_it_has_reported() {
    let mut input = player();
    play(&mut input, 16, &[(0, click())]);
    assert_eq!(shot(&input).cursor(), None);
    assert!(!input.has_cursor());
}

#[test]
fn the_position_outlasts_the_focus_and_the_cursor() {
    for (away, back) in [
        (DeviceEvent::FocusLost, DeviceEvent::FocusGained),
        (DeviceEvent::CursorLeft, DeviceEvent::MousePosition([40.0, 30.0])),
    ] {
        let mut input = player();
        play(&mut input, 16, &[(0, DeviceEvent::MousePosition([40.0, 30.0]))]);
        assert!(input.has_cursor());
        play(&mut input, 16, &[(0, away)]);
        assert!(!input.has_cursor());
        assert_eq!(input.value(axis(&input, "aim")), [40.0, 30.0]);
        play(&mut input, 16, &[(0, back)]);
        assert!(input.has_cursor());
    }
}

#[test]
fn a_recording_knows_that_the_cursor_has_left() {
    let mut input = player();
    play(&mut input, 16, &[(0, DeviceEvent::MousePosition([40.0, 30.0])), (0, DeviceEvent::CursorLeft)]);
    input.start_recording();
    input.update(ms(16));
    let text = input.stop_recording().unwrap().to_string();
    assert!(text.contains("set mouse.position 40 30\n0ms     cursor left"), "{text}");
    assert_eq!(Script::parse(&text, input.mapping()).unwrap().to_string(), text);
}

#[test]
fn only_the_motion_before_a_shot_counts_for_it() {
    let mut input = player();
    let moved = |x| DeviceEvent::MouseMotion([x, 0.0]);
    play(&mut input, 16, &[(1, moved(8.0)), (5, moved(-2.0)), (5, click()), (5, moved(20.0)), (9, moved(40.0))]);
    let look = axis(&input, "look");
    assert_eq!(input.motion_before(look, &shot(&input)), [3.0, 0.0]);
    let pieces = [(1, 4.0), (5, -1.0), (5, 10.0), (9, 20.0)].map(|(time, x)| (ms(time), [x, 0.0]));
    assert_eq!(Vec::from_iter(input.motions(look)), pieces);
    input.update(ms(16));
    assert_eq!(input.motions(look).count(), 0);
}

#[test]
fn a_curve_is_shared_out_so_that_the_pieces_add_up() {
    let mut input = player();
    play(&mut input, 16, &[(1, DeviceEvent::MouseMotion([1.0, 0.0])), (2, DeviceEvent::MouseMotion([3.0, 0.0]))]);
    let curved = input.mapping().action::<f32>("curved").unwrap();
    assert_eq!(input.value(curved), 16.0);
    assert_eq!(Vec::from_iter(input.motions(curved)), [(ms(1), 4.0), (ms(2), 12.0)]);
}

#[test]
fn a_tap_under_a_held_key_shows_with_its_times() {
    let mut input = player();
    play(&mut input, 50, &[(0, DeviceEvent::press(Key::W))]);
    play(&mut input, 50, &[(60, DeviceEvent::press(Key::D)), (93, DeviceEvent::release(Key::D))]);
    let values = [(ms(50), [0.0, 1.0]), (ms(60), [1.0, 1.0]), (ms(93), [0.0, 1.0])];
    assert_eq!(Vec::from_iter(input.values(axis(&input, "walk"))), values);
}

#[test]
fn opposite_keys_at_one_instant_show_nothing() {
    let mut input = player();
    play(&mut input, 50, &[(20, DeviceEvent::press(Key::A)), (20, DeviceEvent::press(Key::D))]);
    assert!(input.values(axis(&input, "walk")).all(|(_, value)| value == [0.0; 2]));
}

#[test]
fn a_rate_adds_up_to_the_same_turn_in_uneven_frames() {
    let stick = |x| DeviceEvent::Stick(PadId(0), Stick::Right, [x, 0.0]);
    for lengths in [&[100][..], &[10, 60, 30], &[7, 20, 50, 3, 20]] {
        let mut input = player();
        let look = axis(&input, "look");
        input.handle_at(ms(7), stick(1.0));
        input.handle_at(ms(81), stick(0.0));
        let mut turn = 0.0;
        for &length in lengths {
            input.update(ms(length));
            let ends = input.values(look).skip(1).map(|(time, _)| time).chain([input.now()]);
            let spans = input.values(look).zip(ends);
            turn += spans.map(|((start, [x, _]), end)| x * (end - start).div_duration_f32(ms(length))).sum::<f32>();
        }
        assert!((turn - 74.0).abs() < 1e-3, "{lengths:?}: {turn}");
    }
}
