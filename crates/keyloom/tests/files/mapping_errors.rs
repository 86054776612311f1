//! Every kind of error in a mapping, as the user reads it.

use insta::assert_snapshot;

use crate::refusal;

/// The errors of one action with a binding for each of these lines.
fn of_bindings(lines: &str) -> String {
    refusal(&format!("actions.act = \"axis2d\"\ncontexts.game.active = true\ncontexts.game.bindings.act = [{lines}]\n"))
        .to_string()
}

/// The errors of one binding whose list under `key` has these lines.
fn of_list(key: &str, lines: &str) -> String {
    of_bindings(&format!("{{ input = \"e\", {key} = [{lines}] }}"))
}

/// Each of these files, loaded by itself.
fn of_each(files: &[&str]) -> String {
    files.iter().map(|text| refusal(text).to_string()).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn actions() {
    assert_snapshot!(refusal(
        r#"[actions]
a = "boool"
b = "float"
c = "vec2"
d = true
e = { triggers = ["tap"] }
f = { type = "bool", trigger = ["tap"] }
g = { type = "bool", input = "space" }
h = { type = "bool", combine = "max", consume = "no", when_held = "resum" }
i = { type = "bool", Type = "bool" }
j = "space"
player.jump = "bool"
"#
    ));
}

#[test]
fn contexts() {
    assert_snapshot!(refusal(
        r#"bindings = {}
context = {}
actions.jump = "bool"

[contexts.game]
priority = 1.5
active = "yes"
blocks = "everything"
jump = "space"

[contexts.menu]
priority = 3000000000
blocks = ["gamepad", "keybord"]
bindings = { Jump = "space", space = "jump", crouch = "c" }
"#
    ));
}

#[test]
fn bindings() {
    assert_snapshot!(of_bindings(
        r#"
  1,
  {},
  { inptu = "w" },
  { key = "w" },
  { input = ["w", "up"] },
  { input = "w", positive = "e" },
  { input = "w", shape = "square" },
  { input = "pad.left_stick", shape = "square" },
  { up = "pad.left_stick" },
  { positive = "mouse.wheel" },
  { input = "w", name = "go" }, { input = "up", name = "go" },
  { input = "w", hold = "1s" },
"#
    ));
}

#[test]
fn input_names() {
    assert_snapshot!(of_bindings(
        r#"
  "escpe",
  "pad.a",
  "left_stick",
  "pad2.south",
  "mouse.button_4",
  "Gamepad_FaceButton_Botom",
  "wasd",
  "é",
  "char:ab",
  "-w",
  "pad.axis_300",
  "mygame.pedal",
  "",
  "ctrl+",
  "ctrl-s",
  "ctrl+ctrl",
  "mouse.wheel+ctrl",
"#
    ));
}

#[test]
fn modifiers() {
    assert_snapshot!(of_list(
        "modifiers",
        r#"
  "negat",
  "invert",
  "hold",
  "mygame.wobble",
  "scale",
  { scale = "2" },
  { scale = inf },
  { scale = [1, 2, 3, 4] },
  { scale = 2, negate = "x" },
  { negate = "w" },
  { swizzle = "yx" },
  { dead_zone = 0.1, upper = 0.9 },
  { dead_zone = { lowr = 0.1 } },
  { dead_zone = 15 },
  { dead_zone = -0.1 },
  { exponent = [2, 0] },
  { remap = { from = [1, 1], to = [0, 1] } },
  { remap = [0, 1] },
  { curve = [[0, 0]] },
  { curve = [[0, 0.1], [1, 1]] },
  { curve = [[-1, -1], [1, 1]] },
  { curve = [[0, 0], [1, 1], [0.5, 1]] },
  { clamp = [1, -1] },
  { clamp = [0.1, 1] },
  { limit_length = 0 },
  { delta_time = 2 },
"#
    ));
}

#[test]
fn triggers() {
    assert_snapshot!(of_list(
        "triggers",
        r#"
  "hlod",
  "double_tap",
  "negate",
  "chord",
  { chord = "shift" },
  { while = "atc" },
  { pressed = 0 },
  { hold = 0.3 },
  { hold = "300" },
  { hold = "-1s" },
  { hold = "2 days" },
  { hold = "25h" },
  { hold = "long" },
  { multi_tap = 0 },
  { pulse = "0.5ms" },
  { pulse = { limit = -1 } },
  { cooldown = "0s" },
  { combo = ["act"] },
"#
    ));
}

#[test]
fn triggers_and_modifiers_of_an_action() {
    assert_snapshot!(refusal(
        r#"[actions]
a = { type = "bool", triggers = [{ combo = [] }] }
b = { type = "bool", triggers = [{ combo = { steps = ["a", "zzz"], gap = "0ms" } }] }
c = { type = "axis1d", modifiers = [{ remap = { from = [-1, 1], to = [0, 1] } }] }
"#
    ));
}

#[test]
fn cycles() {
    assert_snapshot!(refusal(
        r#"[actions]
alone = { type = "bool", triggers = [{ blocked_by = "alone" }] }
first = { type = "bool", triggers = [{ combo = ["second"] }] }
second = { type = "bool", triggers = [{ while = "third" }] }
third = "bool"

[contexts.game]
active = true
bindings = { alone = "a", second = "s", third = { input = "t", triggers = [{ chord = "first" }] } }
"#
    ));
}

#[test]
fn versions() {
    assert_snapshot!(of_each(&["version = 2\nnew_key = 1", "version = 0", "version = \"1\""]));
}

#[test]
fn syntax() {
    assert_snapshot!(of_each(&[
        "[actions]\njump = bool\nfire = \"bool\nrun = \"boool\"",
        "[actions\njump = \"bool\"",
        "[actions]\njump = \"bool\"\njump = \"bool\"",
        "[actions]\njump: \"bool\"",
        "[actions]\n점프 = \"bool\"",
        "[actions]\nuse = { type = \"bool\", triggers = [{ hold = 300ms }] }",
        "[actions]\nuse = { type = \"bool\", triggers = [\n  \"tap\"\n  \"hold\",\n] }",
    ]));
}

#[test]
fn a_bare_word_needs_quotes_whatever_its_first_letter() {
    let error = |text: &str| refusal(text).to_string();
    for word in ["e", "f", "tab", "insert", "num_lock", "F1"] {
        assert!(error(&format!("contexts.game.bindings.jump = {word}")).contains("needs quotes"), "{word}");
    }
    assert!(error("contexts.game.active = True").contains("expected `true`"));
    assert!(error("actions.a = { type = 'axis1d', modifiers = [{ scale = .5 }] }").contains("as in `0.5`"));
}

#[test]
fn what_word_processors_and_locales_do() {
    assert_snapshot!(refusal(
        "[actions]
a = “bool”
b = \"bool”
c\u{a0}= \"bool\"
d = { type = \"axis1d\", modifiers = [{ scale = 0,5 }] }
e = { type = \"axis1d\", modifiers = [{ scale = \"0,5\" }] }
f = { type = \"axis1d\", modifiers = [{ scale = −1 }] }
g = { type = \"axis1d\", modifiers = [{ clamp = [-0,5, 0,5] }] }
h = { type = \"bool\", triggers = [{ hold = \"0,3s\" }] }
"
    ));
}
