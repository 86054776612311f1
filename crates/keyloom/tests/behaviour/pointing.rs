//! Triggers that follow the cursor or the direction: `drag`, `slop` and `on_turn`. Also `release`.

use crate::support::{button, case, on_either};

#[test]
fn a_drag_starts_at_its_distance_and_lasts_until_the_release() {
    let script = "0 set mouse.position 10 10; 10 +e; 20 set mouse.position 13 13; 30 set mouse.position 13 14; \
        31 set mouse.position 10 10; 50 -e; 60 set mouse.position 90 90; 70 +e; 80 -e";
    button("'drag'").play(script).edges("act", "started@10 triggered@30 completed@50 started@70 canceled@80");
}

#[test]
fn a_cursor_that_is_first_heard_of_during_the_press_has_not_moved() {
    button("{ drag = 20 }")
        .play("0 +e; 10 set mouse.position 500 500; 20 set mouse.position 520 500; 30 -e")
        .edges("act", "started@0 triggered@20 completed@30");
}

#[test]
fn a_forced_end_stops_a_drag() {
    button("'drag'")
        .play(
            "0 set mouse.position 0 0; 0 +e; 10 context add modal; 20 context remove modal; 30 set mouse.position 50 0",
        )
        .edges("act", "started@0 canceled@10");
}

#[test]
fn a_drag_carries_on_in_a_context_that_binds_it_alike() {
    let binding = "act = { input = 'e', triggers = ['drag'] }";
    case("act = 'bool'", binding)
        .context("next", &format!("bindings.{binding}"))
        .play(
            "0 set mouse.position 0 0; 0 +e; 5 set mouse.position 3 0; 10 context remove game; 10 context add next; \
            20 set mouse.position 6 0; 30 -e",
        )
        .edges("act", "started@0 triggered@20 completed@30");
}

#[test]
fn a_press_beyond_the_slop_cancels_and_begins_a_new_count() {
    let script = "0 set mouse.position 0 0; 0 +e; 10 -e; 20 set mouse.position 5 0; 20 +e; 30 -e; \
        40 set mouse.position 9 0; 40 +e; 50 -e";
    button("{ multi_tap = { slop = 4 } }")
        .play(script)
        .edges("act", "started@0 canceled@20 started@20 triggered@50 completed@50");
}

#[test]
fn a_notch_beyond_the_slop_is_not_lost() {
    on_either("bool", "mouse.wheel_up", "triggers = [{ multi_tap = { slop = 0 } }]")
        .play("0 set mouse.position 0 0; 0 move mouse.wheel 1; 10 set mouse.position 1 0; 10 move mouse.wheel 2")
        .edges("act", "started@0 canceled@10 started@10 triggered@10 completed@10");
}

const MENU: &str = "triggers = [{ pulse = { delay = '400ms', interval = '100ms', on_turn = true } }]";

#[test]
fn a_turn_fires_at_once_and_starts_the_delay_again() {
    on_either("axis2d", "pad.dpad", MENU)
        .play("0 +pad.dpad.down; 100 +pad.dpad.right; 110 -pad.dpad.down; 550 -pad.dpad.right")
        .edges("act", "on@0 triggered@110 triggered@510 completed@550")
        .total("act", &[2.0, -1.0]);
}

#[test]
fn losing_one_of_two_inputs_by_force_is_no_turn() {
    case(
        &format!("act = {{ type = 'axis1d', combine = 'latest', {MENU} }}"),
        "act = [{ negative = 'a' }, 'pad.south']",
    )
    .play("0 +a; 10 +pad.south; 20 disconnect pad; 30 -a")
    .edges("act", "on@0 triggered@10 completed@30");
}

#[test]
fn release_sets_the_level_under_which_a_press_ends() {
    let script = "0 set pad.right_trigger 0.6; 10 set pad.right_trigger 0.1; 20 set pad.right_trigger 0.09";
    on_either("bool", "pad.right_trigger", "triggers = [{ down = { release = 0.1 } }]")
        .play(script)
        .edges("act", "on@0 completed@20");
    on_either("bool", "pad.right_trigger", "triggers = [{ released = { threshold = 0.6, release = 0.6 } }]")
        .play("0 set pad.right_trigger 0.6; 10 set pad.right_trigger 0.59")
        .edges("act", "started@0 triggered@10 completed@10");
}

#[test]
fn a_drag_follows_the_finger_of_an_area_behind_another_action() {
    let actions = "press = 'bool'; act = { type = 'bool', triggers = ['drag'] }; [touch]; all = { kind = 'button' }";
    case(actions, "press = 'touch:all'; act = 'action:press'")
        .play("0 window 800 600; 0 touch 1 100 100; 10 touch 1 102 100; 20 touch 1 110 100; 30 lift 1")
        .edges("act", "started@0 triggered@20 completed@30");
}
