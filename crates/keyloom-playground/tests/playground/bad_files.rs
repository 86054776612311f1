//! Mistakes in files and on the command line.

use crate::run::{Folder, last, text};

#[track_caller]
fn assert_refused(flag: &str, contents: &str, parts: [&str; 2]) {
    let output = Folder::with(&[("bad", contents)]).run(&format!("--headless {flag} bad"));
    let errors = text(&output.stderr);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""), "{errors}");
    assert!(parts.iter().all(|part| errors.contains(part)), "no {parts:?} in {errors}");
}

#[test]
fn a_bad_level_is_refused_with_its_place_and_cause() {
    for (level, parts) in [
        ("spawn = [0, 2]", ["bad:1:9", "three numbers"]),
        ("spawn = [0, nan, 0]", ["bad:1:9", "NaN"]),
        ("spawn = [0, 2, 0", ["bad:1:17", "]"]),
        ("[[box]]\ncentre = [0, 0, 0]", ["bad:2:1", "`center`"]),
        ("\n[[box]]\ncenter = [0, 0, 0]", ["bad:2:1", "`size`"]),
        ("[[water]]\ncenter = [0, 0, 0]\nsize = [1, 0, 1]", ["bad:3:8", "every side"]),
        ("[[water]]\ncenter = [0, 0, 0]\nsize = [1, 1e-9, 1]", ["bad:3:8", "every side"]),
        ("[[box]]\ncolor = \"빨강\"", ["bad:2:9", "#ff8800"]),
        ("[[patrol]]\nroute = []", ["bad:2:9", "at least one"]),
    ] {
        assert_refused("--level", level, parts);
    }
}

#[test]
fn levels_and_settings_teach_as_mappings_do() {
    for (flag, contents, parts) in [
        ("--level", "[[box]]\ncolor = \u{201c}#ff8800\u{201d}", ["bad:2:9", "curly quote"]),
        ("--level", "spawn =\u{a0}[0, 2, 0]", ["bad:1:8", "space"]),
        ("--level", "spawn = [0, 2, 0]\nrespawn_below = -2,5", ["bad:2:17", "`-2.5`"]),
        ("--level", "spawn = [0, 2,5, 0]", ["bad:1:9", "`2.5`"]),
        ("--level", "version = 2", ["bad:1:11", "is version 2"]),
        ("--level", "[[platfrom]]", ["bad:1:3", "did you mean `platform`"]),
        ("--level", "[[platform]]\nwait = -1", ["bad:2:8", "0 or more"]),
        ("--settings", "speed = 3\nstyle = \u{2018}tilt\u{2019}", ["bad:2:9", "curly quote"]),
        ("--settings", "speed = 3\nacceleration = 3,5", ["bad:2:16", "`3.5`"]),
        ("--settings", "gravity = always", ["bad:1:11", "quotes"]),
        ("--settings", "style = 'Tilt'", ["bad:1:9", "did you mean `tilt`"]),
        ("--settings", "speed = '3'", ["bad:1:9", "a number, with no quotes"]),
        ("--settings", "sped = 3", ["bad:1:1", "did you mean `speed`"]),
        ("--settings", "[camera]\nlength = -1", ["bad:2:10", "from 0 to 1000"]),
        ("--settings", "tilt_roll_angle = 90", ["bad:1:19", "from 0 to 89"]),
        ("--pawn character --settings", "radius = 0.5\nheight = 0.9", ["bad:2:1", "twice `radius`"]),
    ] {
        assert_refused(flag, contents, parts);
    }
}

#[test]
fn a_level_or_settings_may_state_their_version() {
    let folder =
        Folder::with(&[("in.script", "10ms end"), ("level", "version = 1\nspawn = [7, 2, 0]"), ("own", "version = 1")]);
    assert_eq!(last(&folder.frames("--level level --settings own --script in.script")).position[0], 7.0);
}

#[test]
fn a_bad_mapping_or_script_is_refused_with_its_place_and_cause() {
    assert_refused("--mapping", "actions.move = \"axis3d\"\ncontexts.a.bindings.move = \"spcae\"", ["bad:2:", "space"]);
    assert_refused("--mapping", "actions.move = \"axis2d\"", ["bad:1:", "axis3d"]);
    assert_refused("--mapping", "[actions]\nmove = \"axis3d\"\nroll = \"bool\"", ["bad:3:", "axis1d"]);
    assert_refused("--script", "0ms press w\n5ms prss s", ["bad:2:5", "press"]);
}

#[test]
fn a_missing_file_is_status_1_and_a_bad_command_line_is_2() {
    let folder = Folder::with(&[]);
    for flag in ["--level", "--settings", "--mapping", "--script", "--overrides", "--record"] {
        let output = folder.run(&format!("--headless {flag} missing/file"));
        assert!(output.status.code() == Some(1) && text(&output.stderr).contains("missing/file"), "{output:?}");
    }
    for arguments in ["--fps 0", "--fps fast", "--pawn tank", "--wobble"] {
        assert_eq!(folder.run(&format!("--headless {arguments}")).status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn a_level_saved_by_notepad_works() {
    let folder = Folder::with(&[("in.script", "10ms end")]);
    let utf16 = "\u{feff}# 레벨\r\nspawn = [7, 2, 0]\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(folder.path("level.toml"), utf16.collect::<Vec<_>>()).unwrap();
    assert_eq!(last(&folder.frames("--level level.toml --script in.script")).position[0], 7.0);
}
