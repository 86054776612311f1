//! Mistakes with touch areas and named pads.

use insta::assert_snapshot;
use keyloom::{Mapping, Script};

const AREAS: &str = "[touch]\nfire = 'button'\nlook = 'drag'\n";

fn with_bindings(bindings: &str) -> String {
    format!("actions.act = 'axis2d'\ncontexts.game.active = true\ncontexts.game.bindings.act = [\n{bindings}]\n")
}

fn errors(text: &str) -> String {
    Mapping::builder().toml("game.toml", text).build().unwrap_err().to_string()
}

fn errors_of_inputs(names: &[&str]) -> String {
    errors(&(with_bindings(&String::from_iter(names.iter().map(|name| format!("  '{name}',\n")))) + AREAS))
}

#[test]
fn areas() {
    let areas = "[touch]
a = { kind = 'joystick' }
b = { area = [0, 0, 1, 1] }
c = { kind = 'button', area = [0, 0, 400, 300] }
d = { kind = 'button', area = [0.8, 0.7, 0.2, 0.3] }
e = { kind = 'button', area = [0, 1] }
f = { kind = 'drag', radius = 5 }
g = { kind = 'stick', radius = 0, raduis = 1 }
'h.i' = 'button'
";
    assert_snapshot!(errors(&(with_bindings("'touch:a.up'") + areas)));
}

#[test]
fn names_of_areas() {
    let names =
        ["touch:fier", "touch:lok.x", "touch:steer", "touch.fire", "fire", "touch", "touch:fire.x", "touch:look.up"];
    assert_snapshot!(errors_of_inputs(&names));
}

#[test]
fn names_of_pads() {
    assert_snapshot!(errors_of_inputs(&[
        "pad[044f].axis_0",
        "pad[044f:b10a]",
        "pad[044f:b10a:0].south",
        "pad[044f:b10a].suoth"
    ]));
}

#[test]
fn script_lines() {
    let map = Mapping::from_toml(&(with_bindings("'touch:look'") + AREAS)).unwrap();
    let script = "0ms window 800 0\n0ms touch 1.5 2\n0ms touch 1 5\n0ms lift\n0ms press touch:fire\n0ms move pad.gyro.aim 1 1\n0ms set pad.gyro 1";
    assert_snapshot!(Script::parse(script, &map).unwrap_err());
}

#[test]
fn an_area_that_nothing_binds_gets_a_warning() {
    let map = Mapping::from_toml(&(with_bindings("'touch:look'") + AREAS)).unwrap();
    assert_eq!(
        Vec::from_iter(map.warnings().iter().map(|warning| warning.message())),
        ["the touch area `fire` is never bound"]
    );
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    let areas =
        |count| with_bindings("'touch:a0'") + &String::from_iter((0..count).map(|n| format!("touch.a{n} = 'drag'\n")));
    let pads = |count| with_bindings(&String::from_iter((0..count).map(|n| format!("'pad[1:{n}].dpad',"))));
    assert!(Mapping::from_toml(&areas(64)).is_ok() && Mapping::from_toml(&pads(32)).is_ok());
    assert!(errors(&areas(65)).contains("limit of 64 touch areas"));
    assert!(errors(&pads(33)).contains("limit of 32 named pads"));
}
