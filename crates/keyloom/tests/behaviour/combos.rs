//! Actions fired in order.

use crate::support::{Case, case};

/// `a`, `b`, `c` and `x` are bools on those keys.
fn combo(parameters: &str, gates: &str) -> Case {
    case(
        &format!(
            "act = {{ type = 'bool', triggers = [{{ combo = {{ {parameters} }} }}, {gates}] }}; a = 'bool'; b = 'bool'; c = 'bool'; x = 'bool'"
        ),
        "a = 'a'; b = 'b'; c = 'c'; x = 'x'",
    )
}

/// Taps each key, 100 ms apart.
fn taps(keys: &str) -> String {
    let tap = |(index, key)| format!("{0} +{key}; {1} -{key}", index * 100, index * 100 + 10);
    keys.chars().enumerate().map(tap).collect::<Vec<_>>().join("; ")
}

const ABC: &str = "steps = ['a', 'b', 'c']";

#[test]
fn it_is_ongoing_from_the_first_step_and_fires_on_the_last() {
    combo(ABC, "").play(&taps("bcaxbc")).edges("act", "started@200 triggered@500 completed@500");
    combo(ABC, "").play("0 +a; 10 +b; 20 +c").edges("act", "started@0 triggered@20 completed@20");
    combo("steps = ['a']", "").play(&taps("aa")).edges("act", "flash@0 flash@100");
}

#[test]
fn the_gap_and_the_whole_time_run_out_at_their_deadlines() {
    combo(ABC, "").play("0 +a; 499 +b; 999 +c").edges("act", "started@0 canceled@999");
    combo(&format!("{ABC}, within = '150ms'"), "").play(&taps("abc")).edges("act", "started@0 canceled@150");
}

#[test]
fn a_cancel_action_resets_it() {
    combo(&format!("{ABC}, cancel = ['x']"), "")
        .play(&taps("abxcabc"))
        .edges("act", "started@0 canceled@200 started@400 triggered@600 completed@600");
}

#[test]
fn a_step_out_of_order_falls_back_to_the_longest_start_that_matches() {
    combo(ABC, "").play(&taps("ac")).edges("act", "started@0 canceled@100");
    combo(ABC, "").play(&taps("ababc")).edges("act", "started@0 triggered@400 completed@400");
    combo("steps = ['a', 'b', 'a', 'b', 'c']", "")
        .play(&taps("abababc"))
        .edges("act", "started@0 triggered@600 completed@600");
}

#[test]
fn after_falling_back_the_whole_time_counts_from_the_steps_that_are_kept() {
    combo("steps = ['a', 'a', 'b'], within = '250ms'", "")
        .play(&taps("aaab"))
        .edges("act", "started@0 triggered@300 completed@300");
}

#[test]
fn the_steps_of_one_firing_do_not_start_the_next() {
    combo("steps = ['a', 'a']", "")
        .play(&taps("aaa"))
        .edges("act", "started@0 triggered@100 completed@100 started@200 canceled@700");
}

#[test]
fn a_step_counts_when_its_action_enters_triggered() {
    case(
        "act = { type = 'bool', triggers = [{ combo = ['charge', 'tick', 'tick'] }] }
         charge = { type = 'bool', triggers = [{ hold = '100ms' }] }; tick = { type = 'bool', triggers = [{ pulse = '40ms' }] }",
        "charge = 'a'; tick = 'b'",
    )
    .play("0 +a; 150 +b; 200 -b")
    .edges("act", "started@100 triggered@190 completed@190");
}

#[test]
fn a_combo_may_be_a_step_of_another() {
    case(
        "outer = { type = 'bool', triggers = [{ combo = ['inner', 'inner'] }] }
         inner = { type = 'bool', triggers = [{ combo = ['a', 'b'] }] }; a = 'bool'; b = 'bool'",
        "a = 'a'; b = 'b'",
    )
    .play(&taps("abab"))
    .edges("outer", "started@100 triggered@300 completed@300");
}

#[test]
fn it_lives_through_changes_of_context_but_not_through_focus_loss() {
    combo(ABC, "")
        .play("0 +a; 10 context remove game; 20 context add game; 30 +b; 40 context add modal; 50 context remove modal; 60 +c")
        .edges("act", "started@0 triggered@60 completed@60");
    combo(ABC, "").play("0 +a; 10 focus lost; 20 focus gained; 30 +b; 40 +c").edges("act", "started@0 canceled@10");
}

#[test]
fn steps_behind_a_closed_gate_do_not_count() {
    combo(ABC, "{ while = 'x' }").play("0 +a; 10 +x; 20 +b; 30 +c").edges("act", "");
    combo(ABC, "{ blocked_by = 'x' }").play(&taps("axbc")).edges("act", "started@0 canceled@100");
    combo("steps = ['a', 'b']", "{ cooldown = '150ms' }")
        .play(&taps("ababab"))
        .edges("act", "started@0 triggered@100 completed@100 started@400 triggered@500 completed@500");
}

#[test]
fn a_combo_blocks_its_own_last_key_from_another_action() {
    case(
        "jab = { type = 'bool', triggers = ['pressed', { blocked_by = 'special' }] }
         special = { type = 'bool', triggers = [{ combo = ['a', 'b'] }] }; a = 'bool'; b = 'bool'",
        "a = 'a'; b = 'b'; jab = 'b'",
    )
    .play(&taps("abb"))
    .edges("jab", "flash@200");
}

#[test]
fn wheel_notches_in_one_event_are_separate_steps() {
    case("act = { type = 'bool', triggers = [{ combo = ['up', 'up', 'up'] }] }; up = 'bool'", "up = 'mouse.wheel_up'")
        .play("5 move mouse.wheel 3")
        .edges("act", "flash@5");
}

#[test]
fn a_cancel_action_that_was_triggered_already_resets_nothing() {
    combo(&format!("{ABC}, cancel = ['x']"), "")
        .play("0 +x; 10 +a; 20 +b; 30 -x; 40 +c")
        .edges("act", "started@10 triggered@40 completed@40");
}

#[test]
fn it_may_have_a_binding_of_its_own() {
    case(
        "act = { type = 'bool', triggers = [{ combo = ['a', 'b'] }, 'pressed'] }; a = 'bool'; b = 'bool'",
        "a = 'a'; b = 'b'; act = 'e'",
    )
    .play("0 +e; 10 +a; 20 +b")
    .edges("act", "flash@0 started@10 triggered@20 completed@20");
}

#[test]
fn a_stick_may_give_the_steps() {
    case(
        "act = { type = 'bool', triggers = [{ combo = ['low', 'ahead', 'punch'] }] }; low = 'bool'; ahead = 'bool'; punch = 'bool'",
        "low = 'pad.left_stick.down'; ahead = 'pad.left_stick.right'; punch = 'pad.west'",
    )
    .play("0 set pad.left_stick 0 -1; 20 set pad.left_stick 0.7 -0.7; 40 set pad.left_stick 1 0; 60 +pad.west")
    .edges("act", "started@0 triggered@60 completed@60");
}
