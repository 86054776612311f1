//! `ParryWorld` answers with exact distances and normals.

use glam::Vec3;
use keyloom_motion::{ParryWorld, Pose, Shape, Solid, Water, World, push_out, slide};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const DOWN: [f32; 3] = [0.0, -1.0, 0.0];
const FORWARD: [f32; 3] = [0.0, 0.0, -1.0];
const CAPSULE: Shape = Shape::Capsule { radius: 0.5, half_segment: 0.5 };
const CUBE: Shape = Shape::Cuboid { half_size: [0.5; 3], rotation: [0.0, 0.0, 0.0, 1.0] };

fn world<const N: usize>(solids: [Solid; N]) -> ParryWorld {
    ParryWorld::new(solids, []).unwrap()
}

fn floor() -> Solid {
    Solid::cuboid([0.0, -0.5, 0.0], [2000.0, 1.0, 2000.0])
}

#[track_caller]
fn assert_near(got: [f32; 3], expected: [f32; 3]) {
    assert!(Vec3::from(got).abs_diff_eq(expected.into(), 1e-3), "{got:?} is not {expected:?}");
}

#[test]
fn a_huge_floor_has_an_exact_normal() {
    for (shape, distance) in [(CAPSULE, 2.0), (CUBE, 2.5)] {
        let hit = world([floor()]).sweep(&shape, [317.3, 3.0, -71.9], DOWN, 10.0).unwrap();
        assert_eq!((hit.distance, hit.normal), (distance, [0.0, 1.0, 0.0]));
    }
}

#[test]
fn the_nearest_solid_is_hit_and_named() {
    let world = world([-9.0, -3.0, -6.0].map(|z| Solid::cuboid([0.0, 0.0, z], [4.0, 4.0, 1.0])));
    let ray = world.cast_ray([0.0; 3], FORWARD, f32::INFINITY).unwrap();
    let sweep = world.sweep(&CAPSULE, [0.0; 3], FORWARD, f32::INFINITY).unwrap();
    assert_eq!((ray.solid, ray.distance, sweep.solid, sweep.distance), (1, 2.5, 1, 2.0));
    assert_eq!(world.cast_ray([0.0; 3], FORWARD, 2.4), None);
    assert_eq!(world.sweep(&CAPSULE, [0.0; 3], FORWARD, 1.9), None);
}

#[test]
fn positive_pitch_rises_toward_minus_z_and_yaw_turns_it_right() {
    let ramp = Solid::cuboid([0.0; 3], [10.0, 1.0, 10.0]).pitch(30.0);
    assert_near(world([ramp]).cast_ray([0.0, 9.0, 0.0], DOWN, 20.0).unwrap().normal, [0.0, 0.866, 0.5]);
    assert_near(world([ramp.yaw(90.0)]).cast_ray([0.0, 9.0, 0.0], DOWN, 20.0).unwrap().normal, [-0.5, 0.866, 0.0]);
}

#[test]
fn curved_solids_have_radial_normals() {
    for solid in [Solid::cylinder([0.0, 0.0, -10.0], 4.5, 8.0), Solid::sphere([0.0, 0.0, -10.0], 4.5)] {
        let hit = world([solid]).sweep(&CAPSULE, [3.0, 0.0, 0.0], FORWARD, 10.0).unwrap();
        assert_near(hit.normal, [0.6, 0.0, 0.8]);
        assert!((hit.distance - 6.0).abs() < 1e-3);
        let hit = world([solid]).sweep(&CUBE, [0.0; 3], FORWARD, 10.0).unwrap();
        assert!((hit.distance - 5.0).abs() < 1e-2);
    }
}

#[test]
fn a_bar_at_the_waist_stops_a_capsule() {
    let hit =
        world([Solid::cuboid([0.0, 0.2, -3.0], [4.0, 0.02, 1.0]).pitch(20.0)]).sweep(&CAPSULE, [0.0; 3], FORWARD, 9.0);
    assert_near(hit.unwrap().normal, [0.0, 0.0, 1.0]);
}

#[test]
fn a_touching_shape_may_leave_or_slide_but_not_enter() {
    let world = world([floor()]);
    let start = [0.0, 0.999, 0.0];
    assert_eq!(world.sweep(&CAPSULE, start, [0.0, 1.0, 0.0], 1.0), None);
    assert_eq!(world.sweep(&CAPSULE, start, FORWARD, 1.0), None);
    assert_eq!(world.sweep(&CAPSULE, start, DOWN, 1.0).unwrap().distance, 0.0);
}

#[test]
fn a_shape_is_pushed_out_the_short_way() {
    let world = world([Solid::cuboid([0.0; 3], [4.0, 10.0, 10.0])]);
    for shape in [CAPSULE, CUBE] {
        assert_near(push_out(&world, &shape, [1.0, 0.0, 0.0]).unwrap(), [2.5, 0.0, 0.0]);
        assert!(push_out(&world, &shape, [0.0; 3]).is_some_and(|free| free[0].abs() >= 2.5));
    }
}

#[test]
fn a_slide_follows_the_crease_between_two_surfaces() {
    let world = world([floor(), Solid::cuboid([1.5, 0.0, 0.0], [1.0, 9.0, 99.0])]);
    let moved = slide(&world, &CUBE, [0.0, 1.0, 0.0], [3.0, -3.0, -2.0], 1.0, |hit| hit.normal);
    assert_near(moved.position, [0.5, 0.5, -2.0]);
    assert_near(moved.velocity, [0.0, 0.0, -2.0]);
}

#[test]
fn stacked_water_has_one_surface() {
    let world = ParryWorld::new([], [1.0, 3.0].map(|y| Water::new([0.0, y, 0.0], [2.0; 3]))).unwrap();
    assert_eq!(world.water_surface([0.0, 0.5, 0.0]), Some(4.0));
    assert_eq!(world.water_surface([0.0, 4.5, 0.0]), None);
    assert_eq!(world.water_surface([1.5, 0.5, 0.0]), None);
    assert_eq!(world.sweep(&CAPSULE, [0.0; 3], DOWN, 1.0), None);
}

#[test]
fn a_bad_solid_is_named() {
    let error = ParryWorld::new([floor(), Solid::cuboid([0.0; 3], [1.0, -1.0, 1.0])], []).unwrap_err();
    assert_eq!(error.to_string(), "`solids[1].size` must be from 0.0001 to 1000000, but is -1");
    assert_eq!(ParryWorld::new([floor().yaw(f32::NAN)], []).unwrap_err().field(), "solids[0].yaw");
    assert_eq!(ParryWorld::new([], [Water::new([f32::NAN; 3], [1.0; 3])]).unwrap_err().field(), "water[0].center");
}

#[test]
fn a_query_with_bad_numbers_finds_nothing() {
    let world = world([floor(), Solid::cylinder([0.0; 3], 1.0, 1.0)]);
    assert_eq!(world.cast_ray([f32::NAN; 3], DOWN, 1.0), None);
    assert_eq!(world.sweep(&CUBE, [0.0; 3], [0.0; 3], 1.0), None);
    assert_eq!(world.sweep(&CUBE, [0.0; 3], DOWN, f32::NAN), None);
    assert_eq!(world.overlap(&Shape::sphere(f32::NAN), [0.0; 3]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// parry's own distance query is the independent judge.
    #[test]
    fn a_sweep_ends_touching_the_box(
        size in prop::array::uniform3(0.1f32..4.0),
        [yaw, pitch, own_yaw, own_pitch] in prop::array::uniform4(-180f32..180.0),
        is_capsule: bool,
    ) {
        use parry3d::{math, query, shape};
        let rotation = Pose { yaw: own_yaw, pitch: own_pitch, ..Pose::default() }.rotation();
        let body = if is_capsule { CAPSULE } else { Shape::Cuboid { half_size: [0.5; 3], rotation } };
        let hit = world([Solid::cuboid([0.0; 3], size).yaw(yaw).pitch(pitch)]).sweep(&body, [0.3, 0.2, 9.0], FORWARD, 9.0).unwrap();

        let turned = |rotation| math::Pose::from_rotation(glam::Quat::from_array(rotation));
        let solid = (turned(Pose { yaw, pitch, ..Pose::default() }.rotation()), shape::Cuboid::new(Vec3::from(size) / 2.0));
        let at = math::Pose::translation(0.3, 0.2, 9.0 - hit.distance + 0.01);
        let gap = if is_capsule {
            query::contact(&solid.0, &solid.1, &at, &shape::Capsule::new_y(0.5, 0.5), 1.0)
        } else {
            query::contact(&solid.0, &solid.1, &(at * turned(rotation)), &shape::Cuboid::new(Vec3::splat(0.5)), 1.0)
        };
        let gap = gap.unwrap().unwrap().dist;
        prop_assert!((0.0..0.011).contains(&gap), "a centimetre before the hit, the gap is {gap}");
    }
}
