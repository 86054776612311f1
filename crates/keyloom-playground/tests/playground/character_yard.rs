//! The character in the bundled level, and swapping pawns.

use crate::run::{FLAT_LEVEL, Frame, assert_near, last, play, play_in};

const LEVEL: &str = include_str!("../../assets/level.toml");
const HALF_HEIGHT: f32 = 0.88;

/// Starts in the bundled level at that place on the ground.
fn from(x: f32, z: f32, script: &str) -> Vec<Frame> {
    play_in(&LEVEL.replacen("spawn = [0, 2, 0]", &format!("spawn = [{x}, 0.9, {z}]"), 1), "--pawn character", script)
}

fn has_mode(frames: &[Frame], mode: &str) -> bool {
    frames.iter().any(|frame| frame.mode.as_deref() == Some(mode))
}

#[track_caller]
fn assert_stands_at(frames: &[Frame], height: f32) {
    assert!(last(frames).grounded, "{:?}", last(frames));
    assert_near(last(frames).position[1] - HALF_HEIGHT, height, 0.05);
}

#[test]
fn the_stairs_and_the_gentle_ramps_lead_to_the_terrace_and_the_steep_one_does_not() {
    for (x, height) in [(-10.75, 2.4), (-14.25, 2.4), (-17.75, 2.4), (-21.25, 0.0)] {
        assert_stands_at(&from(x, -3.0, "0ms press w\n3400ms end"), height);
    }
}

#[test]
fn the_pool_can_be_swum_across_and_left() {
    let frames = from(12.0, -2.0, "0ms press w\n6s end");
    assert!(has_mode(&frames, "swimming") && last(&frames).position[2] < -14.0, "{:?}", last(&frames));
    assert!(last(&frames).grounded);
}

#[test]
fn the_wall_and_the_round_tower_can_be_climbed_to_the_top() {
    for (x, z, height, seconds) in [(-16.0, -21.5, 6.0, 5.0), (19.0, -23.5, 9.0, 7.0)] {
        let frames = from(x, z, &format!("0ms press w\n500ms press c\n{seconds}s release w\n8s end"));
        assert!(has_mode(&frames, "climbing"));
        assert_stands_at(&frames, height);
    }
}

#[test]
fn the_launch_pad_throws_the_character_onto_the_wall() {
    assert_stands_at(&from(-7.0, -18.0, "3s end"), 6.0);
}

#[test]
fn the_sweeper_hurts_and_knocks_back_unless_it_is_rolled_through() {
    let level = format!("{FLAT_LEVEL}[[sweeper]]\ncenter = [0, 0.9, -4]\nradius = 3\nspeed = 0\ndamage = 20");
    let walked = play_in(&level, "--pawn character", "500ms press w\n2s end");
    assert_eq!(last(&walked).health, Some(80.0));
    assert!(last(&walked).velocity[2] > 3.0, "{:?}", last(&walked));
    let rolled = play_in(&level, "--pawn character", "500ms press w\n1400ms press left_alt\n2500ms end");
    assert_eq!(last(&rolled).health, Some(100.0));
    assert!(last(&rolled).position[2] < -5.0, "{:?}", last(&rolled));
}

#[test]
fn a_swap_hands_held_keys_to_the_new_pawn_and_leaves_nothing_stuck() {
    let script = "0ms press w\n0ms press left_shift\n1s press tab\n1100ms release tab\n1500ms release left_shift\n\
                  2s release w\n2500ms press tab\n3s end";
    let frames = play("--pawn character", script);
    let (dashing, flying, back) = (&frames[59], &frames[118], last(&frames));
    assert_eq!((dashing.state.as_deref(), flying.state.as_deref()), (Some("dash"), None));
    assert!(flying.level_speed() > 5.0, "{flying:?}");
    assert_eq!((back.state.as_deref(), back.level_speed()), (Some("idle"), 0.0));
    assert_near(back.position[2], dashing.position[2], 0.7);
}

#[test]
fn a_climber_hangs_on_through_a_swap_and_can_then_let_go() {
    let script = "0ms press w\n500ms press c\n600ms release c\n2s release w\n2s press tab\n2100ms release tab\n\
                  2500ms press tab\n3s press c\n4500ms end";
    let frames = from(-16.0, -21.5, script);
    assert_eq!((frames[140].mode.as_deref(), frames[170].mode.as_deref()), (None, Some("climbing")));
    assert_stands_at(&frames, 0.0);
}

#[test]
fn a_version_1_level_opens() {
    assert_stands_at(&play_in(include_str!("level-1.toml"), "--pawn character", "1s end"), 2.0);
}
