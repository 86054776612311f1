//! Mouse motion and the wheel, which are distances, and the cursor, which is a place.

use crate::support::{case, on_either, single};

#[test]
fn motion_is_summed_and_delivered_once_at_the_updates_end() {
    single("axis2d", "'mouse.motion'")
        .play("1 move mouse.motion 2 1; 8 move mouse.motion 3 1; 12 move mouse.motion -1 0; 50 end")
        .frames("act", "1:started=0 1:triggered=5 2:repeat=-1 3:completed=0")
        .edges_at_100("act", "on@10 completed@30")
        .values("act", &[(5, [5.0, 2.0]), (15, [-1.0, 0.0]), (25, [0.0, 0.0])])
        .total("act", &[4.0, 2.0]);
}

#[test]
fn motion_goes_out_just_before_a_forced_end() {
    for cause in ["focus lost", "context remove game", "context add pointing", "+o"] {
        let look = on_either("axis2d", "mouse.motion", "triggers = [{ blocked_by = 'other' }]");
        look.play(&format!("1 move mouse.motion 4 0; 3 {cause}; 5 move mouse.motion 100 0"))
            .frames("act", "1:started=0 1:triggered=4 1:completed=0")
            .edges_at_100("act", "flash@3");
        look.play(&format!("1 move mouse.motion 4 0; 11 move mouse.motion 2 0; 13 {cause}"))
            .frames("act", "1:started=0 1:triggered=4 2:repeat=2 2:completed=0")
            .total("act", &[6.0]);
    }
}

#[test]
fn only_motion_behind_open_gates_counts() {
    on_either("axis1d", "mouse.motion.y", "triggers = [{ while = 'other' }]")
        .play("1 move mouse.motion 0 1; 2 +o; 3 move mouse.motion 9 2; 4 -o; 5 move mouse.motion 0 4; 6 +o; 7 move mouse.motion 0 8")
        .total("act", &[10.0]);
}

#[test]
fn motion_is_neither_lost_nor_doubled_between_two_contexts() {
    for keys in [
        "priority = 1; bindings.act = 'mouse.motion'",
        "priority = 1; bindings.act = { input = 'mouse.motion', modifiers = [{ scale = 1 }] }",
    ] {
        single("axis2d", "'mouse.motion'")
            .context("car", keys)
            .play("1 move mouse.motion 1 0; 2 context add car; 3 move mouse.motion 2 0; 14 context remove car; 15 move mouse.motion 4 0")
            .total("act", &[7.0]);
    }
}

#[test]
fn motion_adds_on_top_of_every_combine_rule() {
    for rule in ["balanced", "sum", "highest", "latest"] {
        case(
            &format!("act = {{ type = 'axis1d', combine = '{rule}' }}"),
            "act = ['e', 'mouse.motion.x', 'mouse.wheel']",
        )
        .play("0 +e; 12 move mouse.motion 5 0; 13 move mouse.wheel -2")
        .values("act", &[(5, [1.0]), (15, [4.0]), (25, [1.0])]);
    }
}

#[test]
fn a_key_let_go_in_the_same_update_takes_no_motion_with_it() {
    single("axis1d", "['e', 'mouse.motion.x']")
        .play("1 +e; 12 move mouse.motion 5 0; 14 -e; 40 end")
        .frames("act", "1:started=1 1:triggered=1 2:completed=0 2:started=0 2:triggered=5 3:completed=0");
}

#[test]
fn modifiers_shape_the_sum() {
    on_either("axis2d", "mouse.motion", "modifiers = [{ scale = 0.5 }, { negate = 'y' }, { clamp = [-3, 3] }]")
        .play("1.2 move mouse.motion 4 1; 1.7 move mouse.motion 4 1")
        .total("act", &[3.0, -1.0]);
}

#[test]
fn smoothing_loses_no_motion() {
    let smooth =
        on_either("axis2d", "mouse.motion", "modifiers = [{ smooth = '40ms' }], triggers = [{ blocked_by = 'other' }]");
    let moves = "1 move mouse.motion 30 -8; 45 move mouse.motion 12 0";
    smooth.play(&format!("{moves}; 3000 end")).total("act", &[42.0, -8.0]);
    for cause in ["focus lost", "context add modal", "+o"] {
        smooth.play(&format!("{moves}; 62 {cause}")).total("act", &[42.0, -8.0]);
    }
}

#[test]
fn smoothed_motion_survives_a_swap_of_contexts() {
    let binding = "{ input = 'mouse.motion', modifiers = ['smooth'] }";
    single("axis2d", binding)
        .context("car", &format!("bindings.act = {binding}"))
        .play(
            "1 move mouse.motion 20 0; 25 context remove game; 25 context add car; 26 move mouse.motion 1 0; 3000 end",
        )
        .total("act", &[21.0]);
}

#[test]
fn motion_keeps_a_bool_actuated_until_an_update_has_none() {
    on_either("bool", "mouse.motion", "triggers = [{ hold = '15ms' }]")
        .play("1 move mouse.motion 3 0; 11 move mouse.motion 3 0; 21 move mouse.motion 0 3")
        .edges_at_100("act", "started@10 triggered@25 completed@40");
}

#[test]
fn a_momentary_firing_carries_its_motion_and_a_release_none() {
    on_either("axis1d", "mouse.wheel", "triggers = ['pressed']").play("1 move mouse.wheel -2").total("act", &[-2.0]);
    on_either("axis1d", "mouse.wheel", "triggers = ['released']")
        .play("1 move mouse.wheel -2; 40 end")
        .frames("act", "1:started=0 2:triggered=0 2:completed=0");
}

#[test]
fn each_whole_notch_is_a_press_and_a_release() {
    case(
        "up = 'bool'; down = 'bool'; zoom = 'axis1d'",
        "up = 'mouse.wheel_up'; down = 'mouse.wheel_down'; zoom = 'mouse.wheel'",
    )
    .play("1 move mouse.wheel 2.25; 2 move mouse.wheel 0.5; 3 move mouse.wheel 0.25; 4 move mouse.scroll 7 -1")
    .edges("up", "flash@1 flash@1 flash@3")
    .edges("down", "flash@4")
    .total("zoom", &[2.0]);
}

#[test]
fn one_event_gives_a_hundred_notches_at_most() {
    case("up = 'bool'; zoom = 'axis1d'", "up = 'mouse.wheel_up'; zoom = 'mouse.wheel'")
        .play("1 move mouse.wheel 5000")
        .total("up", &[100.0])
        .total("zoom", &[5000.0]);
}

#[test]
fn the_cursor_is_polled_and_actuates_nothing() {
    case(
        "aim = 'axis2d'; click = 'bool'",
        "aim = { input = 'mouse.position', modifiers = [{ scale = 0.5 }] }; click = 'mouse.position'",
    )
    .play("0 set mouse.position 640 360; 40 context add pointing; 60 context remove pointing")
    .values("aim", &[(5, [320.0, 180.0]), (35, [320.0, 180.0]), (45, [0.0, 0.0]), (65, [320.0, 180.0])])
    .frames("aim", "")
    .frames("click", "");
}

#[test]
fn a_chord_hands_smoothed_motion_over_without_loss() {
    case(
        "grab = 'bool'; look = { type = 'axis2d', modifiers = ['smooth'] }; orbit = { type = 'axis2d', modifiers = ['smooth'], triggers = [{ chord = 'grab' }] }",
        "grab = 'mouse.middle'; look = 'mouse.motion'; orbit = 'mouse.motion'",
    )
    .play("1 move mouse.motion 10 0; 25 +mouse.middle; 26 move mouse.motion 0 20; 55 -mouse.middle; 56 move mouse.motion 5 0; 3000 end")
    .total("look", &[15.0])
    .total("orbit", &[0.0, 20.0]);
}

#[test]
fn ending_one_displacement_loses_nothing_of_another() {
    for modifiers in ["[]", "['smooth']"] {
        case(&format!("act = {{ type = 'axis1d', modifiers = {modifiers} }}; top = 'bool'"), "act = ['mouse.motion.x', 'mouse.wheel']")
            .context("top", "priority = 1; bindings.top = 'mouse.wheel_up'")
            .play("1 move mouse.motion 10 0; 2 move mouse.wheel 2; 13 move mouse.motion 4 0; 14 context add top; 15 move mouse.motion 1 0; 3000 end")
            .total("act", &[17.0]);
    }
}

#[test]
fn motion_is_delivered_when_the_gate_is_the_last_thing_to_go() {
    let orbit = case(
        "grab = 'bool'; act = { type = 'axis2d', triggers = [{ chord = 'grab' }] }",
        "grab = 'pad.south'; act = 'mouse.motion'",
    );
    for cause in ["disconnect pad", "focus lost", "context remove game"] {
        orbit
            .play(&format!("0 +pad.south; 1.2 move mouse.motion 7 0; 1.7 {cause}"))
            .total("act", &[7.0])
            .edges("act", "flash@1.7");
    }
}

#[test]
fn two_bindings_of_one_displacement_both_deliver() {
    single("axis2d", "['mouse.motion.y', { input = 'mouse.motion.x', modifiers = ['swizzle'] }]")
        .play("1 move mouse.motion 3 5; 1 context add modal")
        .total("act", &[5.0, 3.0]);
}

#[test]
fn a_trigger_on_a_displacement_passes_all_of_it_on() {
    on_either("axis1d", "mouse.motion.x", "triggers = ['down']")
        .play("1 move mouse.motion 3 0; 12 move mouse.motion -5 0; 500 move mouse.motion 9 0; 500.5 focus lost")
        .total("act", &[7.0]);
}

#[test]
fn ending_a_stick_loses_none_of_the_mouses_smoothed_motion() {
    for cause in ["disconnect pad", "set pad.right_stick 0 0; 6 disconnect pad"] {
        let run =
            case("act = { type = 'axis2d', modifiers = ['smooth'] }", "act = ['mouse.motion', 'pad.right_stick']")
                .play(&format!("1 move mouse.motion 10 0; 3 set pad.right_stick 0 1; 5 {cause}; 3000 end"));
        for rate in [30, 100, 1000] {
            let updates = run.updates("act", rate).remove(0);
            let sum: f32 = updates.iter().map(|update| update.polled[0]).sum();
            assert!((sum - 10.0).abs() < 1e-3, "{sum} at {rate} fps");
        }
    }
}
