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
fn a_bad_mapping_or_script_is_refused_with_its_place_and_cause() {
    assert_refused("--mapping", "actions.move = \"axis3d\"\ncontexts.a.bindings.move = \"spcae\"", ["bad:2:", "space"]);
    assert_refused("--mapping", "actions.move = \"axis2d\"", ["bad:1:", "axis3d"]);
    assert_refused("--mapping", "[actions]\nmove = \"axis3d\"\nroll = \"bool\"", ["bad:3:", "axis1d"]);
    assert_refused("--script", "0ms press w\n5ms prss s", ["bad:2:5", "press"]);
}

#[test]
fn a_missing_file_is_status_1_and_a_bad_command_line_is_2() {
    let folder = Folder::with(&[]);
    for flag in ["--level", "--mapping", "--script", "--overrides", "--record"] {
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
