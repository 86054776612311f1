//! The triggers that read an input, on an action and on a binding.

use crate::support::{button, case, on_either, single};

#[test]
fn down_pressed_and_released() {
    let script = "7 +e; 333 -e; 334 +e; 334 -e";
    button("'down'").play(script).edges("act", "on@7 completed@333 flash@334");
    button("'pressed'").play(script).edges("act", "flash@7 flash@334");
    button("'released'").play(script).edges("act", "started@7 triggered@333 completed@333 flash@334");
}

#[test]
fn the_default_times() {
    button("'hold'").play("0 +e; 1200 -e").edges("act", "started@0 triggered@1000 completed@1200");
    button("'hold_and_release'")
        .play("0 +e; 499 -e; 600 +e; 1100 -e")
        .edges("act", "started@0 canceled@499 started@600 triggered@1100 completed@1100");
    button("'tap'").play("0 +e; 900 -e").edges("act", "started@0 canceled@200");
    button("'multi_tap'").play("0 +e; 100 -e").edges("act", "started@0 canceled@600");
    button("'pulse'").play("0 +e; 1500 -e").edges("act", "on@0 triggered@1000 completed@1500");
}

#[test]
fn a_timer_goes_before_an_event_at_the_same_instant() {
    button("{ hold = '100ms' }").play("0 +e; 100 -e").edges("act", "started@0 triggered@100 completed@100");
    button("{ tap = '100ms' }").play("0 +e; 100 -e").edges("act", "started@0 canceled@100");
    button("{ pulse = '100ms' }").play("0 +e; 100 -e").edges("act", "on@0 triggered@100 completed@100");
    button("{ multi_tap = { gap = '100ms' } }")
        .play("0 +e; 50 -e; 150 +e; 160 -e")
        .edges("act", "started@0 canceled@150 started@150 canceled@260");
}

#[test]
fn a_hold_with_once_is_over_until_the_next_press() {
    button("{ hold = { time = '80ms', once = true } }")
        .play("0 +e; 500 -e; 510 +e; 520 -e")
        .edges("act", "started@0 triggered@80 completed@80 started@510 canceled@520");
}

#[test]
fn a_hold_of_no_time_fires_at_the_press() {
    button("{ hold = '0ms' }").play("5 +e; 50 -e").edges("act", "on@5 completed@50");
}

#[test]
fn a_triple_tap_fires_on_the_last_release_and_then_starts_afresh() {
    button("{ multi_tap = 3 }")
        .play("0 +e; 20 -e; 40 +e; 60 -e; 80 +e; 100 -e; 120 +e; 140 -e")
        .edges("act", "started@0 triggered@100 completed@100 started@120 canceled@640");
}

#[test]
fn a_long_press_spoils_a_multi_tap_and_is_no_first_tap() {
    button("'multi_tap'")
        .play("0 +e; 20 -e; 40 +e; 300 -e; 320 +e; 340 -e")
        .edges("act", "started@0 canceled@240 started@320 canceled@840");
}

#[test]
fn then_hold_lasts_from_the_last_press_to_its_release() {
    button("{ multi_tap = { count = 3, then_hold = true } }")
        .play("0 +e; 20 -e; 40 +e; 60 -e; 80 +e; 2000 -e")
        .edges("act", "started@0 triggered@80 completed@2000");
}

#[test]
fn pulses() {
    let script = "0 +e; 250 -e; 300 +e; 330 -e";
    button("{ pulse = { interval = '100ms', on_start = false } }")
        .play(script)
        .edges("act", "started@0 triggered@100 triggered@200 completed@250 started@300 canceled@330");
    button("{ pulse = { interval = '20ms', delay = '150ms', limit = 3 } }")
        .play(script)
        .edges("act", "on@0 triggered@150 triggered@170 completed@170 on@300 completed@330");
    button("{ pulse = { limit = 1 } }").play(script).edges("act", "flash@0 flash@300");
}

#[test]
fn each_press_flips_a_toggle() {
    button("'toggle'").play("0 +e; 1 -e; 2 +e; 3 -e; 4 +e").edges("act", "on@0 completed@2 on@4");
}

#[test]
fn the_highest_state_of_several_triggers_wins() {
    button("{ tap = '100ms' }, { hold = '300ms' }").play("0 +e; 50 -e; 100 +e; 250 -e; 300 +e; 700 -e").edges(
        "act",
        "started@0 triggered@50 completed@50 started@100 canceled@250 started@300 triggered@600 completed@700",
    );
    button("'pressed', 'released'").play("0 +e; 50 -e").edges("act", "on@0 triggered@50 completed@50");
    button("'down', { pulse = '10ms' }").play("0 +e; 50 -e").edges("act", "on@0 completed@50");
}

#[test]
fn an_input_is_actuated_from_the_threshold_until_below_four_fifths_of_it() {
    on_either("bool", "pad.axis_0", "triggers = [{ down = 0.25 }]")
        .play("0 set pad.axis_0 0.24; 10 set pad.axis_0 0.25; 20 set pad.axis_0 0.2; 30 set pad.axis_0 0.19; 40 set pad.axis_0 0.24; 50 set pad.axis_0 -0.3")
        .edges("act", "on@10 completed@30 on@50");
}

#[test]
fn each_trigger_has_its_own_threshold_on_the_modified_value() {
    on_either(
        "axis1d",
        "pad.left_trigger",
        "modifiers = [{ scale = 2 }], triggers = [{ pressed = 0.4 }, { hold = { time = '50ms', threshold = 1.8 } }]",
    )
    .play("0 set pad.left_trigger 0.2; 100 set pad.left_trigger 0.9; 200 set pad.left_trigger 0.7")
    .edges("act", "flash@0 started@100 triggered@150 completed@200");
}

#[test]
fn an_actions_triggers_watch_all_of_its_bindings_as_one() {
    case("act = { type = 'bool', triggers = [{ hold = '100ms' }] }", "act = ['a', 'b']")
        .play("0 +a; 40 +b; 60 -a; 150 -b")
        .edges("act", "started@0 triggered@100 completed@150");
    case("act = { type = 'bool', triggers = ['multi_tap'] }", "act = ['a', 'b']")
        .play("0 +a; 20 -a; 40 +b; 60 -b")
        .edges("act", "started@0 triggered@60 completed@60");
}

#[test]
fn a_bindings_triggers_watch_only_that_binding() {
    single(
        "bool",
        "[{ input = 'a', triggers = [{ hold = '100ms' }] }, { input = 'b', triggers = [{ hold = '100ms' }] }]",
    )
    .play("0 +a; 40 +b; 60 -a; 150 -b")
    .edges("act", "started@0 triggered@140 completed@150");
    single("bool", "[{ input = 'a', triggers = ['pressed'] }, { input = 'b', triggers = ['pressed'] }]")
        .play("0 +a; 40 +b")
        .edges("act", "flash@0 flash@40");
}

#[test]
fn an_actions_triggers_take_a_triggered_binding_for_actuated() {
    let stacked = |action: &str, binding: &str| {
        case(
            &format!("act = {{ type = 'bool', triggers = [{action}] }}"),
            &format!("act = {{ input = 'e', triggers = [{binding}] }}"),
        )
    };
    stacked("'toggle'", "'tap'")
        .play("0 +e; 50 -e; 100 +e; 400 -e; 500 +e; 550 -e")
        .edges("act", "started@0 triggered@50 completed@550");
    stacked("'pressed'", "{ hold = '100ms' }")
        .play("0 +e; 300 -e")
        .edges("act", "started@0 triggered@100 completed@100");
    stacked("'released'", "{ hold = '100ms' }")
        .play("0 +e; 50 -e; 100 +e; 300 -e")
        .edges("act", "started@0 canceled@50 started@100 triggered@300 completed@300");
    stacked("'multi_tap'", "'pressed'")
        .play("0 +e; 300 -e; 400 +e")
        .edges("act", "started@0 triggered@400 completed@400");
}
