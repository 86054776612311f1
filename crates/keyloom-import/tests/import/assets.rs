use crate::package::Value::*;
use crate::package::{Properties, VERSIONS, package, redirector};
use crate::support::{Files, Imported, try_import_from};

type Step = (&'static str, Properties);

const LATEST: i32 = 1017;
const SWIZZLE: Step = ("InputModifierSwizzleAxis", vec![]);
const NEGATE: Step = ("InputModifierNegate", vec![]);

/// The asset `/Game/PATH`, as the file `Game/Content/PATH.uasset`.
fn file(version: i32, path: &str, class: &str, properties: Properties) -> (String, Vec<u8>) {
    (format!("Game/Content/{path}.uasset"), package(version, &format!("/Game/{path}"), class, &properties))
}

fn mapping(action: &'static str, key: &'static str, modifiers: &[Step], triggers: &[Step]) -> Properties {
    vec![
        ("Triggers", Objects(triggers.to_vec())),
        ("Modifiers", Objects(modifiers.to_vec())),
        ("Action", Asset(action)),
        ("Key", Structure(vec![("KeyName", Name(key))])),
    ]
}

fn context(version: i32, path: &str, mappings: Vec<Properties>) -> (String, Vec<u8>) {
    let list = vec![("Mappings", Structures(mappings))];
    let properties = if version >= LATEST { vec![("DefaultKeyMappings", Structure(list))] } else { list };
    file(version, path, "InputMappingContext", properties)
}

fn action(path: &str, value_type: &'static str) -> (String, Vec<u8>) {
    file(LATEST, path, "InputAction", vec![("ValueType", Enum(value_type))])
}

fn chord(action: &'static str) -> Step {
    ("InputTriggerChordAction", vec![("ChordAction", Asset(action))])
}

fn import(files: &Files) -> Imported {
    Imported(try_import_from(files, "Game").unwrap())
}

/// One action, `Act`, with one mapping.
fn one_mapping(value_type: &'static str, key: &'static str, modifiers: &[Step], triggers: &[Step]) -> Files {
    vec![action("Act", value_type), context(LATEST, "IMC", vec![mapping("/Game/Act", key, modifiers, triggers)])]
}

pub fn game(version: i32) -> Files {
    let dead_zone = ("InputModifierDeadZone", vec![("LowerThreshold", Float(0.25)), ("Type", Enum("Axial"))]);
    let flip_y = ("InputModifierNegate", vec![("bX", Bool(false)), ("bZ", Bool(false))]);
    let scalar = ("InputModifierScalar", vec![("Scalar", Vector([2.0, 3.0, 1.0]))]);
    let curve = ("InputModifierResponseCurveUser", vec![("ResponseX", Asset("/Game/Pedal"))]);
    let hold = ("InputTriggerHold", vec![("HoldTimeThreshold", Float(0.3)), ("bIsOneShot", Bool(true))]);
    let mut named = mapping("/Game/IA_Slot_1", "One", &[], &[]);
    named.push(("PlayerMappableKeySettings", Object("PlayerMappableKeySettings", vec![("Name", Name("Première"))])));
    let mappings = vec![
        mapping("/Game/IA_Move", "W", &[SWIZZLE], &[]),
        mapping("/Game/IA_Move", "S", &[SWIZZLE, NEGATE], &[]),
        mapping("/Game/IA_Move", "A", &[NEGATE], &[]),
        mapping("/Game/IA_Move", "D", &[], &[]),
        mapping("/Game/IA_Move", "Gamepad_Left2D", &[dead_zone], &[]),
        mapping("/Game/IA_Look", "Mouse2D", &[flip_y], &[]),
        mapping("/Game/IA_Look", "Gamepad_Right2D", &[scalar], &[]),
        named,
        mapping("/Game/IA_Boost", "Gamepad_RightTriggerAxis", &[curve], &[chord("/Game/IA_Slot_1")]),
        mapping("/Game/IA_Boost", "ValveIndex_Left_Grip_Force", &[], &[]),
    ];
    let action = |path, properties| file(version, path, "InputAction", properties);
    let keys = CurveKeys(vec![(0, 0.0, 0.0, 0.0), (0, 0.5, 0.1, 0.0), (0, 1.0, 1.0, 0.0)]);
    vec![
        context(version, "Input/IMC_Walk", mappings),
        action("IA_Move", vec![("ValueType", Enum("Axis2D")), ("ActionDescription", Text("Walk \"about\""))]),
        action("IA_Look", vec![("ValueType", Enum("Axis2D")), ("AccumulationBehavior", Enum("Cumulative"))]),
        action("IA_Slot_1", vec![("bConsumeInput", Bool(false)), ("bTriggerWhenPaused", Bool(true))]),
        action("IA_Boost", vec![("ValueType", Enum("Axis1D"))]),
        action("IA_Spare", vec![("Triggers", Objects(vec![hold]))]),
        file(version, "Pedal", "CurveFloat", vec![("FloatCurve", Structure(vec![("Keys", keys)]))]),
        file(version, "Art/IA_Move", "StaticMesh", vec![]),
    ]
}

#[test]
fn a_project_reads_as_if_written_by_hand_in_every_version() {
    let toml = import(&game(LATEST)).0.toml().to_owned();
    insta::assert_snapshot!(toml);
    for version in VERSIONS {
        assert_eq!(import(&game(version)).0.toml(), toml, "{version}");
    }
    import(&game(1018)).assert_notes("from after Unreal 5.6");
}

#[test]
fn values_are_unreals() {
    import(&game(LATEST))
        .assert_value("IA_Move", "press w; press a", &[-1.0, 1.0])
        .assert_value("IA_Move", "press s; press w", &[0.0, -1.0])
        .assert_value("IA_Move", "press d; press a", &[1.0, 0.0])
        .assert_value("IA_Move", "set pad.left_stick 0.2 0.625", &[0.0, 0.5])
        .assert_value("IA_Look", "move mouse.motion 100 100", &[7.0, -7.0])
        .assert_value("IA_Look", "set pad.right_stick 0.1 0.1", &[0.2, -0.3])
        .assert_value("IA_Boost", "set pad.right_trigger 0.75", &[0.0])
        .assert_value("IA_Boost", "set pad.right_trigger 0.75; press 1", &[0.55]);
}

#[test]
fn a_value_is_cut_to_its_type_at_every_step() {
    import(&one_mapping("Axis1D", "Gamepad_Left2D", &[("InputModifierDeadZone", vec![])], &[])).assert_value(
        "Act",
        "set pad.left_stick 0.1 0.9",
        &[0.0],
    );
    import(&one_mapping("Axis1D", "Gamepad_Left2D", &[SWIZZLE], &[])).assert_notes("leave nothing of it");
    let through_z = ("InputModifierSwizzleAxis", vec![("Order", Enum("XZY"))]);
    import(&one_mapping("Axis2D", "Gamepad_Left2D", &[through_z.clone(), through_z], &[])).assert_value(
        "Act",
        "set pad.left_stick 0.3 0.4",
        &[0.3, 0.0],
    );
}

#[test]
fn to_world_space_depends_on_the_type() {
    for (value_type, expected) in
        [("Axis1D", [0.3, 0.0, 0.0]), ("Axis2D", [0.4, 0.3, 0.0]), ("Axis3D", [0.0, 0.3, 0.4])]
    {
        import(&one_mapping(value_type, "Gamepad_Left2D", &[("InputModifierToWorldSpace", vec![])], &[])).assert_value(
            "Act",
            "set pad.left_stick 0.3 0.4",
            &expected,
        );
    }
}

#[test]
fn a_bool_is_on_at_anything_but_zero() {
    let scalar = ("InputModifierScalar", vec![("Scalar", Vector([0.1; 3]))]);
    import(&one_mapping("Boolean", "Gamepad_LeftX", &[], &[])).assert_fires("Act", "set pad.left_stick -0.05 0", &[0]);
    import(&one_mapping("Boolean", "E", &[scalar], &[])).assert_fires("Act", "press e", &[0]).assert_notes("skips it");
}

#[test]
fn triggers_keep_their_parameters() {
    let triggered = |class, properties| import(&one_mapping("Boolean", "E", &[], &[(class, properties)]));
    let pulse = vec![("Interval", Float(0.1)), ("bTriggerOnStart", Bool(false)), ("TriggerLimit", Int(2))];
    triggered("InputTriggerPulse", pulse).assert_fires("Act", "press e; wait 500", &[100, 200]);
    triggered("InputTriggerHoldAndRelease", vec![]).assert_fires("Act", "press e; wait 600; release e", &[600]);
    triggered("InputTriggerHold", vec![("bAffectedByTimeDilation", Bool(true))]).assert_fires(
        "Act",
        "time_scale 2; press e; wait 600",
        &[500],
    );
    let taps = vec![("RepeatDelay", Double(0.25)), ("NumberOfTapsWhichTriggerRepeat", Int(3))];
    triggered("InputTriggerRepeatedTap", taps).assert_has("count = 3, time = \"200ms\", gap = \"250ms\"");
    triggered("BP_Shake_C", vec![]).assert_notes("the trigger `BP_Shake_C`");
}

#[test]
fn a_combo_goes_on_its_action() {
    let step = |action, time| vec![("ComboStepAction", Asset(action)), ("TimeToPressKey", Float(time))];
    let steps = Structures(vec![step("/Game/Low", 9.0), step("/Game/Punch", 0.2)]);
    let mappings = vec![
        mapping("/Game/Low", "S", &[], &[]),
        mapping("/Game/Punch", "J", &[], &[]),
        mapping("/Game/Sweep", "J", &[], &[("InputTriggerCombo", vec![("ComboActions", steps)])]),
        mapping("/Game/Sweep", "K", &[], &[]),
    ];
    let mut files = Vec::from(["Low", "Punch", "Sweep"].map(|name| action(name, "Boolean")));
    files.push(context(LATEST, "IMC", mappings));
    import(&files)
        .assert_fires("Sweep", "press s; wait 150; press j", &[150])
        .assert_fires("Sweep", "press s; wait 250; press j", &[])
        .assert_fires("Sweep", "press k", &[0])
        .assert_notes("A step out of order");
}

#[test]
fn chords_that_wait_on_each_other_are_left_out() {
    let mappings = vec![
        mapping("/Game/A", "F1", &[], &[chord("/Game/B")]),
        mapping("/Game/B", "F2", &[], &[chord("/Game/A")]),
        mapping("/Game/B", "F3", &[], &[]),
    ];
    import(&vec![action("A", "Boolean"), action("B", "Boolean"), context(LATEST, "IMC", mappings)])
        .assert_fires("A", "press f3; press f1", &[0])
        .assert_notes("what waits for `A`");
}

#[test]
fn a_curve_keeps_its_shape() {
    let curved = |keys| {
        let curve = ("InputModifierResponseCurveUser", vec![("ResponseX", Asset("/Game/Curve"))]);
        let mut files = one_mapping("Axis2D", "Gamepad_Left2D", &[curve], &[]);
        files.push(file(1009, "Curve", "CurveFloat", vec![("FloatCurve", Structure(vec![("Keys", CurveKeys(keys))]))]));
        import(&files)
    };
    // Slopes of 0 and 2 make it x squared. The y axis has no curve, so it is zero.
    curved(vec![(2, 0.0, 0.0, 0.0), (2, 1.0, 1.0, 2.0)])
        .assert_value("Act", "set pad.left_stick 0.3 0.5", &[0.09, 0.0])
        .assert_value("Act", "set pad.left_stick -0.3 0", &[0.0]);
    curved(vec![(0, -1.0, -2.0, 0.0), (0, 1.0, 2.0, 0.0)]).assert_value("Act", "set pad.left_stick -0.3 0", &[-0.6]);
    curved(vec![(1, 0.0, 0.0, 0.0), (1, 0.5, 4.0, 0.0)])
        .assert_value("Act", "set pad.left_stick 0.49 0", &[0.0])
        .assert_value("Act", "set pad.left_stick 0.5 0", &[4.0]);
    curved(vec![(0, -1.0, 0.0, 0.0), (0, 1.0, 1.0, 0.0)])
        .assert_value("Act", "set pad.left_stick 0.5 0", &[0.75])
        .assert_notes("now gives 0 for 0")
        .assert_notes("negative side");
}

#[test]
fn assets_with_one_name_are_told_apart_by_their_folders() {
    let mappings = vec![mapping("/Game/Car/Go", "F1", &[], &[]), mapping("/Game/Old", "F2", &[], &[])];
    let moved = ("Game/Content/Old.uasset".to_owned(), redirector(LATEST, "/Game/Old", "/Game/Boat/Go"));
    import(&vec![action("Boat/Go", "Boolean"), action("Car/Go", "Axis1D"), moved, context(LATEST, "IMC", mappings)])
        .assert_has("\"Content/Car/Go\" = \"axis1d\"\n\"Content/Boat/Go\" = \"bool\"")
        .assert_has("\"Content/Car/Go\" = \"f1\"\n\"Content/Boat/Go\" = \"f2\"");
}

#[test]
fn a_context_by_itself_has_its_actions_guessed() {
    Imported(try_import_from(&game(LATEST), "Game/Content/Input/IMC_Walk.uasset").unwrap())
        .assert_value("IA_Move", "press s", &[0.0, -1.0])
        .assert_has("IA_Slot_1 = \"bool\"")
        .assert_notes("its type is a guess")
        .assert_notes("the curve `Pedal`");
}

#[test]
fn a_projects_own_mouse_settings_count() {
    let mut files = one_mapping("Axis1D", "MouseX", &[], &[]);
    let settings = "+AxisConfig=(AxisKeyName=MouseX,AxisProperties=(DeadZone=0,Sensitivity=0.5,bInvert=True))";
    files.push(("Game/Config/DefaultInput.ini".to_owned(), settings.into()));
    files.push(("Game/Saved/Cooked/Act.uasset".to_owned(), "not read".into()));
    import(&files).assert_value("Act", "move mouse.motion 10 0", &[-5.0]);
}
