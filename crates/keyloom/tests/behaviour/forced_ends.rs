//! Ends that are not the player's doing.

use crate::support::{case, on_either};

/// Each of these, at 100 ms, takes the gamepad away from an action that is blocked by `other`.
const CAUSES: [&str; 5] = ["focus lost", "disconnect pad", "context remove game", "context add modal", "+o"];

/// `before` uses `+` and `-` for the button.
#[track_caller]
fn under_every_cause(trigger: &str, before: &str, expected: &str) {
    let case = on_either("bool", "pad.south", &format!("triggers = [{trigger}, {{ blocked_by = 'other' }}]"));
    let before = before.replace('+', "+pad.south").replace('-', "-pad.south");
    for cause in CAUSES {
        println!("{trigger} ended by {cause}");
        case.play(&format!("{before}; 100 {cause}; 120 -pad.south")).edges("act", expected);
    }
}

#[test]
fn no_release_trigger_fires() {
    for trigger in ["'released'", "'tap'", "{ hold_and_release = '10ms' }", "'hold'"] {
        under_every_cause(trigger, "0 +", "started@0 canceled@100");
    }
    under_every_cause("'multi_tap'", "0 +; 10 -; 20 +", "started@0 canceled@100");
}

#[test]
fn what_has_fired_is_completed() {
    under_every_cause("'down'", "0 +", "on@0 completed@100");
    under_every_cause("{ pulse = '60ms' }", "0 +", "on@0 triggered@60 completed@100");
    under_every_cause("{ hold = '100ms' }", "0 +", "started@0 triggered@100 completed@100");
}

#[test]
fn a_multi_tap_between_its_taps_is_canceled() {
    under_every_cause("'multi_tap'", "0 +; 10 -", "started@0 canceled@100");
}

#[test]
fn easing_is_zeroed_whether_held_or_running_on() {
    for modifier in ["{ smooth = '200ms' }", "{ ramp = { rise = '20ms', fall = '1s' } }"] {
        let case = on_either(
            "axis1d",
            "pad.south",
            &format!("modifiers = [{modifier}], triggers = [{{ blocked_by = 'other' }}]"),
        );
        for before in ["0 +pad.south", "0 +pad.south; 50 -pad.south"] {
            for cause in CAUSES {
                case.play(&format!("{before}; 100 {cause}"))
                    .edges("act", "on@0 completed@100")
                    .values("act", &[(105, [0.0])]);
            }
        }
    }
}

#[test]
fn a_resumed_ramp_starts_from_zero() {
    on_either("axis1d", "e", "modifiers = [{ ramp = '100ms' }]")
        .play("0 +e; 200 context add modal; 210 context remove modal")
        .values("act", &[(225, [0.2])]);
}

#[test]
fn a_toggle_outlasts_all_but_its_context_its_gates_and_a_reset() {
    let toggle = on_either("bool", "pad.south", "triggers = ['toggle', { blocked_by = 'other' }]");
    for before in ["0 +pad.south", "0 +pad.south; 50 -pad.south"] {
        for cause in ["focus lost", "disconnect pad", "context add modal"] {
            toggle.play(&format!("{before}; 100 {cause}")).edges("act", "on@0");
        }
        for cause in ["context remove game", "+o", "reset act", "context add modal; 100 +x; 100 context remove game"] {
            toggle.play(&format!("{before}; 100 {cause}")).edges("act", "on@0 completed@100");
        }
    }
}

#[test]
fn a_toggle_that_has_outlasted_focus_loss_still_flips() {
    on_either("bool", "e", "triggers = ['toggle']")
        .play("0 +e; 20 focus lost; 40 focus gained; 60 +e")
        .edges("act", "on@0 completed@60");
}

#[test]
fn a_toggled_binding_does_not_press_its_action_again() {
    for (trigger, expected) in
        [("'pressed'", "flash@0"), ("{ hold = '50ms' }", "started@0 triggered@50"), ("'tap'", "started@0 canceled@200")]
    {
        for cause in ["focus lost", "context add modal"] {
            case(
                &format!("act = {{ type = 'bool', triggers = [{trigger}] }}"),
                "act = { input = 'e', triggers = ['toggle'] }",
            )
            .play(&format!("0 +e; 10 -e; 100 {cause}"))
            .edges("act", expected);
        }
    }
}

#[test]
fn the_other_bindings_carry_on_with_the_actions_timer() {
    let hold = case("act = { type = 'bool', triggers = [{ hold_and_release = '100ms' }] }", "act = ['e', 'pad.south']");
    hold.play("0 +e; 10 +pad.south; 50 disconnect pad; 100 -e").edges("act", "started@0 triggered@100 completed@100");
    hold.play("0 +e; 10 +pad.south; 50 context add typing; 100 -pad.south")
        .edges("act", "started@0 triggered@100 completed@100");
}

#[test]
fn losing_an_idle_binding_disturbs_nothing() {
    case("act = { type = 'bool', triggers = ['multi_tap'] }", "act = ['e', 'pad.south']")
        .play("0 +e; 10 -e; 20 disconnect pad; 30 +e; 40 -e")
        .edges("act", "started@0 triggered@40 completed@40");
    case("act = { type = 'axis1d', modifiers = [{ ramp = '100ms' }] }", "act = ['e', 'pad.south']")
        .play("0 +pad.south; 100 -pad.south; 120 context add typing")
        .edges("act", "on@0 completed@200");
}

#[test]
fn hiding_the_held_part_of_a_composite_is_no_release() {
    case("act = 'axis1d'; top = 'bool'", "act = { positive = 'd', negative = 'a', triggers = ['released'] }")
        .context("top", "priority = 1; bindings.top = 'd'")
        .play("0 +d; 50 context add top")
        .edges("act", "started@0 canceled@50");
}

#[test]
fn a_forced_end_passes_through_gates_without_firing_anything() {
    case(
        "aim = 'bool'; throw = { type = 'bool', triggers = ['released', { chord = 'aim' }] }; walk = 'axis1d'",
        "aim = 'a'; throw = 'e'; walk = 'e'",
    )
    .play("0 +a; 10 +e; 50 focus lost")
    .edges("throw", "started@10 canceled@50")
    .edges("walk", "");
}

#[test]
fn a_weak_binding_that_remains_turns_no_forced_end_into_a_release() {
    case("act = { type = 'bool', triggers = ['released'] }", "act = ['e', 'pad.left_trigger']")
        .play("0 set pad.left_trigger 0.1; 10 +e; 50 context add typing")
        .edges("act", "started@10 canceled@50");
    case("act = { type = 'bool', triggers = ['multi_tap'] }", "act = ['e', 'pad.left_trigger']")
        .play("0 set pad.left_trigger 0.1; 10 +e; 20 -e; 50 context add typing")
        .edges("act", "started@10 canceled@50");
}

#[test]
fn hiding_an_idle_part_of_a_composite_disturbs_nothing() {
    let covered = |keys: &str| {
        case("act = 'axis1d'; top = 'bool'", &format!("act = {{ positive = 'd', negative = 'a', {keys} }}"))
            .context("top", "priority = 1; bindings.top = 'a'")
    };
    covered("triggers = [{ hold = '100ms' }]").play("0 +d; 50 context add top").edges("act", "started@0 triggered@100");
    covered("modifiers = [{ ramp = '100ms' }]")
        .play("0 +d; 100 -d; 150 context add top")
        .edges("act", "on@0 completed@200");
}
