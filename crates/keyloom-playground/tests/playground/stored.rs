//! Files as a release read or wrote them. Add files for what the formats gain, and never edit one.

use crate::run::{Folder, Frame, assert_near, last, text};

const LEVEL: &str = include_str!("level-1-moving.toml");
const SETTINGS: &str = "version = 1\nwalk_speed = 5\n\n[climbing]\nmarked_only = true\n";

fn play(level: &str, script: &str) -> Vec<Frame> {
    let folder = Folder::with(&[("level.toml", level), ("settings.toml", SETTINGS), ("in.script", script)]);
    folder.frames("--pawn character --level level.toml --settings settings.toml --script in.script")
}

#[test]
fn a_version_1_platform_waits_and_then_carries_the_character() {
    // Its leg is 5 m long, so it is under way from 1 s to 3 s.
    for (end, x, y) in [("900ms end", 0.0, 1.2), ("2s end", -2.0, 2.7), ("3900ms end", -4.0, 4.2)] {
        let position = last(&play(LEVEL, end)).position;
        assert_near(position[0], x, 0.1);
        assert_near(position[1], y, 0.1);
    }
}

#[test]
fn a_version_1_level_says_what_can_be_climbed() {
    for (x, is_climbable) in [(10, false), (20, true), (30, true), (40, true), (50, true)] {
        let level = LEVEL.replace("spawn = [0,", &format!("spawn = [{x},"));
        let frames = play(&level, "0ms press w\n700ms press c\n1500ms end");
        assert_eq!(last(&frames).mode.as_deref() == Some("climbing"), is_climbable, "at x = {x}");
    }
}

#[test]
fn a_version_1_recording_brings_its_pawn_its_files_and_its_overrides() {
    let recording = include_str!("recording-1.script");
    let folder = Folder::with(&[("level.toml", LEVEL), ("settings.toml", SETTINGS), ("in.script", recording)]);
    let output = folder.run("--headless --script in.script");
    assert!(output.status.success(), "{output:?}");

    // It walks backward on a rebound key, at the settings' speed, and is still on the level's platform.
    let end = Frame::parse(text(&output.stdout).lines().last().unwrap());
    assert_eq!(end.mode.as_deref(), Some("walking"));
    assert_near(end.velocity[2], 5.0, 0.01);
    assert_near(end.position[1], 1.2, 0.1);
}
