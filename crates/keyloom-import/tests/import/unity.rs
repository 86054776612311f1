use serde_json::{Value, json};

use crate::support::{Imported, UNITY, assert_refused, import, try_import};

pub const ACT: &str = "Map/Act";

/// An asset with one action, whose fields are `action`, and these bindings.
pub fn asset(mut action: Value, bindings: &[Value]) -> Imported {
    action["name"] = json!("Act");
    let mut bindings = bindings.to_vec();
    for binding in &mut bindings {
        binding["action"] = json!("Act");
    }
    import(json!({ "maps": [{ "name": "Map", "actions": [action], "bindings": bindings }] }).to_string())
}

fn processed(path: &str, processors: &str) -> Imported {
    asset(json!({ "type": "Value" }), &[json!({ "path": path, "processors": processors })])
}

fn button(path: &str, interactions: &str) -> Imported {
    asset(json!({ "type": "Button" }), &[json!({ "path": path, "interactions": interactions })])
}

#[test]
fn an_asset_reads_as_if_written_by_hand() {
    insta::assert_snapshot!(import(UNITY).0.toml());
}

#[test]
fn maps_have_their_own_actions_and_hide_nothing() {
    import(UNITY)
        .assert_value("Player/Move", "context add Player; context add Menu 9; set pad.left_stick 0.525 0", &[0.5])
        .assert_value("Player/Look", "context add Player; move mouse.motion 10 20", &[1.0, -2.0])
        .assert_fires("Menu/Move", "context add Menu; press escape", &[0])
        .assert_notes("`Menu/Hand`");
}

#[test]
fn paths_name_the_same_controls() {
    let paths = [
        ("<Keyboard>/leftArrow", "left"),
        ("/keyboard/LEFTWINDOWS", "left_meta"),
        ("<Keyboard>/rightCommand", "right_meta"),
        ("<Keyboard>/altGr", "right_alt"),
        ("<Keyboard>/numpadPeriod", "numpad_decimal"),
        ("<Keyboard>/numpad7", "numpad_7"),
        ("<Keyboard>/quote", "quote"),
        ("<Keyboard>/equals", "equal"),
        ("<Keyboard>/contextMenu", "context_menu"),
        ("<Keyboard>/OEM1", "intl_backslash"),
        ("<Keyboard>/#(Ü)", "char:ü"),
        ("<Keyboard>/#(/)", "char:/"),
        ("<Mouse>/backButton", "mouse.back"),
        ("<Mouse>/scroll/down", "mouse.wheel_down"),
        ("<DualShockGamepad>/triangle", "pad.north"),
        ("<Gamepad>/{Menu}", "pad.start"),
        ("<Gamepad>/dpad/left", "pad.dpad.left"),
        ("<Joystick>/button3", "pad.button_2"),
    ];
    for (path, ours) in paths {
        button(path, "").assert_has(&format!("\"Map/Act\" = \"{ours}\"\n"));
    }
    for path in ["<Pen>/tip", "<HID::Some Gamepad>/button2", "<Keyboard>/anyKey", "<Gamepad>/leftStick/z"] {
        button(path, "").assert_notes(path).assert_has("\"Map/Act\" = []");
    }
}

#[test]
fn a_stick_has_a_radial_dead_zone_and_its_axes_their_own() {
    processed("<Gamepad>/leftStick", "").assert_value(ACT, "set pad.left_stick 0.315 0.42", &[0.3, 0.4]);
    processed("<Gamepad>/leftStick/x", "").assert_value(ACT, "set pad.left_stick 0.1 0.9", &[0.0]);
    processed("<Gamepad>/leftStick/down", "").assert_value(ACT, "set pad.left_stick 0 -0.525", &[0.5]);
    processed("<Mouse>/delta/left", "").assert_value(ACT, "move mouse.motion -4 1", &[4.0]).assert_value(
        ACT,
        "move mouse.motion 4 1",
        &[0.0],
    );
}

#[test]
fn processors_give_unitys_values() {
    let trigger = |processors, level: f32, expected: f32| {
        let step = format!("set pad.left_trigger {level}");
        processed("<Gamepad>/leftTrigger", processors).assert_value(ACT, &step, &[expected]);
    };
    trigger("scale(FACTOR=4);Invert", 0.5, -2.0);
    trigger("Clamp(max=0.25)", 0.5, 0.25);
    trigger("AxisDeadzone", 0.525, 0.5);
    trigger("AxisDeadzone(min=0.5,max=0)", 0.7125, 0.5);
    trigger("Normalize(max=0.5)", 0.25, 0.5);
    trigger("Normalize(min=0.2,max=0.6)", 0.3, 0.25);
    trigger("Normalize(min=0,max=1,zero=0.5)", 0.25, -0.5);
    trigger("ScaleVector2(x=9,y=9)", 0.5, 0.5);
    processed("<Mouse>/delta", "NormalizeVector2").assert_value(ACT, "move mouse.motion 0.03 0.04", &[0.6, 0.8]);
    processed("<Gamepad>/leftStick", "StickDeadzone(min=0.25,max=0.75)").assert_value(
        ACT,
        "set pad.left_stick 0 0.625",
        &[0.0, 0.75],
    );
}

#[test]
fn processors_that_cannot_be_kept_are_noted() {
    let trigger = |processors| processed("<Gamepad>/leftTrigger", processors);
    trigger("Wobble(amount=2)").assert_notes("the processor `Wobble(amount=2)`");
    trigger("Scale(factor=0,5)").assert_notes("`Scale(factor=0,5)`");
    trigger("Clamp(min=0.2,max=0.8)").assert_notes("widened to include 0");
    trigger("AxisDeadzone(min=0.9,max=0.1)").assert_notes("A dead zone must start");
    trigger("Normalize").assert_notes("Its range is empty");
}

#[test]
fn interactions_fire_when_unitys_do() {
    let held_for = |time: u32| format!("press e; wait {time}; release e");
    let key = |interactions| button("<Keyboard>/e", interactions);
    key("Press").assert_fires(ACT, &held_for(100), &[0]);
    key("Press(behavior=1)").assert_fires(ACT, &held_for(100), &[100]);
    key("press(behavior=2)").assert_fires(ACT, &held_for(100), &[0, 100]);
    key("Hold(duration=0)").assert_fires(ACT, &held_for(900), &[400]);
    key("Tap").assert_fires(ACT, &held_for(190), &[190]).assert_fires(ACT, &held_for(210), &[]);
    key("SlowTap").assert_fires(ACT, &held_for(490), &[]).assert_fires(ACT, &held_for(510), &[510]);
    key("MultiTap").assert_fires(ACT, &format!("{0}; wait 700; {0}", held_for(100)), &[900]);
    key("Sector(directions=1)").assert_notes("the interaction `Sector(directions=1)`");
}

#[test]
fn a_press_point_is_measured_before_the_processors() {
    button("<Gamepad>/leftTrigger", "Hold(pressPoint=0.2)").assert_fires(
        ACT,
        "set pad.left_trigger 0.3; wait 500",
        &[400],
    );
    let scaled = json!({ "path": "<Gamepad>/leftTrigger", "processors": "Scale(factor=10)", "interactions": "Press" });
    for action_type in ["Value", "Button"] {
        asset(json!({ "type": action_type }), std::slice::from_ref(&scaled)).assert_fires(
            ACT,
            "set pad.left_trigger 0.4; wait 50; set pad.left_trigger 0.6",
            &[50],
        );
    }
}

#[test]
fn a_button_that_is_bound_to_an_axis_keeps_its_value_and_press_point() {
    button("<Gamepad>/leftStick/x", "")
        .assert_value(ACT, "set pad.left_stick -0.725 0", &[-0.75])
        .assert_fires(ACT, "set pad.left_stick 0.4 0", &[])
        .assert_notes("In Unity this is a Button");
}

#[test]
fn the_older_forms_of_the_file_are_read() {
    let action = json!({ "name": "Map/Act", "expectedControlLayout": "Button", "bindings": [{ "path": "<Gamepad>/leftTrigger" }] });
    import(json!({ "actions": [action] }).to_string()).assert_has("\"Map/Act\" = \"bool\"");
}

#[test]
fn bindings_with_no_owner_are_noted() {
    let bindings =
        json!([{ "path": "<Keyboard>/a", "isPartOfComposite": true }, { "path": "<Keyboard>/b", "action": "Gone" }]);
    let map = json!({ "name": "Map", "actions": [{ "name": "Act" }, { "name": "ACT" }], "bindings": bindings });
    import(json!({ "maps": [map] }).to_string())
        .assert_notes("the part `<Keyboard>/a`")
        .assert_notes("The map has no action `Gone`")
        .assert_notes("a second action named `ACT`");
}

#[test]
fn a_damaged_asset_is_refused_at_its_place() {
    assert_refused(try_import("{\n \"maps\": [{"), "source:2:11: the file ends in the middle of its JSON");
    assert_refused(try_import("{\"maps\": [{\"actions\": []}]}"), "source:1:25: missing field `name`");
    assert_refused(try_import("{\"maps\": [7]}"), "source:1:11: invalid type: integer `7`, expected an action map");
    assert_refused(try_import("{\"name\": \"a package\"}"), "so it is not Unity's .inputactions");
    assert_refused(try_import("{\"maps\": []}"), "this Unity asset has no actions");
    assert_refused(try_import(format!("{{\"deep\": {}", "[".repeat(100_000))), "in the middle of its JSON");
    let action = json!({ "name": "Map/Act", "processors": "Invert,".repeat(13) });
    let refusal = "`Map/Act`: beyond the limit of 12 processors or interactions in a list";
    assert_refused(try_import(json!({ "actions": [action] }).to_string()), refusal);
}
