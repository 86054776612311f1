//! Random closed rooms. The drone's tests and the character's use them too.

use glam::Vec3;
use keyloom_motion::{ParryWorld, Pose, Shape, Solid, World};
use proptest::prelude::*;

const HALF_ROOM: f32 = 6.0;

/// Six walls round the origin, a centimetre thick.
fn walls(turned: Pose) -> impl Iterator<Item = Solid> {
    (0..6).map(move |wall| {
        let outward = Vec3::AXES[wall % 3] * if wall < 3 { 1.0 } else { -1.0 };
        let center = glam::Quat::from_array(turned.rotation()) * outward * HALF_ROOM;
        let size = Vec3::splat(3.0 * HALF_ROOM) * (1.0 - outward.abs()) + outward.abs() * 0.01;
        Solid::cuboid(center.into(), size.into()).yaw(turned.yaw).pitch(turned.pitch)
    })
}

fn obstacle() -> impl Strategy<Value = Solid> {
    let numbers = (prop::array::uniform3(-6f32..6.0), prop::array::uniform3(0.02f32..5.0), -90f32..90.0, -90f32..90.0);
    (numbers, 0..6).prop_map(|((center, size, yaw, pitch), kind)| match kind {
        0 => Solid::sphere(center, size[0] / 2.0),
        1 => Solid::from_shape(center, Shape::Capsule { radius: size[0] / 4.0, half_segment: size[1] / 2.0 })
            .pitch(pitch),
        2 => Solid::cylinder(center, size[0] / 2.0, size[1]),
        3 => Solid::cylinder(center, size[0] / 2.0, size[1]).yaw(yaw).pitch(pitch),
        _ => Solid::cuboid(center, size).yaw(yaw).pitch(pitch),
    })
}

/// The solids of a closed room that is clear at the origin.
pub fn room() -> impl Strategy<Value = Vec<Solid>> {
    let tilt = prop_oneof![Just(0f32), -50f32..50.0];
    (prop::collection::vec(obstacle(), 30), -45f32..45.0, tilt).prop_map(|(mut solids, yaw, pitch)| {
        solids.retain(|&solid| ParryWorld::new([solid], []).unwrap().overlap(&Shape::sphere(1.0), [0.0; 3]).is_none());
        solids.extend(walls(Pose { yaw, pitch, ..Pose::default() }));
        solids
    })
}

/// Whether `point` is in the room, whose walls are the last six solids.
pub fn is_inside(solids: &[Solid], point: [f32; 3]) -> bool {
    let (direction, distance) = Vec3::from(point).normalize_and_length();
    let walls = ParryWorld::new(solids[solids.len() - 6..].to_vec(), []).unwrap();
    walls.cast_ray([0.0; 3], direction.into(), distance).is_none()
}
