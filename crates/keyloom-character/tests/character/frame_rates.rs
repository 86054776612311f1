use std::time::Duration;

use glam::Vec3;
use keyloom_character::CharacterIntent;
use keyloom_motion::Water;

use crate::rig::*;

type Leg = (fn(&mut CharacterIntent), [f32; 3], f32);

/// Where it is every sixth of a second, with a request, a movement and a rate of turn for each second.
fn path(rate: u32) -> (Vec<Vec3>, Vec<&'static str>) {
    let legs: [Leg; 11] = [
        (|_| {}, FORWARD, 0.0),
        (|intent| intent.climb = true, FORWARD, 0.0),
        (|_| {}, FORWARD, 0.0),
        (|intent| intent.dash = true, FORWARD, 90.0),
        (|intent| intent.roll = true, RIGHT, 0.0),
        (|intent| intent.jump = true, FORWARD, -120.0),
        (|intent| intent.fly = true, FORWARD, 0.0),
        (|intent| (intent.fly, intent.jump) = (true, false), IDLE, 30.0),
        (|_| {}, FORWARD, 0.0),
        (|_| {}, FORWARD, 0.0),
        (|_| {}, FORWARD, 45.0),
    ];
    let solids = [floor(), block(1.0, 0.3), block(2.5, 2.5)];
    let mut rig = Rig::new("", [0.0, STANDING, 0.0], solids, &[Water::new([0.0, 3.0, -30.0], [90.0, 4.0, 30.0])]);
    let mut path = Vec::new();
    for (request, movement, turn_rate) in legs {
        request(&mut rig.intent);
        rig.intent.movement = movement;
        for frame in 1..=rate {
            rig.intent.look = [turn_rate / rate as f32, 0.0];
            rig.update(Duration::from_secs(1) / rate);
            path.extend((frame % (rate / 6) == 0).then(|| rig.position()));
        }
    }
    (path, rig.modes())
}

#[test]
fn the_path_is_the_same_at_any_frame_rate() {
    let (reference, modes) = path(240);
    assert!(
        ["climbing", "walking", "falling", "flying", "swimming"].iter().all(|mode| modes.contains(mode)),
        "{modes:?}"
    );
    for rate in [30, 60, 144] {
        let (path, same_modes) = path(rate);
        let (mut travelled, mut last) = (0.0, Vec3::Y * STANDING);
        for (got, expected) in path.into_iter().zip(&reference) {
            travelled += std::mem::replace(&mut last, *expected).distance(*expected);
            assert!(got.distance(*expected) < travelled * 0.01, "{got} is not {expected} at {rate}");
        }
        assert_eq!(same_modes, modes);
    }
}

#[test]
fn taps_of_no_length_still_nudge_and_jump() {
    for rate in [30, 240] {
        let mut rig = Rig::on_floor();
        rig.rate = rate;
        (rig.intent.movement, rig.intent.jump) = (FORWARD, true);
        rig.intent.since(Duration::from_secs(1)).jump = false;
        near(rig.go(IDLE, 1.0).highest_feet(), 0.9, 0.002);
        assert!(rig.position().z < -0.01);
    }
}
