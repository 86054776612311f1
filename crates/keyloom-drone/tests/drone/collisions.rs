use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Shape, Solid, World};
use proptest::prelude::*;

use crate::rig::*;
use crate::seeded::seeded;

fn wall() -> Solid {
    Solid::cuboid([0.0, 0.0, -5.01], [200.0, 200.0, 0.02])
}

#[test]
fn it_slides_along_a_wall_and_across_its_seams() {
    let panels = (-2..40).map(|x| Solid::cuboid([x as f32, 0.0, -1.5], [1.0, 9.0, 1.0]));
    let mut rig = Rig::new(HOVER, [0.0; 3], panels);
    near3(rig.fly([0.6, 0.8, 0.0], 3.0).velocity(), [8.0, 0.0, 0.0], 0.01);
    near3(rig.position(), [Rig::in_the_open(HOVER).fly([0.6, 0.8, 0.0], 3.0).position().x, 0.0, -0.6], 0.002);
}

#[test]
fn it_rests_in_a_corner() {
    let mut rig = Rig::new(HOVER, [0.0; 3], [wall(), wall().yaw(90.0)]);
    rig.drone.teleport(keyloom_motion::Pose::at([-3.0, 0.0, 0.0])).unwrap();
    near3(rig.fly([1.0, 1.0, 0.0], 3.0).position(), [-0.41, 0.0, -4.6], 0.002);
    near3(rig.velocity(), [0.0; 3], 0.001);
}

#[test]
fn a_long_frame_does_not_tunnel() {
    let mut rig = Rig::new("speed = 1000\nacceleration = 1000", [0.0; 3], [wall()]);
    rig.intent.movement = FORWARD;
    rig.update(Duration::from_secs(1));
    near(rig.position().z, -4.6, 0.002);
}

#[test]
fn turning_against_a_wall_pushes_it_clear() {
    let mut rig = Rig::new(HOVER, [0.0; 3], [wall()]);
    near(rig.fly(FORWARD, 2.0).look(45.0, 0.0).fly(IDLE, 0.1).position().z, -5.0 + 0.4 * 2f32.sqrt(), 0.002);
}

#[test]
fn rolling_in_a_slot_too_low_for_it_stays_in_the_slot() {
    let mut rig = Rig::new(HOVER, [0.0, 0.2, 0.0], [floor(), Solid::cuboid([0.0, 0.41, 0.0], [50.0, 0.02, 50.0])]);
    near(rig.roll(1.0, 3.0).position().y, 0.2, 0.09);
}

#[test]
fn it_gets_out_of_a_wall_that_it_starts_in() {
    let blocks = [-1.0, 1.0].map(|x| Solid::cuboid([x, 0.0, 0.0], [2.0, 6.0, 20.0]));
    let mut rig = Rig::new(HOVER, [0.1, 0.0, 0.0], blocks);
    assert_eq!(rig.fly(IDLE, 1.0).drone.velocity(), [0.0; 3]);
    assert_eq!(rig.world.overlap(&Shape::sphere(0.11), rig.pose().position), None);
}

fn solid() -> impl Strategy<Value = Solid> {
    let numbers = (prop::array::uniform3(-4f32..4.0), prop::array::uniform3(0.05f32..4.0), -90f32..90.0, -90f32..90.0);
    (numbers, 0..5).prop_map(|((center, size, yaw, pitch), kind)| match kind {
        0 => Solid::sphere(center, size[0] / 2.0),
        1 => Solid::cylinder(center, size[0] / 2.0, size[1]).pitch(pitch),
        _ => Solid::cuboid(center, size).yaw(yaw).pitch(pitch),
    })
}

/// A third of a second's movement, look to the right and up, and roll.
type Move = ([f32; 3], f32, f32, f32);

fn fly_clear_of(solids: Vec<Solid>, moves: &[Move]) -> Result<(), TestCaseError> {
    let mut rig = Rig::new("", [0.0; 3], solids);
    rig.rate = 120;
    rig.fly(IDLE, 0.5);
    for &(movement, right, up, roll) in moves {
        rig.look(right, up);
        (rig.intent.movement, rig.intent.roll) = (movement, roll);
        for _ in 0..40 {
            let before = rig.position();
            rig.frame();
            let (direction, distance) = (rig.position() - before).normalize_and_length();
            prop_assert!(rig.pose().is_finite() && Vec3::is_finite(rig.velocity()));
            prop_assert_eq!(rig.world.cast_ray(before.into(), direction.into(), distance), None);
            prop_assert_eq!(rig.world.overlap(&Shape::sphere(0.11), rig.pose().position), None);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(2, 48))]

    #[test]
    fn it_never_enters_or_crosses_a_solid(
        solids in prop::collection::vec(solid(), 12),
        moves in prop::collection::vec((prop::array::uniform3(-1f32..1.0), -90f32..90.0, -60f32..60.0, -1f32..1.0), 8),
    ) {
        fly_clear_of(solids, &moves)?;
    }
}

#[test]
fn a_turn_in_a_narrow_corner_does_not_push_it_through_an_edge() {
    let solids = vec![
        Solid::cuboid([-1.7154179, -0.9375569, -0.34441167], [3.8115687, 1.9908097, 2.6210606])
            .yaw(7.068116)
            .pitch(70.006905),
        Solid::cylinder([1.5076106, -0.6964539, -2.618999], 1.0491341, 1.8108447).pitch(-77.96399),
        Solid::cylinder([2.6298063, 0.8063993, 1.3134166], 1.4933028, 3.4131558).pitch(17.714233),
        Solid::cylinder([0.90326416, 1.2884021, -1.5120225], 1.6534413, 1.885042).pitch(-61.858383),
    ];
    let moves = [
        ([-0.61953443, 0.86281264, 0.3966171], -35.017933, 33.93596, -0.49796152),
        ([0.6515513, 0.09214624, -0.61812127], 4.1674595, 50.343056, -0.9955482),
        ([-0.66974175, 0.3869227, -0.7740704], 27.27504, 36.828915, 0.9100265),
        ([0.16413459, 0.2813855, 0.89182067], 46.098793, -56.98602, -0.9022583),
    ];
    fly_clear_of(solids, &moves).unwrap();
}

#[test]
fn starting_low_in_a_thick_wall_never_puts_it_under_the_floor() {
    let wall = Solid::cuboid([0.0, 1.5, 0.0], [10.0, 5.0, 10.0]);
    let mut rig = Rig::new(HOVER, [0.0, 0.5, 0.0], [floor(), wall]);
    near3(rig.fly(IDLE, 1.0).position(), [0.0, 4.12, 0.0], 0.01);
}
