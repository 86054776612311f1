//! Cylinders, spheres and capsules are never missed, from any side and at any angle.

use glam::{Quat, Vec3};
use keyloom_motion::{ParryWorld, Pose, Shape, Solid, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FORWARD: [f32; 3] = [0.0, 0.0, -1.0];
const HALF_SIZE: [f32; 3] = [0.4, 0.12, 0.4];

fn hull(yaw: f32, pitch: f32, roll: f32) -> Shape {
    Shape::Cuboid { half_size: HALF_SIZE, rotation: Pose { yaw, pitch, roll, ..Pose::default() }.rotation() }
}

/// The least of a convex function, by ternary search.
fn least(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..22 {
        let third = (high - low) / 3.0;
        if function(low + third) < function(high - third) { high -= third } else { low += third }
    }
    function(low)
}

/// The judge: the distance from a box's surface to an upright cylinder about the origin, found by search alone.
fn distance_to_cylinder(shape: Shape, center: Vec3, radius: f32, height: f32) -> f32 {
    let Shape::Cuboid { half_size, rotation } = shape else { unreachable!() };
    let axes = Vec3::AXES.map(|axis| Quat::from_array(rotation) * (axis * Vec3::from(half_size)));
    let to_cylinder =
        |point: Vec3| (point.x.hypot(point.z) - radius).max(0.0).hypot((point.y.abs() - height / 2.0).max(0.0));
    let to_face = |face: usize| {
        let middle = center + axes[face % 3] * if face < 3 { 1.0 } else { -1.0 };
        let at = |u: f64, v: f64| middle + axes[(face + 1) % 3] * u as f32 + axes[(face + 2) % 3] * v as f32;
        least(-1.0, 1.0, |u| least(-1.0, 1.0, |v| to_cylinder(at(u, v)).into())) as f32
    };
    (0..6).map(to_face).fold(f32::MAX, f32::min)
}

#[test]
fn every_head_on_sweep_of_a_box_hits() {
    let capsule = Solid::from_shape([0.0; 3], Shape::Capsule { radius: 1.0, half_segment: 1.0 });
    for solid in [Solid::cylinder([0.0; 3], 1.0, 4.0), Solid::sphere([0.0; 3], 1.0), capsule] {
        let world = ParryWorld::new([solid], []).unwrap();
        for yaw in 0..90 {
            for pitch in (0..90).step_by(7) {
                let hit = world.sweep(&hull(yaw as f32, pitch as f32, 0.0), [0.0, 0.0, 5.0], FORWARD, 10.0);
                assert!(hit.is_some_and(|hit| (3.4..3.89).contains(&hit.distance)), "{hit:?} at {yaw}, {pitch}");
            }
        }
    }
}

#[test]
fn rays_meet_sides_caps_and_rims_exactly() {
    let capsule = Solid::from_shape([0.0; 3], Shape::Capsule { radius: 5.0, half_segment: 2.0 });
    let cylinder = Solid::cylinder([0.0; 3], 5.0, 4.0);
    for (solid, origin, direction, expected) in [
        (cylinder, [3.0, 1.0, 900.0], FORWARD, Some((896.0, [0.6, 0.0, 0.8]))),
        (cylinder, [3.0, 9.0, 0.0], [0.0, -1.0, 0.0], Some((7.0, [0.0, 1.0, 0.0]))),
        (cylinder, [0.0, -6.0, 3.0], [0.0, 0.8, -0.6], Some((5.0, [0.0, -1.0, 0.0]))),
        (cylinder, [1.0, 1.0, 1.0], FORWARD, Some((0.0, [0.0, 0.0, 1.0]))),
        (cylinder, [0.0, 2.1, 9.0], FORWARD, None),
        (cylinder, [0.0, 0.0, -9.0], FORWARD, None),
        (capsule, [3.0, 1.0, 9.0], FORWARD, Some((5.0, [0.6, 0.0, 0.8]))),
        (capsule, [0.0, 5.0, 9.0], FORWARD, Some((5.0, [0.0, 0.6, 0.8]))),
        (capsule, [0.0, 7.1, 9.0], FORWARD, None),
    ] {
        let hit = ParryWorld::new([solid], []).unwrap().cast_ray(origin, direction, 1000.0);
        let rounded = |number: f32| (number * 1000.0).round() / 1000.0;
        assert_eq!(hit.map(|hit| (rounded(hit.distance), hit.normal.map(rounded))), expected, "from {origin:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_box_stops_just_where_it_touches_a_cylinder(
        radius in 0.05f32..3.0,
        height in 0.05f32..3.0,
        [yaw, pitch, roll, bearing] in prop::array::uniform4(-180f32..180.0),
        rise in -1.5f32..1.5,
        side in prop::array::uniform3(-0.5f32..0.5),
    ) {
        let world = ParryWorld::new([Solid::cylinder([0.0; 3], radius, height)], []).unwrap();
        let shape = hull(yaw, pitch, roll);
        let direction = Vec3::from(Pose { yaw: bearing, pitch: rise.to_degrees(), ..Pose::default() }.forward());
        let origin = Vec3::from(side) * Vec3::new(radius, height, radius) - direction * 9.0;
        let hit = world.sweep(&shape, origin.into(), direction.into(), 9.0).unwrap();

        let gap = |back: f32| distance_to_cylinder(shape, origin + direction * (hit.distance - back), radius, height);
        prop_assert!(gap(0.0) < 3.0e-4, "it stopped {} short", gap(0.0));
        prop_assert!(gap(0.002) > 0.0, "it went in");
    }
}
