//! Mappings built in code, and written back to TOML.

use std::time::Duration;

use keyloom::{ActionSpec, BindingSpec, Blocks, Combine, ContextSpec, Key, Mapping, Modifier, Trigger, ValueKind};

use crate::load;

/// Every key and parameter away from its default, spelt as `to_toml` spells it.
const EVERYTHING: &str = r#"version = 1

[actions]
aim = "bool"
"a \"b\".c" = { type = "axis3d", combine = "latest", consume = false, when_held = "wait", while_paused = true, description = "two\u000Alines" }
special = { type = "bool", triggers = [{ combo = { steps = ["aim", "aim"], gap = "100ms", within = "150ms", cancel = ["a \"b\".c"] } }] }

[contexts."메뉴"]
priority = -3
active = true
blocks = ["keyboard", "pad"]

[contexts."메뉴".bindings]
aim = "ctrl+char:+"
"#;

const MODIFIERS: &str = r#"
    { negate = "xz" }; { swizzle = "zxy" }; { scale = 0.1 }; { scale = [2, 3, 4] }; { dead_zone = false }
    { dead_zone = { lower = 0.1, upper = 0.9, shape = "axial" } }; { remap = { from = [-1, 1], to = [0, 2] } }
    { exponent = 2 }; { curve = [[0, 0], [1, 0.5]] }; { clamp = [0, 2] }; { limit_length = 3 }; { smooth = "0.000001ms" }
    { ramp = { rise = "1ms", fall = "2ms" } }; "delta_time"; "fov_scale"; "to_world_space""#;

const TRIGGERS: &str = r#"
    { down = 0.1 }; "pressed"; "released"; "toggle"; { hold = { time = "5ms", once = true, threshold = 0.7, scaled = true } }
    { hold_and_release = "5ms" }; { tap = "5ms" }; { multi_tap = { count = 3, time = "5ms", gap = "6ms", then_hold = true } }
    { pulse = { interval = "5ms", on_start = false, delay = "1000ms", limit = 2 } }; { chord = "aim" }; { while = "aim" }
    { blocked_by = "aim" }; { cooldown = "5ms" }"#;

#[test]
fn a_mapping_is_written_back_whole() {
    assert_eq!(load(EVERYTHING).unwrap().to_toml(), EVERYTHING);
}

#[test]
fn every_modifier_and_trigger_is_written_back_with_its_parameters() {
    for (key, items) in [("modifiers", MODIFIERS), ("triggers", TRIGGERS)] {
        for item in items.trim().split([';', '\n']).map(str::trim) {
            let binding =
                format!(r#"{{ up = "w", left = "a", shape = "square", {key} = [{item}], name = "n", locked = true }}"#);
            let written = load(&format!("{EVERYTHING}special = {binding}")).unwrap().to_toml();
            for piece in [&format!("{key} = [{item}]"), r#"shape = "square""#, r#"name = "n""#, "locked = true"] {
                assert!(written.contains(piece), "{piece} is not in\n{written}");
            }
            assert_eq!(load(&written).unwrap().to_toml(), written);
        }
    }
}

#[test]
fn code_builds_what_a_file_would() {
    let hold = Trigger::new("hold").with("time", Duration::from_millis(300));
    let walk =
        BindingSpec::directions("w", "s", "a", "d").square().modifier(Modifier::new("scale").with("by", [2.0, 0.5]));
    let game = ContextSpec::new("in \"game\"").active(true).priority(4).blocks(Blocks::All);
    let built = Mapping::builder()
        .action(ActionSpec::new("use", ValueKind::Bool).trigger(hold))
        .action(ActionSpec::new("walk", ValueKind::Axis2D).combine(Combine::Sum))
        .context(game.bind("use", Key::E).bind("use", "pad.west").bind("walk", walk))
        .build();
    let file = r#"
        actions.use = { type = "bool", triggers = [{ hold = "300ms" }] }
        actions.walk = { type = "axis2d", combine = "sum" }

        [contexts.'in "game"']
        active = true
        priority = 4
        blocks = "all"
        bindings.use = ["e", "pad.west"]
        bindings.walk = { up = "w", down = "s", left = "a", right = "d", shape = "square", modifiers = [{ scale = [2, 0.5] }] }
    "#;
    assert_eq!(built.unwrap().to_toml(), load(file).unwrap().to_toml());
}

#[test]
fn code_gets_the_same_checks() {
    let action = ActionSpec::new("use", ValueKind::Bool).modifier(Modifier::new("scale").with("by", f32::NAN));
    let error = Mapping::builder()
        .action(action)
        .context(ContextSpec::new("game").active(true).bind("use", "spce"))
        .build()
        .unwrap_err();
    assert_eq!(crate::messages(error.diagnostics()), ["this number must be finite", "unknown input `spce`"]);
}
