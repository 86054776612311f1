//! The state of devices: repeats, focus, several gamepads and bad numbers.

use std::time::Duration;

use keyloom::{DeviceEvent, Input, PadAxis, PadId, Stick};

use crate::support::{assert_close, button, on_either, single};

#[test]
fn a_second_press_and_a_stray_release_do_nothing() {
    button("'toggle'").play("0 -e; 10 +e; 20 +e; 30 -e; 40 -e").edges("act", "on@10");
    button("'released'").play("0 -e").edges("act", "");
}

#[test]
fn without_focus_the_keyboard_and_mouse_are_cleared_and_ignored() {
    single("axis1d", "['e', 'mouse.left', 'mouse.motion.x', 'mouse.wheel_up']")
        .play("0 +e; 10 focus lost; 20 +mouse.left; 22 move mouse.motion 5 0; 24 move mouse.wheel 1; 30 focus gained; 50 +e")
        .edges("act", "on@0 completed@10 on@50");
}

#[test]
fn a_modifier_key_held_before_focus_loss_is_forgotten() {
    single("bool", "'alt+e'").play("0 +alt; 10 focus lost; 20 focus gained; 30 +e").edges("act", "");
}

#[test]
fn gamepads_are_tracked_without_focus_but_do_nothing() {
    single("axis1d", "'pad.left_trigger'")
        .play("0 set pad.left_trigger 1; 10 focus lost; 15 focus lost; 20 set pad.left_trigger 0.25; 30 focus gained; 35 focus gained")
        .edges("act", "on@0 completed@10 on@30")
        .values("act", &[(25, [0.0]), (35, [0.25])]);
}

#[test]
fn several_gamepads_are_one_button() {
    let throw = on_either("bool", "pad.south", "triggers = ['released']");
    throw
        .play("0 +pad.south; 10 +pad2.south; 20 -pad.south; 30 -pad2.south")
        .edges("act", "started@0 triggered@30 completed@30");
    throw
        .play("0 +pad.south; 10 +pad2.south; 20 disconnect pad; 30 -pad2.south")
        .edges("act", "started@0 triggered@30 completed@30");
}

#[test]
fn the_strongest_stick_wins_whole() {
    single("axis2d", "{ input = 'pad.left_stick', modifiers = [{ dead_zone = false }] }")
        .play("0 set pad.left_stick 0.9 0; 20 set pad2.left_stick 0 -0.5; 40 set pad.left_stick 0.1 0; 60 disconnect pad2")
        .values("act", &[(25, [0.9, 0.0]), (45, [0.0, -0.5]), (65, [0.1, 0.0])])
        .edges("act", "on@0");
}

#[test]
fn a_numbered_axis_follows_the_pad_that_last_changed_it() {
    single("axis1d", "'pad.axis_1'")
        .play("0 set pad.axis_1 -1; 20 set pad2.axis_1 0.25; 40 set pad.axis_1 -1; 60 set pad.axis_1 -0.5; 80 disconnect pad")
        .values("act", &[(25, [0.25]), (45, [0.25]), (65, [-0.5]), (85, [0.25])]);
}

#[test]
fn unplugging_the_stronger_pad_is_no_release() {
    on_either("bool", "pad.left_trigger", "triggers = ['released']")
        .play("0 set pad2.left_trigger 0.1; 10 set pad.left_trigger 1; 30 disconnect pad")
        .edges("act", "started@10 canceled@30");
}

#[test]
fn unplugging_an_idle_pad_disturbs_nothing() {
    on_either("bool", "pad.south", "triggers = ['multi_tap']")
        .play("0 +pad2.south; 1 -pad2.south; 600 +pad.south; 610 -pad.south; 620 disconnect pad2; 630 +pad.south; 640 -pad.south")
        .edges("act", "started@0 canceled@501 started@600 triggered@640 completed@640");
}

#[test]
fn a_number_that_is_not_finite_is_dropped() {
    let mapping =
        single("axis2d", "['pad.left_stick', 'pad.left_trigger', 'mouse.motion', 'mouse.scroll', 'mouse.position']")
            .mapping();
    let mut input = Input::new(&mapping);
    input.handle(DeviceEvent::Stick(PadId(0), Stick::Left, [0.0, 1.0]));
    input.handle(DeviceEvent::MouseMotion([2.0, 0.0]));
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        input.handle(DeviceEvent::Stick(PadId(0), Stick::Left, [bad, 0.0]));
        input.handle(DeviceEvent::Axis(PadId(0), PadAxis::LeftTrigger, bad));
        input.handle(DeviceEvent::MouseMotion([0.0, bad]));
        input.handle(DeviceEvent::Scroll([bad, 0.0]));
        input.handle(DeviceEvent::MousePosition([bad, bad]));
    }
    input.update(Duration::from_millis(10));
    assert_close(input.axes(mapping.action_info("act").unwrap().handle()), &[2.0, 1.0], "the value");
}
