//! The controls of one pad, named by its model.

use crate::support::{Case, case, single};

const STICK_AND_PEDALS: &str = "0 connect pad 044f:b10a; 0 connect pad2 044f:b679";

fn roll_and_rudder() -> Case {
    case(
        "roll = 'axis1d'; rudder = 'axis1d'; fire = 'bool'; confirm = 'bool'",
        "roll = 'pad.axis_0'; rudder = 'pad[044f:b679].axis_0'; fire = 'pad.button_3'; confirm = 'pad.south'",
    )
}

#[test]
fn a_named_pad_feeds_none_of_the_plain_numbered_inputs() {
    let script = "10 set pad.axis_0 0.8; 20 set pad2.axis_0 -0.5; 30 +pad2.button_3; 30 +pad2.south; 40 +pad.button_3";
    roll_and_rudder()
        .play(&format!("{STICK_AND_PEDALS}; {script}"))
        .values("roll", &[(25, [0.8])])
        .values("rudder", &[(15, [0.0]), (25, [-0.5])])
        .edges("fire", "on@40")
        .edges("confirm", "on@30");
}

#[test]
fn unplugging_one_ends_only_its_own() {
    let script = format!("{STICK_AND_PEDALS}; 10 set pad.axis_0 0.8; 10 set pad2.axis_0 -0.5");
    roll_and_rudder()
        .play(&format!("{script}; 20 disconnect pad2"))
        .edges("roll", "on@10")
        .edges("rudder", "on@10 completed@20");
    roll_and_rudder()
        .play(&format!("{script}; 20 disconnect pad"))
        .edges("roll", "on@10 completed@20")
        .edges("rudder", "on@10");
    single("bool", "{ input = 'pad[1:2].button_0', triggers = ['released'] }")
        .play("0 connect pad 1:2; 10 +pad.button_0; 20 disconnect pad")
        .edges("act", "started@10 canceled@20");
}

#[test]
fn each_keeps_its_place_and_a_new_one_takes_the_lowest() {
    case("first = 'bool'; second = 'bool'", "first = 'pad[1:2].south'; second = 'pad[1:2:2].south'")
        .play(
            "0 connect pad 1:2; 0 connect pad2 1:2; 10 disconnect pad; 15 connect pad2 1:2; 20 +pad2.south; \
            30 connect pad3 1:2; 40 +pad3.south",
        )
        .edges("first", "on@40")
        .edges("second", "on@20");
}

#[test]
fn a_pad_that_reports_before_it_says_what_it_is_moves_over() {
    roll_and_rudder()
        .play("10 set pad.axis_0 0.8; 20 connect pad 044f:b679; 30 connect pad 044f:b10a")
        .edges("roll", "on@10 completed@20 on@30")
        .edges("rudder", "on@20 completed@30");
    single("bool", "'pad[1:2].south'").play("0 +pad.south; 10 connect pad 1:2").edges("act", "");
}

#[test]
fn any_control_can_be_named_and_keeps_its_ways() {
    let script = "0 connect pad 9:9; 0 connect pad2 1:2; 0 set pad.left_stick 1 0; 0 +pad.hat_1.down; 0 move pad.gyro 7 7 7; \
        0 set pad2.left_stick 0 0.6; 0 set pad2.right_stick 0.1 0; 0 set pad2.hat_1 1 1; 0 move pad2.gyro 3 1 0; \
        0 move pad2.touchpad 0.5 0; 0 set pad2.left_trigger 0.25; 0 set pad2.axis_4 -0.5";
    for (control, value) in [
        ("left_stick", [0.0, 0.5]),
        ("right_stick", [0.0, 0.0]),
        ("hat_1", [0.5f32.sqrt(); 2]),
        ("gyro.aim", [3.0, 1.0]),
        ("touchpad.x", [0.5, 0.0]),
        ("left_trigger", [0.25, 0.0]),
        ("axis_4.negative", [0.5, 0.0]),
    ] {
        println!("{control}");
        single("axis2d", &format!("'pad[1:2].{control}'")).play(script).values("act", &[(5, value)]);
    }
}

#[test]
fn a_shortcut_can_span_two_pads() {
    single("bool", "'pad[044f:b679].button_0+pad[044f:b10a].button_0'")
        .play(&format!("{STICK_AND_PEDALS}; 10 +pad.button_0; 20 -pad.button_0; 30 +pad2.button_0; 40 +pad.button_0"))
        .edges("act", "on@40");
}

#[test]
fn a_menu_on_the_plain_button_hides_the_named_one() {
    case("fire = 'bool'; confirm = 'bool'", "fire = 'pad[1:2].south'")
        .context("menu", "active = true; priority = 1; bindings.confirm = 'pad.south'")
        .play("0 connect pad 1:2; 10 +pad.south")
        .edges("confirm", "on@10")
        .edges("fire", "");
}

#[test]
fn any_hears_the_buttons_that_a_named_pad_withdraws() {
    case("rudder = 'axis1d'; skip = 'bool'", "rudder = 'pad[1:2].axis_0'; skip = 'any'")
        .context("no_pads", "priority = 1; blocks = 'pad'")
        .play("0 connect pad 1:2; 10 +pad.button_7; 20 -pad.button_7; 30 context add no_pads; 40 +pad.button_7")
        .edges("skip", "on@10 completed@20");
}
