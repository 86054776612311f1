//! The gyro, the touchpad and further hats, in a game's other dealings with the library.

use keyloom::{Capture, Captured, Device, DeviceEvent, Input, PadId, PlayerDevice, Players, Script};

use crate::{mapping, ms, play};

const UPRIGHT: DeviceEvent = DeviceEvent::Gravity(PadId(0), [0.0, 0.0, 1.0]);
const ROLL_LEFT: DeviceEvent = DeviceEvent::Gyro(PadId(0), [0.0, 1.0, -3.0]);

fn input() -> Input {
    Input::new(&mapping("look = 'axis2d'\nwalk = 'axis2d'", "look = 'pad.gyro.aim'\nwalk = 'pad.hat_1'"))
}

#[test]
fn a_queued_turn_is_pending_motion_and_a_bad_one_is_dropped() {
    let mut input = input();
    let look = input.mapping().action::<[f32; 2]>("look").unwrap();
    input.handle(UPRIGHT);
    input.update(ms(10));
    input.handle(ROLL_LEFT);
    input.handle(DeviceEvent::Gyro(PadId(0), [0.0, 0.0, f32::NAN]));
    assert_eq!(input.pending_motion(look), [3.0, 1.0]);
    input.update(ms(10));
    assert_eq!(input.value(look), [3.0, 1.0]);
}

#[test]
fn a_recording_opens_with_the_gravity_and_reads_back() {
    let mut input = input();
    play(&mut input, "0ms gravity pad2 0 0 1");
    input.start_recording();
    play(&mut input, "0ms move pad2.gyro 0 1 -3; 0ms move pad.touchpad 0.5 0; 0ms press pad2.hat_1.up");
    let text = input.stop_recording().unwrap().to_string();
    for line in ["gravity pad2 0 0 1", "move pad2.gyro 0 1 -3", "move pad.touchpad 0.5 0", "press pad2.hat_1.up"] {
        assert!(text.contains(line), "{text}");
    }
    assert_eq!(Script::parse(&text, input.mapping()).unwrap().to_string(), text);
}

#[test]
fn a_pads_new_owner_learns_its_gravity() {
    let mut players = Players::new(input().mapping());
    let player = players.add();
    players.handle(UPRIGHT);
    players.assign(player, PlayerDevice::Pad(PadId(0)));
    players.handle(ROLL_LEFT);
    players.update(ms(10));
    assert_eq!(players[player].value(players.mapping().action::<[f32; 2]>("look").unwrap()), [3.0, 1.0]);
}

#[test]
fn only_a_large_movement_is_captured_and_only_for_a_slot_that_it_suits() {
    let capture = |slot: usize, lines| {
        let mut input = input();
        input.begin_capture(Capture::for_slot(&input.slots()[slot]));
        play(&mut input, lines);
        input.take_capture()
    };
    let found = |name: &str| Some(Captured::Input(name.parse().unwrap()));
    assert_eq!(capture(0, "0ms move pad.gyro 20 0 0; 5ms move pad.gyro -20 0 0"), None);
    assert_eq!(capture(0, "0ms move pad.gyro 20 0 0; 5ms move pad.gyro 20 0 0"), found("pad.gyro.aim"));
    assert_eq!(capture(0, "0ms move pad.touchpad 0.3 0"), found("pad.touchpad"));
    assert_eq!(capture(1, "0ms move pad.gyro 90 0 0; 5ms press pad.hat_3.left"), found("pad.hat_3"));
}

#[test]
fn prompts_name_them_and_a_turn_is_no_use_of_the_pad() {
    let mut input = input();
    play(&mut input, "0ms connect pad 054c:0ce6; 0ms press a; 5ms move pad.gyro 50 0 0");
    assert_eq!(input.last_device(), Some(Device::Keyboard));
    for (name, id, label) in [
        ("pad.misc", "playstation.mute", "Mute"),
        ("pad.gyro.aim", "playstation.gyro.aim", "Gyro Aim"),
        ("pad.hat_2.up", "pad.hat_2.up", "Hat 2 Up"),
        ("mouse.button_6", "mouse.button_6", "Mouse Button 6"),
    ] {
        let prompt = input.prompt_for(&name.parse().unwrap());
        assert_eq!((prompt.glyphs()[0].id(), prompt.label()), (id, label));
    }
}
