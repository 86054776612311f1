//! What each modifier does to a value.

use crate::support::{Case, case, on_either, single};

/// The stick at (0.3, -0.4), with no dead zone but what `modifiers` has.
#[track_caller]
fn shapes(modifiers: &str, expected: [f32; 3]) {
    on_either("axis3d", "pad.left_stick", &format!("modifiers = [{{ dead_zone = false }}, {modifiers}]"))
        .play("0 set pad.left_stick 0.3 -0.4; 10 end")
        .values("act", &[(5, expected)]);
}

fn eased(modifiers: &str) -> Case {
    on_either("axis1d", "e", &format!("modifiers = [{modifiers}]"))
}

#[test]
fn negate_and_scale() {
    shapes("'negate'", [-0.3, 0.4, 0.0]);
    shapes("{ negate = 'y' }", [0.3, 0.4, 0.0]);
    shapes("{ scale = -2 }", [-0.6, 0.8, 0.0]);
    shapes("{ scale = [10] }", [3.0, -0.4, 0.0]);
    shapes("{ swizzle = 'zxy' }, { scale = { by = [5, 2] } }", [0.0, 0.6, -0.4]);
}

#[test]
fn a_swizzles_order_names_the_output() {
    shapes("'swizzle'", [-0.4, 0.3, 0.0]);
    shapes("{ swizzle = 'xyz' }", [0.3, -0.4, 0.0]);
    shapes("{ swizzle = 'xzy' }", [0.3, 0.0, -0.4]);
    shapes("{ swizzle = 'yzx' }", [-0.4, 0.0, 0.3]);
    shapes("{ swizzle = 'zxy' }", [0.0, 0.3, -0.4]);
    shapes("{ swizzle = 'zyx' }", [0.0, -0.4, 0.3]);
    shapes("'to_world_space'", [-0.4, 0.3, 0.0]);
}

#[test]
fn dead_zones() {
    shapes("'dead_zone'", [0.225, -0.3, 0.0]);
    shapes("{ dead_zone = 0.6 }", [0.0; 3]);
    shapes("{ dead_zone = { lower = 0, upper = 0.25 } }", [0.6, -0.8, 0.0]);
    shapes("{ dead_zone = { lower = 0.35, upper = 0.45, shape = 'axial' } }", [0.0, -0.5, 0.0]);
    shapes("{ dead_zone = { lower = 0.45, shape = 'unscaled' } }", [0.3, -0.4, 0.0]);
    shapes("{ dead_zone = { lower = 0.55, shape = 'unscaled' } }", [0.0; 3]);
    shapes("{ dead_zone = { upper = 0.25, shape = 'unscaled' } }", [0.15, -0.2, 0.0]);
}

#[test]
fn the_default_dead_zone_comes_first_and_sees_the_whole_stick() {
    case(
        "x = 'axis1d'; up = 'axis1d'; scaled = 'axis2d'; trigger = 'axis1d'",
        "x = 'pad.left_stick.x'; up = 'pad.left_stick.up'; trigger = 'pad.left_trigger'
         scaled = { input = 'pad.left_stick', modifiers = [{ scale = 10 }] }",
    )
    .play("0 set pad.left_stick 0.18 0.24; 0 set pad.left_trigger 0.05; 20 set pad.left_stick 0.1 -0.1")
    .values("x", &[(5, [0.075]), (25, [0.0])])
    .values("up", &[(5, [0.1])])
    .values("scaled", &[(5, [0.75, 1.0]), (25, [0.0, 0.0])])
    .values("trigger", &[(5, [0.05])]);
}

#[test]
fn exponents_and_curves_keep_the_sign() {
    shapes("{ exponent = 2 }", [0.09, -0.16, 0.0]);
    shapes("{ exponent = [1, 3] }", [0.3, -0.064, 0.0]);
    shapes("{ curve = [[0, 0], [0.2, 0.1], [0.6, 0.9]] }", [0.3, -0.5, 0.0]);
    shapes("{ curve = [[0.32, 0], [0.36, 2]] }", [0.0, -2.0, 0.0]);
}

#[test]
fn clamps_and_limits_in_the_order_written() {
    shapes("{ clamp = [-0.1, 0.2] }", [0.2, -0.1, 0.0]);
    shapes("{ scale = 3 }, 'clamp'", [0.9, -1.0, 0.0]);
    shapes("'clamp', { scale = 3 }", [0.9, -1.2, 0.0]);
    shapes("{ scale = 4 }, 'limit_length'", [0.6, -0.8, 0.0]);
    shapes("{ limit_length = 2 }", [0.3, -0.4, 0.0]);
}

#[test]
fn remap_is_zero_unless_its_input_is_there_and_live() {
    single("axis1d", "{ input = 'pad.axis_3', modifiers = [{ remap = { from = [0.5, -0.5], to = [0, 2] } }] }")
        .play(
            "20 set pad.axis_3 0; 40 set pad.axis_3 -1; 60 set pad.axis_3 0.9; 80 set pad.axis_3 0; 100 context add modal;
             120 context remove modal; 140 disconnect pad",
        )
        .values("act", &[(5, [0.0]), (25, [1.0]), (45, [2.0]), (65, [0.0]), (105, [0.0]), (125, [1.0]), (145, [0.0])])
        .edges("act", "on@20 completed@60 on@80 completed@100 on@120 completed@140");
}

#[test]
fn fov_scale_follows_the_games_field_of_view() {
    eased("'fov_scale'").play("0 +e; 20 fov 40").values("act", &[(5, [1.0]), (25, [0.43376])]);
}

#[test]
fn delta_time_turns_a_rate_into_a_distance() {
    eased("{ scale = 30 }, 'delta_time'").play("0 +e; 2000 -e").total("act", &[60.0]).values("act", &[(5, [0.3])]);
}

#[test]
fn a_ramp_pressed_again_rises_from_where_it_is() {
    eased("{ ramp = { rise = '100ms', fall = '400ms' } }")
        .play("0 +e; 100 -e; 300 +e")
        .values("act", &[(295, [0.5]), (315, [0.7])])
        .edges("act", "on@0");
}

#[test]
fn a_ramp_reverses_through_zero() {
    single("axis1d", "{ positive = 'd', negative = 'a', modifiers = [{ ramp = { rise = '200ms', fall = '100ms' } }] }")
        .play("0 +d; 300 -d; 300 +a")
        .values("act", &[(345, [0.5]), (495, [-0.5]), (705, [-1.0])])
        .edges("act", "on@0");
}

#[test]
fn smooth_approaches_and_then_snaps() {
    eased("'smooth'")
        .play("0 +e; 1000 -e")
        .values("act", &[(45, [0.63212]), (1095, [0.13534])])
        .edges("act", "on@0 completed@1460.517019");
}

#[test]
fn easing_over_no_time_is_no_easing() {
    for modifier in ["{ smooth = '0ms' }", "{ ramp = '0ms' }"] {
        eased(modifier).play("5 +e; 25 -e").values("act", &[(5, [1.0])]).edges("act", "on@5 completed@25");
    }
}

#[test]
fn two_easings_in_a_row_still_come_to_rest() {
    let run = eased("{ ramp = '50ms' }, { smooth = '20ms' }").play("0 +e; 100 -e");
    for updates in run.updates("act", 60) {
        let edges = crate::support::edges(updates.iter().flat_map(|update| &update.events));
        assert!(edges.starts_with("started@0 triggered@0 completed@") && edges.split(' ').count() == 3, "{edges}");
    }
}

#[test]
fn a_ramp_runs_from_the_press_and_on_after_the_release() {
    eased("{ ramp = '100ms' }")
        .play("5 +e; 65 -e; 200 +e; 400 -e")
        .values("act", &[(15, [0.15]), (75, [0.45]), (305, [1.0]), (425, [0.7])])
        .edges("act", "on@5 completed@125 on@200 completed@500");
}
