//! `chord`, `while`, `blocked_by` and `cooldown` as gates.

use crate::support::{button, case, on_either, single};

#[test]
fn opening_a_chord_or_a_while_counts_as_a_press() {
    for gate in ["{ chord = 'other' }", "{ while = 'other' }"] {
        let script = "0 +e; 50 +o; 200 -o; 250 +o; 280 -e";
        button(gate).play(script).edges("act", "on@50 completed@200 on@250 completed@280");
        button(&format!("{gate}, 'pressed'")).play(script).edges("act", "flash@50 flash@250");
        button(&format!("{gate}, {{ hold = '100ms' }}"))
            .play(script)
            .edges("act", "started@50 triggered@150 completed@200 started@250 canceled@280");
        button(&format!("{gate}, 'released'"))
            .play(script)
            .edges("act", "started@50 canceled@200 started@250 triggered@280 completed@280");
        button(&format!("{gate}, 'toggle'")).play(script).edges("act", "on@50 completed@200 on@250");
    }
}

#[test]
fn a_closed_gate_means_a_zero_value() {
    on_either("axis1d", "e", "triggers = [{ while = 'other' }]")
        .play("0 +e; 20 +o; 40 -o")
        .values("act", &[(5, [0.0]), (25, [1.0]), (45, [0.0])]);
}

#[test]
fn an_ongoing_action_neither_opens_nor_blocks() {
    case(
        "slow = { type = 'bool', triggers = [{ hold = '100ms' }] }
         during = { type = 'bool', triggers = [{ while = 'slow' }] }; until = { type = 'bool', triggers = [{ blocked_by = 'slow' }] }",
        "slow = 'o'; during = 'e'; until = 'e'",
    )
    .play("0 +o; 20 +e; 200 -o")
    .edges("during", "on@100 completed@200")
    .edges("until", "on@20 completed@100");
}

#[test]
fn after_a_block_a_bool_waits_and_an_axis_resumes() {
    let script = "0 +e; 50 +o; 100 -o; 150 -e; 200 +e";
    button("{ blocked_by = 'other' }").play(script).edges("act", "on@0 completed@50 on@200");
    on_either("axis1d", "e", "triggers = [{ blocked_by = 'other' }]")
        .play(script)
        .edges("act", "on@0 completed@50 on@100 completed@150 on@200");
}

#[test]
fn a_blocker_on_the_same_key_wins_without_lag() {
    case("act = { type = 'bool', triggers = [{ blocked_by = 'first' }] }; first = 'bool'", "act = 'e'; first = 'e'")
        .play("0 +e; 50 -e")
        .edges("act", "");
}

#[test]
fn a_chain_of_gates_opens_at_one_instant_whatever_the_file_order() {
    case(
        "c = { type = 'bool', triggers = [{ while = 'b' }] }; b = { type = 'bool', triggers = [{ while = 'a' }] }; a = 'bool'",
        "a = 'a'; b = 'b'; c = 'c'",
    )
    .play("0 +c; 10 +b; 25 +a; 45 -a")
    .edges("c", "on@25 completed@45");
}

#[test]
fn a_momentary_firing_opens_or_closes_a_gate_for_its_instant() {
    case(
        "blip = { type = 'bool', triggers = ['pressed'] }
         during = { type = 'bool', triggers = [{ while = 'blip' }] }; until = { type = 'bool', triggers = [{ blocked_by = 'blip' }] }",
        "blip = 'o'; during = 'e'; until = 'e'",
    )
    .play("0 +e; 30 +o; 60 -o; 90 -e")
    .edges("during", "flash@30")
    .edges("until", "on@0 completed@30");
}

#[test]
fn all_gates_must_be_open_and_the_last_to_open_decides_about_a_held_key() {
    let gated = case(
        "act = { type = 'bool', triggers = [{ chord = 'aim' }, { blocked_by = 'stun' }] }; aim = 'bool'; stun = 'bool'",
        "act = 'e'; aim = 'a'; stun = 's'",
    );
    gated.play("0 +e; 0 +s; 20 +a; 40 -s").edges("act", "");
    gated.play("0 +e; 0 +s; 20 -s; 40 +a").edges("act", "on@40");
}

#[test]
fn a_gate_on_one_binding_leaves_the_others_alone() {
    case(
        "act = 'bool'; other = 'bool'",
        "act = [{ input = 'e', triggers = [{ blocked_by = 'other' }] }, 'f']; other = 'o'",
    )
    .play("0 +e; 10 +f; 20 +o; 40 -f")
    .edges("act", "on@0 completed@40");
}

#[test]
fn a_cooldown_runs_from_completed_and_is_over_at_its_deadline() {
    button("{ cooldown = '100ms' }")
        .play("0 +e; 150 -e; 249 +e; 260 -e; 270 +e; 280 -e; 380 +e")
        .edges("act", "on@0 completed@150 on@270 completed@280 on@380");
}

#[test]
fn canceled_starts_no_cooldown_and_a_forced_completed_does() {
    button("{ hold = '50ms' }, { cooldown = '1s' }")
        .play("0 +e; 20 -e; 30 +e; 100 focus lost; 110 focus gained; 120 +e")
        .edges("act", "started@0 canceled@20 started@30 triggered@80 completed@100");
}

#[test]
fn a_cooldown_outlasts_its_context() {
    button("'pressed', { cooldown = '200ms' }")
        .play("0 +e; 10 -e; 20 context remove game; 40 context add game; 60 +e; 70 -e; 200 +e")
        .edges("act", "flash@0 flash@200");
}

#[test]
fn a_resuming_action_fires_again_as_each_cooldown_ends() {
    case("act = { type = 'bool', when_held = 'resume', triggers = ['pressed', { cooldown = '70ms' }] }", "act = 'e'")
        .play("0 +e; 150 -e")
        .edges("act", "flash@0 flash@70 flash@140");
}

#[test]
fn a_cooldown_thins_out_the_wheel() {
    single("bool", "{ input = 'mouse.wheel_up', triggers = [{ cooldown = '50ms' }] }")
        .play("0 move mouse.wheel 3; 20 move mouse.wheel 1; 50 move mouse.wheel 2")
        .edges("act", "flash@0 flash@50");
}

#[test]
fn a_toggle_goes_off_behind_a_closed_gate_and_stays_off() {
    button("'toggle', { blocked_by = 'other' }")
        .play("0 +e; 10 -e; 50 +o; 80 -o; 100 +e")
        .edges("act", "on@0 completed@50 on@100");
    on_either("axis1d", "e", "triggers = ['toggle', { blocked_by = 'other' }]")
        .play("0 +e; 50 +o; 80 -o")
        .edges("act", "on@0 completed@50");
}

#[test]
fn a_toggle_cools_down_after_going_off() {
    button("'toggle', { cooldown = '100ms' }")
        .play("0 +e; 5 -e; 20 +e; 25 -e; 60 +e; 65 -e; 130 +e")
        .edges("act", "on@0 completed@20 on@130");
}

#[test]
fn a_gate_on_the_action_turns_off_a_toggle_on_its_binding() {
    case(
        "act = { type = 'bool', triggers = [{ blocked_by = 'other' }] }; other = 'bool'",
        "act = { input = 'e', triggers = ['toggle'] }; other = 'o'",
    )
    .play("0 +e; 10 -e; 50 +o; 80 -o")
    .edges("act", "on@0 completed@50");
}

#[test]
fn a_gate_on_the_binding_is_a_forced_end_for_the_actions_triggers() {
    case(
        "act = { type = 'bool', triggers = ['released'] }; other = 'bool'",
        "act = { input = 'e', triggers = [{ while = 'other' }] }; other = 'o'",
    )
    .play("0 +e; 10 +o; 50 -o; 80 -e")
    .edges("act", "started@10 canceled@50");
}

#[test]
fn a_context_that_comes_with_its_chord_already_open_is_no_press() {
    case("aim = 'bool'; act = 'bool'", "aim = 'a'")
        .context("car", "bindings.act = { input = 'e', triggers = [{ chord = 'aim' }] }")
        .play("0 +e; 5 +a; 20 context add car; 40 -a; 60 +a")
        .edges("act", "on@60");
}

#[test]
fn one_key_that_closes_the_gate_and_releases_the_input_fires_nothing() {
    case("aim = 'bool'; act = { type = 'bool', triggers = ['released', { while = 'aim' }] }", "aim = 'e'; act = 'e'")
        .play("0 +e; 50 -e")
        .edges("act", "started@0 canceled@50");
}

#[test]
fn a_gate_that_a_timer_closes_wins_over_a_timer_behind_it() {
    case(
        "act = { type = 'bool', triggers = [{ hold = '100ms' }, { blocked_by = 'slow' }] }; slow = { type = 'bool', triggers = [{ hold = '100ms' }] }",
        "act = 'e'; slow = 'e'",
    )
    .play("0 +e")
    .edges("act", "started@0 canceled@100");
}

#[test]
fn a_pulse_cools_down_only_once_it_is_over() {
    button("{ pulse = { interval = '30ms', limit = 3 } }, { cooldown = '100ms' }")
        .play("0 +e; 70 -e; 150 +e; 155 -e; 160 +e; 170 -e")
        .edges("act", "on@0 triggered@30 triggered@60 completed@60 on@160 completed@170");
}
