//! What all the drawings share.

use glam::{Affine3A, Quat, Vec3};
use keyloom_motion::Pose;

pub const CARBON: u32 = 0x2b303a;
pub const IVORY: u32 = 0xf4f2ec;

pub fn place(pose: Pose) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_array(pose.rotation()), pose.position.into())
}

pub fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(Vec3::new(x, y, z))
}
