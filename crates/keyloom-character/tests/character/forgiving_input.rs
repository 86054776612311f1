//! Input that is a little early, a little late, or not meant at all.

use std::time::Duration;

use keyloom_character::{Launch, Mode, OnRootMotion};

use crate::rig::*;

const FORGIVING: &str = "coyote_time = 0.1\njump_buffer = 0.1";

fn wait(rig: &mut Rig, millis: u64) -> &mut Rig {
    rig.update(Duration::from_millis(millis));
    rig
}

/// In the first step of a fall off a ledge.
fn off_a_ledge(settings: &str) -> Rig {
    let mut rig = Rig::new(settings, [0.0, STANDING, 0.0], [between([-9.0, -1.0, 9.0], [9.0, 0.0, -1.0])], &[]);
    rig.intent.movement = FORWARD;
    while rig.mode() == Mode::Walking {
        wait(&mut rig, 1);
    }
    rig
}

#[test]
fn a_jump_just_after_a_ledge_works_at_full_strength_only_with_coyote_time() {
    for (settings, late, jumps) in
        [("", 20, false), (FORGIVING, 20, true), (FORGIVING, 90, true), (FORGIVING, 120, false)]
    {
        let mut rig = off_a_ledge(settings);
        let rise = wait(&mut rig, late).jump().velocity().y;
        assert!(if jumps { (rise - 4.2).abs() < 1e-4 } else { rise < 0.0 }, "{rise} after {late} ms");
    }
}

#[test]
fn coyote_time_gives_no_second_jump_and_none_after_a_launch() {
    let mut rig = off_a_ledge(FORGIVING);
    near(wait(rig.jump(), 50).jump().velocity().y, 3.71, 0.05);

    let mut rig = Rig::new(FORGIVING, [0.0, STANDING, 0.0], [floor()], &[]);
    near(wait(rig.jump(), 50).jump().velocity().y, 3.71, 0.05);

    let mut rig = off_a_ledge(FORGIVING);
    rig.character.launch([0.0, 1.0, 0.0], Launch::Set, OnRootMotion::Add);
    near(wait(&mut rig, 25).jump().velocity().y, 0.75, 0.05);
}

#[test]
fn a_jump_just_before_landing_happens_once_and_only_with_a_buffer() {
    // A jump lasts 857 ms.
    for (settings, early, jumps) in [("", 27, 1), (FORGIVING, 27, 2), (FORGIVING, 90, 2), (FORGIVING, 130, 1)] {
        let mut rig = Rig::new(settings, [0.0, STANDING, 0.0], [floor()], &[]);
        wait(rig.jump(), 857 - early).jump().go(IDLE, 3.0);
        assert_eq!(rig.modes(), ["falling", "walking"].repeat(jumps), "{early} ms early");
    }
}

#[test]
fn a_buffered_jump_waits_out_the_end_of_a_roll() {
    let mut rig = Rig::new(FORGIVING, [0.0, STANDING, 0.0], [floor()], &[]);
    assert_eq!(wait(rig.roll(), 650).jump().mode(), Mode::Walking);
    assert_eq!(wait(&mut rig, 60).mode(), Mode::Falling);
}

/// The way it rolls after these pushes of the stick, each as forward, right and milliseconds.
fn roll_after(pushes: &[(f32, f32, u64)]) -> f32 {
    let mut rig = Rig::on_floor();
    for &(forward, right, millis) in pushes {
        rig.intent.movement = [forward, right, 0.0];
        wait(&mut rig, millis);
    }
    rig.roll().yaw()
}

#[test]
fn a_stick_that_springs_back_does_not_turn_the_roll() {
    let push = (1.0, 0.0, 500);
    let rest = (0.0, 0.0, 300);
    for pushes in [
        &[push, (-0.2, 0.0, 10), rest][..],
        &[push, (-0.2, 0.0, 10)],
        &[push, (0.4, 0.0, 4), (0.02, 0.2, 4), (-0.5, 0.1, 12), (0.0, 0.0, 4), (0.2, 0.0, 12), (-0.16, 0.0, 12), rest],
        &[push, (0.5, 0.0, 75), (-0.2, 0.0, 20), rest],
    ] {
        near(roll_after(pushes), 0.0, 1e-3);
    }
}

#[test]
fn a_push_that_is_strong_or_lasts_or_follows_a_rest_does_turn_it() {
    let push = (1.0, 0.0, 500);
    for pushes in [&[push, (0.0, 1.0, 0)][..], &[push, (0.0, 0.2, 120)], &[push, (0.0, 0.0, 120), (0.0, 0.2, 0)]] {
        near(roll_after(pushes), 90.0, 1e-3);
    }
}
