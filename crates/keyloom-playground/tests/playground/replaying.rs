//! A recording brings along how it was made.

use crate::run::{FLAT_LEVEL, Folder, Frame, text};

const OVERRIDES: &str = "[[rebind]]\ncontext = 'character'\naction = 'move'\nfrom = 'w'\nto = 'i'\n";

/// Records `take/out` with every option that bears on a flight.
fn recorded() -> (Folder, Vec<Frame>) {
    let folder = Folder::with(&[
        ("in", "0ms press i\n1s end"),
        ("take/level", FLAT_LEVEL),
        ("mapping", keyloom_character::MAPPING),
        ("settings", "walk_speed = 5"),
        ("keys", OVERRIDES),
    ]);
    let files = "--level take/level --mapping mapping --settings settings --overrides keys";
    let frames = folder.frames(&format!("--pawn character {files} --script in --record take/out"));
    assert!(frames.last().unwrap().level_speed() > 4.9);
    (folder, frames)
}

fn notes(folder: &Folder, arguments: &str) -> String {
    let output = folder.run(&format!("--headless {arguments}"));
    assert!(output.status.success(), "{output:?}");
    text(&output.stderr).lines().filter(|line| line.starts_with("note:")).collect()
}

#[test]
fn a_replay_needs_no_options_even_after_its_folder_is_renamed() {
    let (folder, frames) = recorded();
    std::fs::rename(folder.path("take"), folder.path("kept")).unwrap();
    assert_eq!(folder.frames("--script kept/out"), frames);
    assert_eq!(notes(&folder, "--script kept/out"), "");
}

#[test]
fn a_replay_that_is_set_up_differently_says_so() {
    let (folder, _) = recorded();
    assert!(notes(&folder, "--script take/out --pawn drone").contains("--pawn character"));
    folder.frames("--pawn character --script in --record plain");
    assert!(notes(&folder, "--script plain --overrides keys").contains("--overrides"));
    folder.write("settings", "walk_speed = 6");
    assert!(notes(&folder, "--script take/out").contains("--settings"));
    std::fs::remove_file(folder.path("take/level")).unwrap();
    assert!(notes(&folder, "--script take/out").contains("level, which is not there"));
}

#[test]
fn a_recording_that_only_names_its_overrides_gets_them() {
    let script = "# Replay this with --overrides \"old.overrides.toml\".\n0ms press i\n2s end";
    let folder = Folder::with(&[("old", script), ("old.overrides.toml", OVERRIDES)]);
    assert!(folder.frames("--pawn character --script old").last().unwrap().level_speed() > 2.9);
}
