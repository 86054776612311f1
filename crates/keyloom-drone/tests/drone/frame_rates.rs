use std::time::Duration;

use glam::Vec3;
use keyloom_motion::Solid;

use crate::rig::*;

/// Where it is every sixth of a second, through steady turns, a flick, a roll, a wall and a landing.
fn path(settings: &str, rate: u32) -> Vec<Vec3> {
    let mut rig = Rig::new(settings, [0.0, 3.0, 0.0], [floor(), Solid::cuboid([14.0, 0.0, 0.0], [1.0, 40.0, 90.0])]);
    rig.rate = rate;
    let legs = [
        (FORWARD, 0.0, [90.0, 10.0], 0.0),
        ([1.0, 0.0, 0.5], -45.0, [0.0, 0.0], 0.0),
        ([1.0, 1.0, 0.0], 0.0, [0.0, 0.0], 0.5),
        ([0.3, -1.0, -1.0], 0.0, [-60.0, -20.0], 0.0),
        (IDLE, 0.0, [0.0, 0.0], 0.0),
    ];
    let mut path = Vec::new();
    for (movement, flick, turn_rate, roll) in legs {
        rig.look(flick, 0.0);
        (rig.intent.movement, rig.intent.roll) = (movement, roll);
        for frame in 1..=rate {
            rig.intent.look = turn_rate.map(|degrees: f32| degrees / rate as f32);
            rig.frame();
            path.extend((frame % (rate / 6) == 0).then(|| rig.position()));
        }
    }
    path
}

#[test]
fn the_path_is_the_same_at_any_frame_rate() {
    for settings in ["", "style = 'tilt'"] {
        let reference = path(settings, 240);
        for rate in [30, 60, 144] {
            let (mut travelled, mut last) = (0.0, Vec3::new(0.0, 3.0, 0.0));
            for (got, expected) in path(settings, rate).into_iter().zip(&reference) {
                travelled += std::mem::replace(&mut last, *expected).distance(*expected);
                assert!(got.distance(*expected) < travelled * 0.01, "{got} is not {expected} at {rate}");
            }
            assert!(travelled > 20.0);
        }
    }
}

#[test]
fn the_drawn_pose_moves_evenly_between_steps() {
    let mut rig = Rig::in_the_open("");
    rig.rate = 144;
    rig.fly(FORWARD, 4.0);
    for _ in 0..24 {
        let before = rig.position();
        rig.frame();
        near(before.distance(rig.position()), 10.0 / 144.0, 1e-4);
    }
}

#[test]
fn a_tap_of_no_length_still_nudges() {
    for rate in [30, 240, 1000] {
        let mut rig = Rig::in_the_open(HOVER);
        rig.rate = rate;
        rig.intent.movement = FORWARD;
        rig.intent.since(Duration::from_secs(1) / rate);
        near(rig.fly(IDLE, 2.0).position().z, -0.021, 0.002);
    }
}

#[test]
fn a_clone_replays_exactly() {
    let mut rig = Rig::new("", [0.0, 1.0, 0.0], [floor()]);
    let saved = rig.fly(FORWARD, 0.3).drone.clone();
    let first = rig.look(20.0, -30.0).fly(FORWARD, 1.0).drone.clone();
    rig.drone = saved;
    assert_eq!(rig.look(20.0, -30.0).fly(FORWARD, 1.0).drone, first);
}
