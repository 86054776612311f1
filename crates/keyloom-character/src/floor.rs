//! What a character can stand on.

use glam::Vec3;
use keyloom_motion::Hit;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    pub hit: Hit,
    /// The plane to walk along.
    pub normal: Vec3,
    /// What steps are measured from.
    pub height: f32,
    /// The capsule's rounded foot hangs on the edge of the floor, too far out to rest on it by its slope.
    pub perched: bool,
    /// It is on the steep side of a step, on its way up.
    pub bevel: bool,
}

impl Floor {
    pub fn flat(hit: Hit, height: f32) -> Self {
        Self { hit, normal: Vec3::Y, height, perched: false, bevel: false }
    }
}
