//! From bindings to one value: cutting, composites and the `combine` rules.

use crate::support::{Case, case, single};

const WASD: &str = "up = 'w', down = 's', left = 'a', right = 'd'";
const DIAGONAL: f32 = std::f32::consts::FRAC_1_SQRT_2;

fn combined(rule: &str, bindings: &str) -> Case {
    case(&format!("act = {{ type = 'axis2d', combine = '{rule}' }}"), &format!("act = {bindings}"))
}

#[test]
fn a_value_is_cut_after_the_bindings_modifiers_and_again_after_the_actions() {
    case(
        "early = { type = 'axis1d', modifiers = ['swizzle'] }; late = { type = 'axis2d', modifiers = [{ swizzle = 'zyx' }] }",
        "early = 'pad.left_stick'; late = 'pad.left_stick'",
    )
    .play("0 set pad.left_stick 0.6 0.8")
    .edges("early", "")
    .values("late", &[(5, [0.0, 0.8])]);
}

#[test]
fn a_bool_is_not_cut() {
    single("bool", "{ input = 'e', modifiers = [{ swizzle = 'zyx' }, 'negate'] }")
        .play("10 +e; 40 -e")
        .edges("act", "on@10 completed@40")
        .values("act", &[(15, [1.0]), (45, [0.0])]);
    single("bool", "'pad.left_stick'")
        .play("0 set pad.left_stick 0 0.55; 20 set pad.left_stick 0 0.7; 40 set pad.left_stick 0 0")
        .edges("act", "on@20 completed@40");
}

#[test]
fn four_directions_make_a_circle_or_a_square() {
    let script = "0 +s; 20 +a; 40 +d";
    single("axis2d", &format!("{{ {WASD} }}"))
        .play(script)
        .values("act", &[(5, [0.0, -1.0]), (25, [-DIAGONAL, -DIAGONAL]), (45, [0.0, -1.0])]);
    single("axis2d", &format!("{{ {WASD}, shape = 'square' }}")).play(script).values("act", &[(25, [-1.0, -1.0])]);
}

#[test]
fn a_composite_may_have_analog_parts_or_lack_some() {
    single("axis1d", "{ positive = 'pad.right_trigger', negative = 'pad.left_trigger' }")
        .play("0 set pad.right_trigger 0.25; 20 set pad.left_trigger 0.75")
        .values("act", &[(5, [0.25]), (25, [-0.5])]);
    single("axis1d", "{ negative = 'q' }").play("0 +q").values("act", &[(5, [-1.0])]);
}

#[test]
fn a_composites_parts_combine_before_its_modifiers() {
    single(
        "axis1d",
        "{ positive = 'pad.right_trigger', negative = 'pad.left_trigger', modifiers = [{ exponent = 2 }] }",
    )
    .play("0 set pad.right_trigger 0.9; 0 set pad.left_trigger 0.4")
    .values("act", &[(5, [0.25])]);
}

#[test]
fn each_rule_combines_three_bindings() {
    let bindings = "['pad.right_trigger', 'e', { input = 'pad.left_trigger', modifiers = ['negate'] }]";
    let script = "0 +e; 20 set pad.left_trigger 0.25; 40 set pad.right_trigger 0.5; 60 set pad.left_trigger 1";
    for (rule, [second, third, fourth]) in [
        ("balanced", [0.75, 0.75, 0.0]),
        ("sum", [0.75, 1.25, 0.5]),
        ("highest", [1.0, 1.0, -1.0]),
        ("latest", [-0.25, 0.5, 0.5]),
    ] {
        combined(rule, bindings)
            .play(script)
            .values("act", &[(5, [1.0]), (25, [second]), (45, [third]), (65, [fourth])]);
    }
}

#[test]
fn rules_work_on_each_axis_apart() {
    combined("latest", &format!("{{ {WASD}, shape = 'square' }}"))
        .play("0 +a; 20 +w; 40 +d; 60 +s; 80 -d")
        .values("act", &[(25, [-1.0, 1.0]), (45, [1.0, 1.0]), (65, [1.0, -1.0]), (85, [-1.0, -1.0])]);
}

#[test]
fn latest_falls_back_to_the_most_recent_input_that_is_still_held() {
    combined("latest", "[{ positive = 'd', negative = 'a' }, 'l']")
        .play("0 +a; 20 +l; 40 +d; 60 -d; 80 -l")
        .values("act", &[(25, [1.0]), (65, [1.0]), (85, [-1.0])]);
}

#[test]
fn opposite_keys_end_the_action_until_one_is_let_go() {
    single("axis1d", "{ positive = 'e', negative = 'q' }")
        .play("0 +e; 30 +q; 70 -e; 90 -q")
        .edges("act", "on@0 completed@30 on@70 completed@90");
}

#[test]
fn both_shift_keys_count_once() {
    combined("sum", "'shift'")
        .play("0 +left_shift; 20 +right_shift; 40 -left_shift; 60 -right_shift")
        .values("act", &[(25, [1.0]), (45, [1.0])])
        .edges("act", "on@0 completed@60");
}

#[test]
fn an_ongoing_binding_adds_its_value_only_while_none_is_triggered() {
    combined("sum", "[{ input = 'h', modifiers = [{ scale = 4 }], triggers = [{ hold = '100ms' }] }, 'e']")
        .play("0 +h; 20 +e; 40 -e; 120 +e; 200 -e; 220 -h")
        .values("act", &[(5, [4.0]), (25, [1.0]), (45, [4.0]), (105, [4.0]), (125, [5.0])])
        .edges("act", "started@0 triggered@20 triggered@100 completed@220");
}

#[test]
fn a_binding_below_its_threshold_adds_nothing() {
    single("axis1d", "{ input = 'pad.left_trigger', triggers = [{ down = 0.6 }] }")
        .play("0 set pad.left_trigger 0.5; 20 set pad.left_trigger 0.7")
        .values("act", &[(5, [0.0]), (25, [0.7])])
        .edges("act", "on@20");
}

#[test]
fn an_axis_is_triggered_by_any_final_value_but_zero() {
    case("act = { type = 'axis1d', modifiers = [{ dead_zone = 0.1 }] }", "act = 'pad.left_trigger'")
        .play("0 set pad.left_trigger 0.05; 20 set pad.left_trigger 0.11; 40 set pad.left_trigger 0.09")
        .edges("act", "on@20 completed@40");
}

#[test]
fn latest_on_one_axis_ignores_a_key_of_the_other() {
    combined("latest", &format!("[{{ {WASD}, shape = 'square' }}, 'l']"))
        .play("0 +a; 20 +l; 40 +d; 50 +w; 60 -d")
        .values("act", &[(65, [1.0, 1.0])]);
}
