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

#[test]
fn only_what_the_level_marks_can_be_climbed_and_a_jump_leaves_it() {
    let climb = "0ms press w\n500ms press c\n2s release w\n2s press space\n2200ms end";
    assert!(!has_mode(&from(38.0, 3.5, climb), "climbing"));
    let frames = from(-16.0, -21.5, climb);
    assert!(has_mode(&frames, "climbing") && last(&frames).velocity[2] > 3.0, "{:?}", last(&frames));

    let unmarked = format!("{FLAT_LEVEL}[[tower]]\ncenter = [0, 5, -3]\nradius = 2.3\nheight = 10");
    assert!(has_mode(&play_in(&unmarked, "--pawn character", climb), "climbing"));
}

#[test]
fn the_tunnel_takes_a_crouch() {
    assert!(last(&from(-6.75, 0.0, "0ms press w\n4s end")).position[2] > -1.5);
    assert!(last(&from(-6.75, 0.0, "0ms press w\n0ms press left_ctrl\n4s end")).position[2] < -5.0);
}

#[test]
fn the_platform_takes_the_character_to_the_top_of_the_tower() {
    let level = LEVEL.replacen("spawn = [0, 2, 0]", "spawn = [22, 1.3, -17]", 1);
    let frames = play_in(&level, "--pawn character", "11s press a\n12s release a\n15s end");
    assert_stands_at(&frames, 9.0);
}

#[test]
fn a_platform_that_comes_down_on_the_character_leaves_it_on_top() {
    let level =
        format!("{FLAT_LEVEL}[[platform]]\nroute = [[0, 4, 0], [0, 0.15, 0]]\nsize = [4, 0.3, 4]\nspeed = 3\nwait = 2");
    assert_stands_at(&play_in(&level, "--pawn character", "5s end"), 0.3);
}

#[test]
fn meetings_rides_and_hazards_give_the_same_path_at_any_frame_rate() {
    let level = format!(
        "{FLAT_LEVEL}[[platform]]\nroute = [[0, 0.1, 0], [3, 1, -2]]\nsize = [4, 0.2, 4]\nspeed = 2\n\
         [[patrol]]\nroute = [[2, 1, -9], [2, 1, 0]]\n\
         [[launch_pad]]\ncenter = [2, 0, -11]\nradius = 3\nvelocity = [0, 5, -4]\n\
         [[sweeper]]\ncenter = [2, 0.9, -18]\nradius = 4\nspeed = 100\ndamage = 5"
    );
    let script = "1013ms press w\n1511ms press space\n1600ms release space\n8s end";
    let end = |fps: u32| last(&play_in(&level, &format!("--pawn character --fps {fps}"), script)).clone();
    let reference = end(240);
    assert!(reference.health < Some(100.0), "{reference:?}");
    for frame in [20, 60, 144].map(end) {
        (0..3).for_each(|axis| assert_near(frame.position[axis], reference.position[axis], 0.02));
    }
}
