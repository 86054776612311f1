//! The drone, the flags and the printed frames.

use crate::run::{FLAT_LEVEL, Folder, assert_near, last, play, play_in, text};

const ARROWS: &str = "actions.move = \"axis3d\"\n[contexts.flying]\nactive = true\nbindings.move = [\"up\", \"p\"]\n";

#[test]
fn a_frame_has_the_documented_fields_in_order() {
    let folder = Folder::with(&[("in.script", "0ms press space\n100ms end")]);
    let output = folder.run("--headless --script in.script --fps 20");
    let lines: Vec<_> = text(&output.stdout).lines().collect();
    assert_eq!((lines.len(), text(&output.stderr)), (2, ""));
    assert!(lines[0].starts_with(r#"{"time_ms":50.0,"position":[0.0,2.0"#), "{}", lines[0]);
    assert!(lines[1].ends_with(r#",0.0],"yaw":0.0,"pitch":0.0,"roll":0.0,"grounded":false}"#), "{}", lines[1]);
}

#[test]
fn the_path_is_the_same_at_any_frame_rate() {
    let script = "0ms press w\n500ms move mouse.motion 300 100\n1s press d\n2s end";
    let [slow, fast] = [30, 240].map(|fps| last(&play_in(FLAT_LEVEL, &format!("--fps {fps}"), script)).clone());
    assert_near(slow.yaw, 30.0, 1e-3);
    assert_near(slow.pitch, 10.0, 1e-3);
    (0..3).for_each(|axis| assert_near(slow.position[axis], fast.position[axis], 0.17));
    assert!(slow.position[0] > 5.0 && slow.position[2] < -5.0, "{slow:?}");
}

#[test]
fn the_tilt_drone_leans_and_keeps_its_height() {
    let frames = play_in(FLAT_LEVEL, "--pawn tilt-drone", "0ms press w\n2s end");
    assert_near(last(&frames).pitch, -25.0, 0.1);
    assert_near(last(&frames).position[1], 2.0, 1e-3);
}

#[test]
fn a_box_with_a_positive_pitch_rises_toward_minus_z() {
    let level = "spawn = [0, 1, 0]\n[[box]]\ncenter = [0, -0.5, 0]\nsize = [50, 1, 50]\npitch = 20";
    let position = last(&play_in(level, "--pawn character", "0ms press w\n2s end")).position;
    assert_near(position[1] - 0.9, -position[2] * 20_f32.to_radians().tan(), 0.1);
    assert!(position[2] < -4.0, "{position:?}");
}

#[test]
fn a_mapping_may_leave_out_actions_and_take_the_playgrounds_keys() {
    let folder = Folder::with(&[("arrows.toml", ARROWS), ("in.script", "0ms press p\n1s end")]);
    assert!(last(&folder.frames("--mapping arrows.toml --script in.script")).level_speed() > 9.0);
}

#[test]
fn nothing_moves_during_a_pause() {
    let frames = play("", "0ms press w\n500ms press p\n550ms release p\n1500ms press p\n2s end");
    assert_eq!(frames[35].position, frames[85].position);
    assert!(last(&frames).level_speed() > 9.0);
}

#[test]
fn saved_controls_are_ignored_unless_they_are_named() {
    let saved = "config/keyloom-playground/player1.toml";
    let overrides = "[[rebind]]\ncontext = \"drone\"\naction = \"move\"\nfrom = \"w\"\nto = \"i\"\n";
    let folder = Folder::with(&[(saved, overrides), ("in.script", "0ms press i\n1s end")]);
    assert_eq!(last(&folder.frames("--script in.script")).level_speed(), 0.0);
    assert!(last(&folder.frames(&format!("--script in.script --overrides {saved}"))).level_speed() > 9.0);

    let recorded = folder.frames(&format!("--script in.script --overrides {saved} --record out.script"));
    assert_eq!(folder.frames("--script out.script --overrides out.script.overrides.toml"), recorded);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_flies_the_bundled_script() {
    let output = Folder::with(&[]).run("");
    assert!(output.status.success() && text(&output.stderr).contains("no display"), "{output:?}");
    let end = crate::run::Frame::parse(text(&output.stdout).lines().last().unwrap());
    assert!(end.position[2] < -41.0, "{end:?}");
}
