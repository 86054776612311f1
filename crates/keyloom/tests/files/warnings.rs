//! What is legal but surely unmeant.

use insta::assert_snapshot;

use crate::{load, messages};

fn warnings(text: &str) -> String {
    load(text).unwrap().warnings().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn bindings_that_can_do_nothing() {
    assert_snapshot!(warnings(
        r#"[actions]
roll = "axis1d"
fire = "bool"

[contexts.game]
active = true
bindings.roll = [
  { up = "w", down = "s" },
  { input = "e", modifiers = [{ scale = 0 }] },
  { positive = "q", negative = "q" },
]
bindings.fire = [
  { input = "f", modifiers = [{ scale = 0.25 }] },
  { input = "pad.right_trigger", triggers = [{ pressed = 1.5 }] },
  { input = "g", triggers = [{ tap = "0ms" }] },
  { input = "mouse.wheel_up", triggers = ["hold"] },
  "mouse.position",
]
"#
    ));
}

#[test]
fn modifiers_that_do_not_suit_the_mouse() {
    assert_snapshot!(warnings(
        r#"[actions]
look = "axis2d"
orbit = { type = "axis2d", modifiers = ["dead_zone"] }

[contexts.game]
active = true
bindings.orbit = "mouse.motion"
bindings.look = [
  { input = "mouse.motion", modifiers = ["delta_time"] },
  { input = "mouse.scroll", modifiers = [{ ramp = "1s" }] },
]
"#
    ));
}

#[test]
fn things_left_over_or_left_out() {
    assert_snapshot!(warnings(
        r#"[actions]
jump = "bool"
crouch = "bool"

[contexts.game.bindings]
jump = ["space", "SpaceBar"]
"#
    ));
}

#[test]
fn an_empty_file_as_a_failed_save_leaves() {
    assert_snapshot!(warnings(""));
}

#[test]
fn a_duplicate_is_found_however_it_is_written() {
    for bindings in [
        r#""w", { input = "w", modifiers = ["negate"] }, "KeyW""#,
        r#""ctrl+shift+s", "shift+ctrl+s""#,
        r#"{ positive = "d", negative = "a" }, { negative = "a", positive = "d" }"#,
    ] {
        let text = format!("actions.act = 'axis1d'\ncontexts.game = {{ active = true, bindings.act = [{bindings}] }}");
        assert_eq!(messages(load(&text).unwrap().warnings()), ["`act` has this binding twice"], "{bindings}");
    }
}

#[test]
fn sound_mappings_that_look_odd_get_no_warning() {
    let text = r#"
        [actions]
        aim = "axis2d"
        nudge = { type = "bool", modifiers = [{ scale = 4 }] }
        both = { type = "bool", combine = "sum" }
        throttle = "axis1d"
        special = { type = "bool", triggers = [{ combo = ["nudge", "both"] }] }

        [contexts.game]
        active = true
        bindings.aim = ["mouse.position", { input = "mouse.motion", modifiers = [{ dead_zone = false }, { scale = 0.001 }] }]
        bindings.nudge = [{ input = "n", modifiers = [{ scale = 0.2 }] }, { input = "mouse.wheel_up", triggers = ["tap", "hold"] }]
        bindings.both = [{ input = "a", modifiers = [{ scale = 0.3 }] }, { input = "b", modifiers = [{ scale = 0.3 }] }]
        bindings.throttle = [
          { input = "pad.left_stick", modifiers = ["swizzle"] },
          { input = "pad.axis_2", modifiers = [{ remap = { from = [0, -1], to = [0, 1] } }] },
          { input = "t", triggers = ["tap"] },
          { input = "t", triggers = ["hold"] },
        ]

        [contexts.car]
        bindings.both = { input = "a", modifiers = [{ scale = 0.3 }] }
    "#;
    assert_eq!(warnings(text), "");
}
