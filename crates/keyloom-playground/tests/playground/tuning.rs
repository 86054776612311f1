//! The pawns' settings files.

use crate::run::{FLAT_LEVEL, Folder, Frame, assert_near, last, play_in};

fn tuned(pawn: &str, settings: &str, script: &str) -> Frame {
    let folder = Folder::with(&[("own.toml", settings), ("level.toml", FLAT_LEVEL), ("in.script", script)]);
    last(&folder.frames(&format!("--pawn {pawn} --settings own.toml --level level.toml --script in.script"))).clone()
}

#[test]
fn a_file_tunes_the_pawn_that_you_start_as() {
    assert_near(tuned("drone", "speed = 4", "0ms press w\n3s end").level_speed(), 4.0, 0.01);
    assert_near(tuned("character", "walk_speed = 5", "0ms press w\n3s end").level_speed(), 5.0, 0.01);
    assert_near(tuned("drone", "speed = 4", "0ms press tab\n1s press w\n3s end").level_speed(), 3.0, 0.01);
}

#[test]
fn the_tilt_style_comes_from_the_file_the_option_or_a_key() {
    for (pawn, style, script, roll) in [
        ("drone", "tilt", "", 40.0),
        ("tilt-drone", "free", "", 40.0),
        ("drone", "free", "0ms press t\n", 40.0),
        ("tilt-drone", "free", "0ms press t\n", 0.0),
    ] {
        let settings = format!("style = '{style}'\ntilt_roll_angle = 40");
        assert_near(tuned(pawn, &settings, &format!("{script}0ms press d\n2s end")).roll, roll, 0.1);
    }
}

#[test]
fn the_tilt_drone_sinks_when_left_alone_as_its_help_says() {
    assert!(last(&play_in(FLAT_LEVEL, "--pawn tilt-drone", "2s end")).position[1] < 1.5);
    assert_eq!(tuned("tilt-drone", "gravity = 'never'", "2s end").position[1], 2.0);
    let output = Folder::with(&[]).run("--help");
    let unwrapped = Vec::from_iter(crate::run::text(&output.stdout).split_whitespace().map(str::to_owned)).join(" ");
    assert!(unwrapped.contains("With no input it sinks"));
}
