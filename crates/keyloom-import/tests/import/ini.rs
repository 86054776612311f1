use keyloom_import::{Import, ImportError};

use crate::support::{INI, Imported, assert_refused, import, try_import};

fn try_settings(lines: &[&str]) -> Result<Import, ImportError> {
    try_import(format!("[/Script/Engine.InputSettings]\n{}\n", lines.join("\n")))
}

fn settings(lines: &[&str]) -> Imported {
    Imported(try_settings(lines).unwrap())
}

#[test]
fn a_project_reads_as_if_written_by_hand() {
    insta::assert_snapshot!(import(INI).0.toml());
}

#[test]
fn an_axis_is_the_sum_of_its_keys() {
    import(INI)
        .assert_value("Forward", "press w; press up; set pad.left_stick 0 0.625", &[2.5])
        .assert_value("Forward", "press w; press down", &[0.0])
        .assert_value("Forward", "set pad.left_stick 0.9 0.2", &[0.0]);
}

#[test]
fn a_key_goes_through_its_axis_config() {
    // Up is -0.55; past the dead zone -0.5; squared -0.25; doubled and inverted 0.5.
    import(INI).assert_value("Look Up/Down", "set pad.right_stick 0 0.55", &[0.5]).assert_value(
        "Look Up/Down",
        "move mouse.motion 0 100",
        &[-7.0],
    );
}

#[test]
fn the_engines_axis_config_can_be_removed() {
    let axes = ["+AxisMappings=(AxisName=A,Key=Gamepad_LeftX)", "+AxisMappings=(AxisName=B,Key=MouseX)"];
    let removal = "-AxisConfig=(AxisKeyName=\"MouseX\",AxisProperties=(DeadZone=0.f,Exponent=1.f,Sensitivity=0.07f))";
    settings(&[axes[0], axes[1], removal]).assert_value("A", "set pad.left_stick 0.1 0", &[0.0]).assert_value(
        "B",
        "move mouse.motion 3 0",
        &[3.0],
    );
    settings(&[axes[0], "!AxisConfig=ClearArray"]).assert_value("A", "set pad.left_stick 0.1 0", &[0.1]);
}

#[test]
fn each_prefix_edits_the_list() {
    settings(&[
        "+ActionMappings=(ActionName=\"Cleared\",Key=F1)",
        "!ActionMappings=ClearArray",
        "+ActionMappings=(ActionName=\"Use\",Key=F2)",
        "+ActionMappings=(Key=F2,ActionName=\"use\")",
        ".ActionMappings=(ActionName=\"Use\",Key=F3)",
        "ActionMappings=(ActionName=\"USE\",Key=F4)",
        "-ActionMappings=(ActionName=\"Use\",Key=F2)",
        ";+ActionMappings=(ActionName=\"Use\",Key=F5)",
    ])
    .assert_has("[actions]\nUse = \"bool\"\n\n")
    .assert_has("Use = [\"f3\", \"f4\"]");
}

#[test]
fn case_spacing_and_continued_lines_do_not_matter() {
    let text = "[/script/engine.inputsettings]\n +actionmappings = ( actionname = \"Go\" , \\\\\n BALT=true, key = SPACEBAR ) ; go";
    import(text).assert_has("Go = \"alt+space\"");
}

#[test]
fn mouse_settings_are_noted_only_when_they_are_on() {
    let mouse = "+AxisMappings=(AxisName=A,Key=MouseX)";
    assert_eq!(settings(&[mouse]).0.notes().len(), 2);
    assert_eq!(settings(&[mouse, "bEnableMouseSmoothing=\"False\"", "bEnableFOVScaling = false"]).0.notes().len(), 0);
}

#[test]
fn keys_have_the_meaning_that_unreal_gives_them() {
    let keys = [
        ("Z", "char:z"),
        ("Quote", "char:\\\""),
        ("Apostrophe", "char:'"),
        ("Underscore", "char:_"),
        ("E_AccentAigu", "char:é"),
        ("NumPadFive", "numpad_5"),
        ("Gamepad_DPad_Up", "pad.dpad.up"),
        ("Virtual_Accept", "pad.south"),
        ("GenericUSBController_Button3", "pad.button_2"),
        ("LeftShift,bShift=True", "left_shift"),
        ("RightControl,bCtrl=True", "right_ctrl"),
    ];
    for (key, ours) in keys {
        settings(&[&format!("+ActionMappings=(ActionName=A,Key={key})")]).assert_has(&format!("\nA = \"{ours}\"\n"));
    }
    settings(&["+AxisMappings=(AxisName=A,Key=Gamepad_RightStick_Up,Scale=3)"]).assert_value(
        "A",
        "set pad.right_stick 0 0.7",
        &[3.0],
    );
}

#[test]
fn what_is_left_out_is_noted() {
    settings(&[
        "+ActionMappings=(ActionName=Turn,Key=MouseX)",
        "+ActionMappings=(ActionName=Turn,Key=AnyKey)",
        "+ActionMappings=(ActionName=Turn,Key=None)",
        "+AxisMappings=(AxisName=Turn,Key=F1,Scale=2)",
        "+AxisMappings=(AxisName=Turn,Key=F1,Scale=3)",
        "[/Script/Engine.PlayerInput]",
        "+ActionMappings=(ActionName=Stray,Key=F2)",
    ])
    .assert_notes("`MouseX`. An axis never presses an action")
    .assert_notes("Left out: `AnyKey`.")
    .assert_notes("`F1` again")
    .assert_notes("Renamed, since `Turn` is also an action")
    .assert_notes("from line 8")
    .assert_value("Turn (axis)", "press f1", &[2.0]);
}

#[test]
fn a_damaged_line_is_refused_at_its_place() {
    let refused = |line: &str, ending| assert_refused(try_settings(&[line]), ending);
    refused("+ActionMappings=(ActionName=\"Ju", "source:2:32: expected `\"`, but the line ends");
    refused("+ActionMappings=(ActionName=A,Key=F", "source:2:36: expected `,` or `)`, but the line ends");
    refused("+ActionMap", "source:2:11: expected `=`, but the line ends");
    refused("+ActionMappings=(Key=F)", "source:2:17: this has no `ActionName`");
    refused("+AxisMappings=(AxisName=A,Scale=fast)", "source:2:33: `Scale` must be a number, not `fast`");
    refused("+AxisMappings=(AxisName=A,Scale=0,5,Key=A)", "source:2:36: expected `=`, but found `,`");
    refused(&format!("+AxisConfig={}", "(a=".repeat(100_000)), "beyond the limit of 64 levels of nesting");
    refused("bEnableFOVScaling=True", "for Enhanced Input, import the project's folder");
}
