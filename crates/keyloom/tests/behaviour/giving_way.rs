//! `unless`: an action that gives way to others.

use crate::support::{Case, case};

/// `act`, on `e`, gives way to `other`, on `o`.
fn pair(own: &str, others: &str) -> Case {
    axis("bool", "'e'", own, others)
}

fn axis(kind: &str, binding: &str, own: &str, others: &str) -> Case {
    let act = format!("act = {{ type = '{kind}', triggers = [{{ unless = 'other' }}, {own}] }}");
    case(
        &format!("{act}; other = {{ type = 'bool', triggers = [{others}] }}"),
        &format!("act = {binding}; other = 'o'"),
    )
}

const HOLD: &str = "{ hold = '100ms' }";

#[test]
fn a_firing_of_the_other_is_a_forced_end() {
    pair("", "'pressed'")
        .play("0 +e; 10 +o; 20 -o; 30 -e; 40 +e; 50 -e")
        .edges("act", "on@0 completed@10 on@40 completed@50");
    pair("'released'", "").play("0 +e; 10 +o; 20 -o; 30 -e").edges("act", "started@0 canceled@10");
    pair("'toggle'", "").play("0 +e; 5 -e; 10 +o; 20 -o; 30 +e").edges("act", "on@0 completed@10 on@30");
}

#[test]
fn it_does_not_begin_while_the_other_is_triggered_and_then_waits_for_a_fresh_press() {
    pair("", "").play("0 +o; 10 +e; 20 -o; 30 -e; 40 +e; 50 -e").edges("act", "on@40 completed@50");
    axis("axis1d", "'e'", "", "").play("0 +o; 10 +e; 20 -o; 30 -e").edges("act", "").values("act", &[(15, [0.0])]);
    axis("bool", "{ input = 'e', triggers = ['tap'] }", "", "").play("0 +o; 10 +e; 20 -o; 30 -e").edges("act", "");
}

#[test]
fn an_injection_must_be_fresh_too() {
    pair("", "")
        .play("0 inject act 1; 10 +o; 20 -o; 30 inject act stop; 40 inject act 1; 50 inject act stop")
        .edges("act", "on@0 completed@10 on@40 completed@50");
}

#[test]
fn a_firing_waits_while_the_other_is_ongoing() {
    pair("", HOLD).play("0 +o; 10 +e; 50 -o; 70 -e").edges("act", "started@10 triggered@50 completed@70");
    pair("", HOLD).play("0 +o; 10 +e; 20 -e; 50 -o").edges("act", "started@10 triggered@50 completed@50");
    pair("", HOLD).play("0 +o; 10 +e; 20 -e; 150 -o").edges("act", "started@10 canceled@100");
    pair("", HOLD).play("0 +e; 10 +o; 50 -o; 70 -e").edges("act", "on@0 completed@70");
}

#[test]
fn several_that_wait_fire_as_one_with_the_value_that_they_had() {
    axis("axis1d", "{ negative = 'e' }", "'pressed'", HOLD)
        .play("0 +o; 10 +e; 20 -e; 30 +e; 40 -e; 50 -o")
        .edges("act", "started@10 triggered@50 completed@50")
        .total("act", &[-1.0]);
}

#[test]
fn a_forced_end_drops_a_firing_that_waits_even_if_its_key_is_up() {
    for end in ["focus lost", "context add modal", "context remove game", "pause on", "reset act", "ui keyboard"] {
        pair("'pressed'", HOLD)
            .play(&format!("0 +o; 10 +e; 20 -e; 30 {end}; 50 -o"))
            .edges("act", "started@10 canceled@30");
    }
    axis("bool", "'pad.south'", "'pressed'", HOLD)
        .play("0 +o; 10 +pad.south; 20 -pad.south; 30 disconnect pad; 50 -o")
        .edges("act", "started@10 canceled@30");
}

#[test]
fn motion_counts_up_to_the_firing_and_again_from_its_end() {
    let script = "1 move mouse.motion 1 0; 2 +o; 3 move mouse.motion 10 0; 4 -o; 5 move mouse.motion 100 0";
    axis("axis2d", "'mouse.motion'", "", "").play(script).total("act", &[101.0]);
}

#[test]
fn motion_that_waits_is_not_lost() {
    axis("axis1d", "'mouse.wheel'", "", HOLD)
        .play("0 +o; 10 move mouse.wheel 1; 40 move mouse.wheel 2; 90 -o")
        .total("act", &[3.0]);
}

#[test]
fn clicks_far_apart_are_two_single_clicks() {
    let actions = "double = { type = 'bool', triggers = [{ multi_tap = { gap = '200ms', slop = 4 } }] }
        single = { type = 'bool', triggers = ['tap', { unless = 'double' }] }";
    case(actions, "double = 'e'; single = 'e'")
        .play("0 set mouse.position 0 0; 0 +e; 10 -e; 50 set mouse.position 50 0; 50 +e; 60 -e")
        .edges("single", "started@0 triggered@50 triggered@260 completed@260");
}

#[test]
fn a_motion_that_gives_way_is_used_up_and_needs_no_fresh_press() {
    let actions = "p = 'bool'; other = 'bool'
        act = { type = 'bool', triggers = [{ motion = { path = '26', then = 'p' } }, { unless = 'other' }] }";
    let script = "0 +s; 10 -s; 10 +d; 20 -d; 20 +s; 30 +o; 40 +p; 45 -p; 50 -o; 60 +p; 65 -p; 70 -s; 70 +d; 80 +p";
    case(actions, "p = 'p'; other = 'o'; act = { down = 's', right = 'd' }").play(script).edges("act", "flash@80");
}

#[test]
fn one_that_needs_no_binding_waits_and_gives_way_too() {
    let actions = format!(
        "a = 'bool'; b = 'bool'; other = {{ type = 'bool', triggers = [{HOLD}] }}
        act = {{ type = 'bool', triggers = [{{ together = ['a', 'b'] }}, {{ unless = 'other' }}] }}"
    );
    let both = case(&actions, "a = 'a'; b = 'b'; other = 'o'");
    both.play("0 +o; 10 +a; 20 +b; 50 -o; 60 -a").edges("act", "started@10 triggered@50 completed@60");
    both.play("0 +o; 10 +a; 20 +b; 150 -o; 160 -a").edges("act", "started@10 canceled@100");
    both.play("0 +o; 10 +a; 20 +b; 30 focus lost").edges("act", "started@10 canceled@30");
}

#[test]
fn giving_way_is_a_forced_end_for_what_reads_the_action() {
    let actions = "other = 'bool'; act = { type = 'bool', triggers = [{ unless = 'other' }] }
        reader = { type = 'bool', triggers = ['released'] }";
    case(actions, "other = 'o'; act = 'e'; reader = 'action:act'")
        .play("0 +e; 10 +o; 20 -o; 30 -e")
        .edges("reader", "started@0 canceled@10");
}

#[test]
fn a_forced_end_of_its_source_drops_a_firing_that_waits() {
    let actions = format!(
        "source = 'bool'; other = {{ type = 'bool', triggers = [{HOLD}] }}
        act = {{ type = 'bool', triggers = ['pressed', {{ unless = 'other' }}] }}"
    );
    for end in ["disconnect pad", "focus lost", "capture on", "reset source"] {
        case(&actions, "source = 'pad.south'; other = 'o'; act = 'action:source'")
            .play(&format!("0 +o; 10 +pad.south; 20 -pad.south; 30 {end}; 50 -o"))
            .edges("act", "started@10 canceled@30");
    }
}

#[test]
fn motion_that_passes_through_actions_is_split_at_the_same_instants() {
    let actions = format!(
        "source = 'axis2d'; other = {{ type = 'bool', triggers = [{HOLD}] }}; reader = 'axis2d'
        act = {{ type = 'axis2d', triggers = [{{ unless = 'other' }}] }}"
    );
    let chain = case(&actions, "source = 'mouse.motion'; other = 'o'; act = 'action:source'; reader = 'action:act'");
    chain
        .play("0 +o; 103 move mouse.motion 10 0; 104 -o; 105 move mouse.motion 100 0")
        .total("act", &[100.0])
        .total("reader", &[100.0]);
    chain.play("0 +o; 10 move mouse.motion 3 0; 90 -o").total("reader", &[3.0]);
}
