use crate::support::{GODOT, Imported, assert_refused, import, try_import};

/// A project with one action, `act`. Each event is written as `Key,"keycode":65`.
fn project(config_version: u8, dead_zone: f32, events: &[&str]) -> Imported {
    let events: Vec<_> = events.iter().map(|event| format!("Object(InputEvent{event})")).collect();
    let action = format!("{{\"deadzone\": {dead_zone}, \"events\": [{}]}}", events.join(", "));
    import(format!("config_version={config_version}\n[input]\nact={action}\n"))
}

#[track_caller]
fn assert_binding(config_version: u8, event: &str, expected: &str) {
    project(config_version, 0.5, &[event]).assert_has(&format!("\nact = \"{expected}\"\n"));
}

#[test]
fn a_project_reads_as_if_written_by_hand() {
    insta::assert_snapshot!(import(GODOT).0.toml());
}

#[test]
fn an_analog_action_carries_its_strength() {
    import(GODOT)
        .assert_value("walk_forward", "set pad.left_stick 0.7 0.6", &[0.5])
        .assert_value("walk_forward", "set pad.left_stick 0.9 0.15", &[0.0])
        .assert_value("walk_forward", "set pad.left_stick 0 -1", &[0.0])
        .assert_value("walk_forward", "press w; set pad.left_stick 0 0.6", &[1.0]);
    let trigger = r#"JoypadMotion,"axis":5,"axis_value":1.0"#;
    project(5, 0.0, &[trigger]).assert_value("act", "set pad.right_trigger 0.05", &[0.05]);
    project(5, 1.0, &[trigger]).assert_value("act", "set pad.right_trigger 1", &[1.0]);
}

#[test]
fn a_keycode_follows_the_layout_and_a_physical_one_stays() {
    assert_binding(5, r#"Key,"keycode":90,"physical_keycode":87"#, "char:z");
    assert_binding(5, r#"Key,"keycode":0,"physical_keycode":87,"key_label":90"#, "w");
    assert_binding(5, r#"Key,"key_label":1046"#, "char:ж");
    assert_binding(5, r#"Key,"keycode":43,"ctrl_pressed":true"#, "ctrl+char:+");
    assert_binding(5, r#"Key,"physical_keycode":96"#, "backquote");
    assert_binding(4, r#"Key,"scancode":0,"physical_scancode":65"#, "a");
}

#[test]
fn a_location_picks_a_side_of_a_physical_key_only() {
    assert_binding(5, r#"Key,"physical_keycode":4194325,"location":1"#, "left_shift");
    assert_binding(5, r#"Key,"physical_keycode":4194328,"location":2,"alt_pressed":true"#, "right_alt");
    assert_binding(5, r#"Key,"physical_keycode":4194326,"location":0"#, "ctrl");
    assert_binding(5, r#"Key,"keycode":4194325,"location":1"#, "shift");
}

#[test]
fn each_version_has_its_own_numbers() {
    assert_binding(5, r#"Key,"keycode":4194348"#, "f17");
    assert_binding(4, r#"Key,"scancode":16777260"#, "left_meta");
    assert_binding(5, r#"Key,"keycode":4194370"#, "context_menu");
    assert_binding(5, r#"Key,"keycode":4194447"#, "numpad_9");
    assert_binding(5, r#"JoypadButton,"button_index":9"#, "pad.left_bumper");
    assert_binding(4, r#"JoypadButton,"button_index":9"#, "pad.right_stick_press");
    assert_binding(5, r#"JoypadMotion,"axis":4,"axis_value":1.0"#, "pad.left_trigger");
    assert_binding(4, r#"JoypadMotion,"axis":6,"axis_value":1.0"#, "pad.left_trigger");
    assert_binding(5, r#"MouseButton,"button_index":9"#, "mouse.forward");
    assert_binding(4, r#"Key,"scancode":83,"control":true,"command":true"#, "primary+char:s");
    assert_binding(4, r#"Key,"scancode":83,"meta":true,"command":true"#, "primary+char:s");
}

#[test]
fn every_key_and_button_number_loads() {
    for (version, field, first_special, known) in [(4, "scancode", 1 << 24, 79), (5, "keycode", 1 << 22, 95)] {
        let keys: Vec<_> = (0..0x100).map(|number| format!("Key,\"{field}\":{}", first_special + number)).collect();
        let imported = project(version, 0.5, &keys.iter().map(String::as_str).collect::<Vec<_>>());
        let bindings = imported.0.toml().lines().filter(|line| line.starts_with("  \"")).count();
        assert!(bindings >= known, "{bindings}");
    }
}

#[test]
fn godot_3s_trigger_button_is_on_or_off() {
    project(4, 0.2, &[r#"JoypadButton,"button_index":7"#, r#"JoypadMotion,"axis":0,"axis_value":1.0"#])
        .assert_value("act", "set pad.right_trigger 0.4", &[0.0])
        .assert_value("act", "set pad.right_trigger 0.6", &[1.0]);
}

#[test]
fn leftovers_of_an_upgrade_are_pointed_out() {
    project(5, 0.5, &[r#"Key,"keycode":16777217"#, r#"JoypadButton,"button_index":11"#, r#"JoypadMotion,"axis":7"#])
        .assert_notes("Godot 3's number for `escape`")
        .assert_notes("Pad button 11 may be left over from Godot 3, where it was `pad.start`")
        .assert_notes("Godot 3's number for `pad.right_trigger`")
        .assert_has("act = \"pad.dpad.up\"");
}

#[test]
fn what_differs_is_noted() {
    let events = [r#"JoypadButton,"device":1"#, r#"MIDI,"pitch":60"#, "Key", r#"Key,"keycode":83"#];
    project(5, 0.5, &[&events[..], &[r#"Key,"keycode":83,"ctrl_pressed":true"#]].concat())
        .assert_notes("only pad 1")
        .assert_notes("`InputEventMIDI`")
        .assert_notes("a key event with no key")
        .assert_notes("where Godot fires them too: `char:s`");
}

#[test]
fn older_and_newer_notations_are_read() {
    import("config_version=3\n[input]\nact=[ Object(InputEventKey,\"scancode\":32)\n ]").assert_has("act = \"space\"");
    let settings = "config_version=5\n[a]\n# why\nb=&\"name\"\nc=Dictionary[int, String]({ 1: ^\"path\" })\nd=-inf\n";
    let action = "[input]\n\"\\u00e9\\ud83d\\ude00\"={\"events\": Array[InputEvent]([null, Object(InputEventKey,\"keycode\":32),])}";
    import(format!("{settings}{action}")).assert_has("\"é😀\" = \"space\"");
}

#[test]
fn a_damaged_project_is_refused_at_its_place() {
    let refused =
        |input: &str, ending| assert_refused(try_import(format!("config_version=5\n[input]\n{input}")), ending);
    refused("a={\n\"events\": [", "source:4:12: expected a value, but the file ends");
    refused("a={\"events\": [] \"deadzone\": 1}", "source:3:17: expected `,` or `}`, but found `\"`");
    refused("a={\"events", "source:3:4: this quote is never closed");
    refused("a={\"events\": 3}", "source:3:14: `a`: `events` must be a list");
    refused(
        "a=[Object(InputEventKey,\"keycode\":\"A\")]",
        "source:3:35: `keycode` must be a number, `true` or `false`",
    );
    refused(&format!("a={}", "[".repeat(100_000)), "source:3:68: beyond the limit of 64 levels of nesting");
    refused("", "it has no `[input]` settings");
    assert_refused(try_import("config_version=6"), "Godot 3 has 3 or 4, and Godot 4 has 5");
}
