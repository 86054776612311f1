use keyloom::{Device, DeviceEvent, Harness, Input, Key, Mapping};

use crate::{mapping, ms, play};

fn map() -> Mapping {
    mapping(
        "walk = 'axis1d'\nlook = 'axis2d'",
        "walk = 'w'\nlook = 'mouse.motion'\n[contexts.'my # car']\npriority = 1",
    )
}

#[test]
fn a_recording_is_a_script_with_its_frames() {
    let map = map();
    let mut input = Input::new(&map);
    input.start_recording();
    input.handle_at(ms(3), DeviceEvent::press(Key::W));
    input.handle(DeviceEvent::MouseMotion([0.1, -2.0]));
    input.set_ui_devices(&[]);
    input.update(std::time::Duration::from_nanos(16_666_667));
    input.add_context_with_priority(map.context("my # car").unwrap(), 7);
    input.set_ui_devices(&[Device::Mouse]);
    input.skip(ms(100));
    input.update(ms(5));
    let text = input.stop_recording().unwrap().to_string();
    insta::assert_snapshot!(text);
    assert_eq!(keyloom::Script::parse(&text, &map).unwrap().to_string(), text);
    assert!(input.stop_recording().is_none());
}

#[test]
fn one_that_starts_in_mid_game_opens_with_what_is_held() {
    let map = map();
    let mut input = Input::new(&map);
    play(
        &mut input,
        "0ms press w; 0ms set pad2.left_stick 0.5 0; 0ms press pad.button_7; 0ms context add \"my # car\"; 500ms press x",
    );
    input.start_recording();
    play(&mut input, "20ms release w");
    let text = input.stop_recording().unwrap().to_string();
    for line in ["context add \"my # car\"", "held w", "set pad2.left_stick 0.5 0", "held pad.button_7"] {
        assert!(text.contains(&format!("0ms     {line}\n")), "{text}");
    }
    let edges = Harness::new(&map).script(&text).trace().edges();
    assert_eq!(
        edges.split_whitespace().collect::<Vec<_>>().join(" "),
        "0.000 ms walk started 0.000 ms walk triggered 20.000 ms walk completed"
    );
}

#[test]
fn a_setter_that_changes_nothing_needs_no_line_even_between_changes_of_context() {
    let map = mapping("jump = 'bool'", "jump = 'space'");
    let (game, mut input) = (map.context("game").unwrap(), Input::new(&map));
    play(&mut input, "0ms press space");
    input.remove_context(game);
    input.set_paused(false);
    input.set_time_scale(1.0);
    input.set_fov(80.0);
    input.handle(DeviceEvent::KeyLabel(Key::W, 'w'));
    input.add_context(game);
    input.update(ms(10));
    assert_eq!(crate::edges(&input), [""; 0]);
}
