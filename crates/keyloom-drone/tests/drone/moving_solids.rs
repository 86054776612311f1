//! Platforms, which the game moves once a frame, and other bodies.

use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Shape, Solid};

use crate::rig::*;

/// Flies from one whole second to another, over a platform that moves from the origin.
fn over_a_platform(rig: &mut Rig, [from, to]: [u32; 2], velocity: [f32; 3]) {
    for frame in from * rig.rate..to * rig.rate {
        let center = Vec3::new(0.0, -0.1, 0.0) + Vec3::from(velocity) * (frame + 1) as f32 / rig.rate as f32;
        let solids = [Solid::cuboid(center.into(), [40.0, 0.2, 40.0]).velocity(velocity)];
        rig.drone.update(Duration::from_secs(1) / rig.rate, &mut rig.intent, &rig.world.with_moving(&solids));
    }
}

#[test]
fn a_platform_carries_a_drone_that_has_landed() {
    for velocity in [[3.0, 0.0, 0.0], [0.0, 5.0, 1.0], [0.0, -5.0, 0.0]] {
        for rate in [20, 144] {
            let mut rig = Rig::new("", [0.0, 0.25, 0.0], []);
            rig.rate = rate;
            over_a_platform(&mut rig, [0, 1], [0.0; 3]);
            over_a_platform(&mut rig, [0, 2], velocity);
            near3(rig.position() - Vec3::from(velocity) * 2.0, [0.0, 0.25, 0.0], 0.002);
        }
    }
}

#[test]
fn landing_on_a_platform_and_leaving_it_are_the_same_at_any_frame_rate() {
    let [reference, others @ ..] = [240, 20, 30, 144].map(|rate| {
        let mut rig = Rig::new("", [0.0, 0.6, 0.0], []);
        rig.rate = rate;
        over_a_platform(&mut rig, [0, 3], [3.0, 0.0, 0.0]);
        rig.intent.movement = UP;
        over_a_platform(&mut rig, [3, 4], [3.0, 0.0, 0.0]);
        rig.position()
    });
    assert!(reference.x > 4.0 && reference.y > 2.0, "{reference}");
    for position in others {
        near3(position, reference.into(), 0.02);
    }
}

#[test]
fn another_body_stops_it() {
    let bystander = Solid::from_shape([0.0, 0.0, -3.0], Shape::Capsule { radius: 0.34, half_segment: 0.54 });
    let mut rig = Rig::in_the_open(HOVER);
    rig.intent.movement = FORWARD;
    rig.drone.update(Duration::from_secs(2), &mut rig.intent, &rig.world.with_moving(&[bystander]));
    near3(rig.position(), [0.0, 0.0, -2.26], 0.002);
}
