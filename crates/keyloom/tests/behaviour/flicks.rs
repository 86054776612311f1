//! `flick_stick`: a stick that turns by its angle.

use crate::support::{Case, case, on_either, single};

fn flick(after: &str) -> Case {
    on_either("axis2d", "pad.right_stick", &format!("modifiers = ['flick_stick', {after}]"))
}

fn at(script: &str) -> String {
    script.replace("at", "set pad.right_stick")
}

#[test]
fn a_flick_is_spread_over_its_time() {
    flick("")
        .play(&at("10 at -1 0; 30 at 0 0"))
        .values("act", &[(5, [0.0]), (15, [-9.0]), (105, [-9.0]), (115, [0.0])])
        .edges_at_100("act", "on@20 completed@120")
        .total("act", &[-90.0]);
}

#[test]
fn a_sweep_goes_the_short_way_and_stops_under_80_percent_of_the_threshold() {
    flick("").play(&at("10 at 1 0; 11 at 0 -1; 12 at -0.8 0; 13 at 0 0.7; 14 at 0.8 0")).total("act", &[270.0]);
}

#[test]
fn flicks_that_overlap_add_up_and_later_modifiers_apply() {
    flick("{ scale = 2 }").play(&at("10 at 1 0; 20 at 0 0; 30 at 0 -1; 40 at 0 0")).total("act", &[540.0]);
    flick("'smooth'").play(&at("10 at 1 0; 20 at 0 0")).total("act", &[90.0]);
}

#[test]
fn a_forced_end_delivers_the_rest() {
    for end in ["focus lost", "disconnect pad", "context add modal", "context remove game", "reset act"] {
        flick("")
            .play(&at(&format!("10 at 1 0; 35 {end}")))
            .total("act", &[90.0])
            .edges_at_100("act", "on@20 completed@35");
        flick("").play(&at(&format!("10 at 1 0; 15 at 0 0; 35 {end}"))).total("act", &[90.0]);
    }
}

#[test]
fn a_stick_that_is_out_already_only_sweeps() {
    flick("").play(&at("0 context add modal; 10 at 1 0; 20 context remove modal; 30 at 0 -1")).total("act", &[90.0]);
    on_either("axis2d", "pad.right_stick", "modifiers = ['flick_stick'], triggers = [{ while = 'other' }]")
        .play(&at("10 at 1 0; 20 +o"))
        .total("act", &[0.0]);
}

#[test]
fn on_a_binding_it_can_feed_one_axis_beside_the_mouse() {
    single("axis1d", "['mouse.motion.x', { input = 'pad.right_stick', modifiers = ['flick_stick'] }]")
        .play(&at("10 at 0 -1; 20 move mouse.motion 5 0"))
        .total("act", &[185.0]);
}

#[test]
fn the_first_injected_push_flicks_though_nothing_is_bound() {
    case("act = { type = 'axis2d', modifiers = ['flick_stick'] }", "").play("10 inject act 1 0").total("act", &[90.0]);
}

#[test]
fn a_firing_before_a_forced_end_is_the_same_whether_or_not_an_action_depends_on_it() {
    for other in ["'bool'", "{ type = 'bool', triggers = [{ blocked_by = 'act' }] }"] {
        let actions =
            format!("act = {{ type = 'bool', modifiers = ['flick_stick'], triggers = ['pressed'] }}; other = {other}");
        case(&actions, "act = 'e'; other = 'o'")
            .play("2 +e; 5 context add modal")
            .frames("act", "1:started=1 1:triggered=1 1:completed=1");
    }
}
