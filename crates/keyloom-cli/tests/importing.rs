//! `keyloom import`: where its output goes, and what it refuses. The translations are tested in `keyloom-import`.

mod common;

use std::fs;

use common::{Folder, Validator};

const SOURCE: &str = "[/Script/Engine.InputSettings]
+ActionMappings=(ActionName=\"Jump\",Key=SpaceBar)
+ActionMappings=(ActionName=\"Jump\",Key=Vive_Left_Trigger_Click)
+AxisMappings=(AxisName=\"Look\",Scale=2,Key=Gamepad_RightY)
";

#[test]
fn the_mapping_goes_to_standard_output_and_the_notes_to_standard_error() {
    let run = Folder::with(&[("any.txt", SOURCE)]).run("import any.txt");
    assert_eq!(run.status, 0);
    let note = "note: Jump: Left out: `Vive_Left_Trigger_Click`. Keyloom has no such input.";
    assert_eq!(run.stderr, format!("{note}\nimported 2 actions in 1 context, with 1 note\n"));
    Validator::new().validate(&run.stdout).unwrap();
    assert_eq!(Folder::with(&[("map.toml", &run.stdout)]).run("check map.toml").output(), "map.toml: ok\n");
}

#[test]
fn a_file_is_overwritten_only_when_asked() {
    let folder = Folder::with(&[("in.ini", SOURCE), ("old.toml", "mine")]);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    let printed = folder.run("import in.ini").stdout;

    assert_eq!(folder.run("import in.ini -o new.toml").stdout, "");
    assert_eq!(read("new.toml"), printed);
    folder.run("import in.ini -o old.toml").assert_refused(1, &["old.toml", "exists already", "--force"]);
    assert_eq!(read("old.toml"), "mine");
    assert_eq!(folder.run("import in.ini -o old.toml --force").status, 0);
    assert_eq!(read("old.toml"), printed);

    folder.run("import in.ini -o ./in.ini --force").assert_refused(1, &["the file being imported"]);
    assert_eq!(read("in.ini"), SOURCE);
    folder.run("import in.ini -o no/such.toml").assert_refused(1, &["its folder does not exist"]);
    folder.run("import in.ini -o .").assert_refused(1, &["it is a folder"]);
    folder.run("import in.ini --force").assert_refused(2, &["--output"]);
}

#[test]
fn a_bad_source_writes_nothing() {
    let folder = Folder::with(&[("cut.ini", &SOURCE[..60]), ("old.toml", "mine")]);
    folder.run("import cut.ini -o old.toml --force").assert_refused(1, &["error: cut.ini:2:30: expected"]);
    assert_eq!(fs::read_to_string(folder.path("old.toml")).unwrap(), "mine");
}
