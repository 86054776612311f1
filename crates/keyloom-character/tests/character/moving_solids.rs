//! Platforms, which the game moves once a frame, and other bodies.

use std::time::Duration;

use glam::Vec3;
use keyloom_character::Mode;
use keyloom_motion::{Solid, World};

use crate::rig::*;

const RATES: [u32; 4] = [20, 30, 144, 240];

/// Plays from one time to another, with a solid that is given by the time.
fn ride(rig: &mut Rig, [from, to]: [f32; 2], solid: impl Fn(f32) -> Solid) {
    let rate = rig.rate as f32;
    for frame in (from * rate).round() as u32..(to * rate).round() as u32 {
        let solids = [solid((frame + 1) as f32 / rate)];
        let world = rig.world.with_moving(&solids);
        rig.character.update(Duration::from_secs(1) / rig.rate, &mut rig.intent, &world);
        rig.events.extend(rig.character.events());
        let body = rig.character.body();
        assert!(world.overlap(&body.shape(), body.position()).is_none_or(|overlap| overlap.depth < 0.003));
    }
}

fn platform(velocity: [f32; 3]) -> impl Fn(f32) -> Solid {
    move |seconds| {
        let center = Vec3::new(0.0, -0.1, 0.0) + Vec3::from(velocity) * seconds;
        Solid::cuboid(center.into(), [8.0, 0.2, 8.0]).velocity(velocity)
    }
}

/// Standing on a platform at the origin, in a level of these solids.
fn aboard(rate: u32, x: f32, solids: &[Solid]) -> Rig {
    let mut rig = Rig::new("", [x, STANDING, 0.0], solids.to_vec(), &[]);
    rig.rate = rate;
    rig.character.update(Duration::ZERO, &mut rig.intent, &rig.world.with_moving(&[platform([0.0; 3])(0.0)]));
    rig
}

#[test]
fn a_platform_carries_it_in_any_direction_at_any_speed_and_frame_rate() {
    for velocity in [[2.0, 0.0, -1.0], [0.0, 3.0, 0.0], [0.0, -20.0, 0.0], [30.0, 40.0, 0.0]] {
        for rate in RATES {
            let mut rig = aboard(rate, 0.0, &[]);
            ride(&mut rig, [0.0, 2.0], platform(velocity));
            near3(rig.position() - Vec3::from(velocity) * 2.0, [0.0, STANDING, 0.0], 0.003);
            assert_eq!(rig.events, []);
        }
    }
}

#[test]
fn it_walks_on_a_platform_as_on_the_ground() {
    let walked = Rig::on_floor().go(FORWARD, 1.0).position();
    for rate in RATES {
        let mut rig = aboard(rate, 0.0, &[]);
        rig.intent.movement = FORWARD;
        ride(&mut rig, [0.0, 1.0], platform([4.0, 1.0, 0.0]));
        near3(rig.position() - walked, [4.0, 1.0, 0.0], 0.002);
    }
}

#[test]
fn a_jump_inside_a_frame_comes_down_on_the_same_spot() {
    for rate in RATES {
        let mut rig = aboard(rate, 0.0, &[]);
        rig.intent.since(Duration::from_secs(1) / rate / 2).jump = true;
        ride(&mut rig, [0.0, 2.0], platform([5.0, 0.0, 0.0]));
        assert_eq!(rig.modes(), ["falling", "walking"]);
        near3(rig.position(), [10.0, STANDING, 0.0], 0.003);
    }
}

#[test]
fn a_jump_from_a_rising_lift_keeps_the_lifts_speed() {
    let mut rig = aboard(60, 0.0, &[]);
    rig.intent.jump = true;
    ride(&mut rig, [0.0, 0.4], platform([0.0, 6.0, 0.0]));
    near(rig.feet() - 2.4, 0.895, 0.01);
}

#[test]
fn a_turntable_takes_it_round_and_turns_it() {
    for rate in RATES {
        let mut rig = aboard(rate, 3.0, &[]);
        ride(&mut rig, [0.0, 5.0], |seconds| platform([0.0; 3])(0.0).yaw(90.0 * seconds).spin(90.0));
        near3(rig.position(), [0.0, STANDING, 3.0], 0.003);
        near(rig.yaw(), 90.0, 0.05);
        near(rig.character.camera_mount().yaw, 90.0, 0.05);
    }
}

#[test]
fn a_wall_holds_it_back_until_the_platform_has_gone() {
    let mut rig = aboard(20, 0.0, &[between([1.0, 0.1, -9.0], [1.01, 9.0, 9.0])]);
    ride(&mut rig, [0.0, 0.3], platform([10.0, 0.0, 0.0]));
    near3(rig.position(), [0.66, STANDING, 0.0], 0.002);
    ride(&mut rig, [0.3, 0.7], platform([10.0, 0.0, 0.0]));
    assert!(rig.mode() == Mode::Falling && rig.position().x < 0.67);
}

#[test]
fn a_moving_wall_carries_a_climber_who_can_still_pull_up() {
    let velocity = [2.0, 0.5, -1.0];
    let wall = |seconds: f32| {
        let center = Vec3::new(0.0, 0.0, -5.36) + Vec3::from(velocity) * seconds;
        Solid::cuboid(center.into(), [10.0, 4.0, 10.0]).velocity(velocity)
    };
    let mut rig = Rig::in_the_air();
    rig.intent.climb = true;
    ride(&mut rig, [0.0, 0.5], wall);
    let held = rig.position();
    ride(&mut rig, [0.5, 1.5], wall);
    near3(rig.position() - held, velocity, 0.01);
    rig.intent.movement = FORWARD;
    ride(&mut rig, [1.5, 4.0], wall);
    assert_eq!(rig.mode(), Mode::Walking);
    near(rig.feet(), 4.0, 0.01);
}

#[test]
fn two_characters_who_walk_at_each_other_stop_touching() {
    let mut rigs = [0.0, -4.0].map(|z| Rig::new("", [0.0, STANDING, z], [floor()], &[]));
    rigs[0].intent.movement = FORWARD;
    rigs[1].intent.movement = BACK;
    for turn in 0..240 {
        let bodies =
            rigs.each_ref().map(|rig| Solid::from_shape(rig.character.body().position(), rig.character.body().shape()));
        let Rig { character, intent, world, .. } = &mut rigs[turn % 2];
        character.update(Duration::from_secs(1) / 60, intent, &world.with_moving(&bodies).without(turn % 2));
    }
    near(rigs[0].position().z - rigs[1].position().z, 0.68, 0.002);
}
