use serde_json::{Value, json};

use crate::support::Imported;
use crate::unity::{ACT, asset};

const WASD: &str = "up=<Keyboard>/w down=<Keyboard>/s left=<Keyboard>/a right=<Keyboard>/d";
const STICK: &str = "up=<Gamepad>/leftStick/up down=<Gamepad>/leftStick/down left=<Gamepad>/leftStick/left right=<Gamepad>/leftStick/right";

/// Each part is `role=path`, or `role=path|processors`.
fn composite_for(action: Value, path: &str, parts: &str) -> Imported {
    let mut bindings = vec![json!({ "path": path, "isComposite": true })];
    for (role, rest) in parts.split(' ').map(|part| part.split_once('=').unwrap()) {
        let (path, processors) = rest.split_once('|').unwrap_or((rest, ""));
        bindings.push(json!({ "name": role, "path": path, "processors": processors, "isPartOfComposite": true }));
    }
    asset(action, &bindings)
}

fn composite(path: &str, parts: &str) -> Imported {
    composite_for(json!({ "type": "Value" }), path, parts)
}

#[test]
fn a_2d_vector_has_three_modes() {
    composite("2DVector", WASD).assert_value(ACT, "press w; press a", &[-0.707, 0.707]);
    composite("2DVector(mode=1)", WASD).assert_value(ACT, "press w; press a", &[-1.0, 1.0]);
    composite("Dpad(normalize=false)", WASD).assert_value(ACT, "press w; press a", &[-1.0, 1.0]);
    composite("2DVector", STICK).assert_value(ACT, "set pad.left_stick 0.6 -0.7", &[0.707, -0.707]).assert_value(
        ACT,
        "set pad.left_stick 0.5 -0.7",
        &[0.0, -1.0],
    );
    composite("2DVector(mode=2)", STICK)
        .assert_value(ACT, "set pad.left_stick 0.1 -0.525", &[0.0, -0.5])
        .assert_has("input = \"pad.left_stick\"");
}

#[test]
fn a_role_may_repeat() {
    composite("2DVector", &format!("{WASD} Up=<Keyboard>/upArrow RIGHT=<Keyboard>/rightArrow"))
        .assert_value(ACT, "press w; press right", &[0.707, 0.707])
        .assert_value(ACT, "press w; press up; press d", &[0.707, 0.707])
        .assert_value(ACT, "press s; press up", &[0.0, 0.0]);
    let scaled = json!({ "type": "Value", "processors": "ScaleVector2(x=2,y=2)" });
    composite_for(scaled, "2DVector", &format!("{WASD} up=<Keyboard>/upArrow"))
        .assert_value(ACT, "press w; press d", &[1.414, 1.414])
        .assert_notes("is not normalized");
}

#[test]
fn a_3d_vector_reaches_z() {
    let parts = format!("{WASD} forward=<Gamepad>/rightTrigger backward=<Keyboard>/q");
    composite("3DVector", &parts)
        .assert_value(ACT, "press w; press a; set pad.right_trigger 0.3", &[-1.0, 1.0, 0.3])
        .assert_value(ACT, "press q", &[0.0, 0.0, -1.0]);
    composite("3DVector(mode=1)", &parts).assert_value(ACT, "press w; press d; press q", &[0.577, 0.577, -0.577]);
    composite("3DVector(mode=2)", &parts).assert_value(ACT, "press w; set pad.right_trigger 0.6", &[0.0, 1.0, 1.0]);
}

#[test]
fn an_axis_runs_between_its_two_values() {
    let keys = "negative=<Keyboard>/q positive=<Keyboard>/e";
    composite("1DAxis(minValue=-3,maxValue=3)", keys).assert_value(ACT, "press q", &[-3.0]).assert_value(
        ACT,
        "press q; press e",
        &[0.0],
    );
    composite("Axis(minValue=1,maxValue=-1)", keys).assert_value(ACT, "press q", &[1.0]);
    composite("1DAxis(minValue=-1,maxValue=5,whichSideWins=1)", keys)
        .assert_value(ACT, "press e", &[5.0])
        .assert_value(ACT, "press q", &[-1.0])
        .assert_notes("Unity's rests at 2")
        .assert_notes("`whichSideWins`");
}

#[test]
fn an_axis_takes_the_size_of_each_part() {
    composite("1DAxis", "negative=<Gamepad>/leftTrigger|Invert,Scale(factor=2) positive=<Gamepad>/leftStick/x")
        .assert_value(ACT, "set pad.left_trigger 0.25", &[-0.5])
        .assert_value(ACT, "set pad.left_stick -0.525 0", &[0.5]);
    composite("1DAxis", "negative=<Mouse>/scroll/up positive=<Mouse>/scroll/down")
        .assert_value(ACT, "move mouse.wheel 2", &[-2.0])
        .assert_has("{ input = \"mouse.wheel\", modifiers = [\"negate\"] }");
    composite("1DAxis", "negative=<Mouse>/scroll/down positive=<Keyboard>/e")
        .assert_value(ACT, "move mouse.wheel -2", &[-2.0])
        .assert_value(ACT, "move mouse.wheel 2", &[0.0]);
}

#[test]
fn an_analog_vector_takes_the_signed_value_of_each_part() {
    composite("2DVector(mode=2)", "up=<Gamepad>/leftStick/x|Invert right=<Mouse>/delta/y|Clamp(min=-1,max=5)")
        .assert_value(ACT, "set pad.left_stick 0.525 0", &[0.0, -0.5])
        .assert_value(ACT, "move mouse.motion 0 9", &[5.0])
        .assert_value(ACT, "move mouse.motion 0 -9", &[-1.0]);
}

#[test]
fn an_actions_processors_reach_the_parts_too() {
    let action = json!({ "type": "Value", "processors": "Scale(factor=3),Invert" });
    composite_for(action, "1DAxis", "positive=<Keyboard>/e")
        .assert_value(ACT, "press e", &[-9.0])
        .assert_notes("apply twice");
}

#[test]
fn modifiers_make_a_shortcut_of_a_button() {
    let parts =
        "modifier1=<Keyboard>/leftCtrl modifier1=<Keyboard>/rightCtrl modifier2=<Keyboard>/shift button=<Keyboard>/z";
    composite("ButtonWithTwoModifiers", parts).assert_has("[\"left_ctrl+shift+z\", \"right_ctrl+shift+z\"]");
    composite("OneModifier", "modifier=<Pen>/barrel1 binding=<Keyboard>/z")
        .assert_fires(ACT, "press z", &[])
        .assert_notes("nothing for its modifier");
}

#[test]
fn modifiers_gate_anything_analog_in_either_order() {
    composite("OneModifier", "modifier=<Gamepad>/leftShoulder binding=<Gamepad>/rightStick")
        .assert_value(ACT, "set pad.right_stick 1 0", &[0.0])
        .assert_value(ACT, "set pad.right_stick 1 0; press pad.left_bumper", &[1.0]);
}

#[test]
fn a_games_own_composite_is_noted() {
    composite("Spiral", "a=<Keyboard>/a").assert_notes("the composite `Spiral` of `<Keyboard>/a`");
}
