//! Warnings for combinations that do not do what their author expects, each beside the form that its help suggests.

use crate::{load, messages};

#[track_caller]
fn check(surprising: [&str; 2], warning: &str, mended: [&str; 2]) {
    let warnings = |[action, bindings]: [&str; 2]| {
        let mapping =
            load(&format!("actions.act = {action}\n[contexts.game]\nactive = true\nbindings.act = {bindings}"))
                .unwrap();
        messages(mapping.warnings()).join("\n")
    };
    assert_eq!(warnings(surprising), warning);
    assert_eq!(warnings(mended), "");
}

#[test]
fn a_toggle_on_an_axis() {
    let warning = "`toggle` keeps `act` Triggered, but its value is 0 once the input is let go";
    let toggled = "{ input = 'r', triggers = 'toggle' }";
    check(["'axis2d'", toggled], warning, ["'bool'", toggled]);
    check(
        ["{ type = 'axis1d', triggers = 'toggle' }", "'r'"],
        warning,
        ["{ type = 'bool', triggers = 'toggle' }", "'r'"],
    );
}

#[test]
fn a_press_of_the_wheel() {
    let action = "{ type = 'axis1d', triggers = 'pressed' }";
    let warning = "`pressed` on `mouse.wheel` sees one press for a whole turn, so it loses notches";
    check(
        [action, "'mouse.wheel'"],
        warning,
        [action, "{ positive = 'mouse.wheel_up', negative = 'mouse.wheel_down' }"],
    );
}

#[test]
fn a_dead_zone_over_keys_and_a_stick() {
    check(
        ["{ type = 'axis2d', modifiers = 'dead_zone' }", "[{ up = 'w' }, 'pad.left_stick']"],
        "the `dead_zone` of `act` acts on the sum, so drift of `pad.left_stick` bends its keys",
        ["'axis2d'", "[{ up = 'w' }, { input = 'pad.left_stick', modifiers = 'dead_zone' }]"],
    );
}

#[test]
fn a_stick_beside_a_key_on_a_bool() {
    let bindings = "['space', 'pad.left_stick']";
    let warning = "`pad.left_stick` can be negative, and then cancels a button of `act`";
    check(["'bool'", bindings], warning, ["{ type = 'bool', combine = 'highest' }", bindings]);
    check(["'bool'", bindings], warning, ["'bool'", "['space', 'pad.left_stick.left']"]);
}

#[test]
fn a_cooldown_on_an_axis() {
    let bindings = "{ input = 'd', triggers = ['pressed', { cooldown = '1s' }] }";
    let warning = "`act` is an axis, so an input that is held fires it again as its `cooldown` ends";
    check(["'axis1d'", bindings], warning, ["{ type = 'axis1d', when_held = 'wait' }", bindings]);
}

#[test]
fn a_flick_on_an_action_of_one_axis() {
    check(
        ["{ type = 'axis1d', modifiers = 'flick_stick' }", "'pad.right_stick'"],
        "`act` has one axis, so its `flick_stick` never sees the stick's y",
        ["'axis1d'", "{ input = 'pad.right_stick', modifiers = 'flick_stick' }"],
    );
}
