//! A solid's form in its own axes, centred on the origin.

use glam::Vec3;

use super::solid::Form;

/// Round forms stand on the Y axis. A capsule is a core, its segment, with a rounding added all over.
#[derive(Clone, Copy, Debug)]
pub(super) enum Geometry {
    Cuboid { half_size: Vec3 },
    Cylinder { radius: f32, half_height: f32 },
    Capsule { radius: f32, half_segment: f32 },
}

impl Geometry {
    pub fn new(form: Form) -> Self {
        match form {
            Form::Cuboid { size } => Self::Cuboid { half_size: Vec3::from(size) / 2.0 },
            Form::Cylinder { radius, height } => Self::Cylinder { radius, half_height: height / 2.0 },
            Form::Capsule { radius, half_segment } => Self::Capsule { radius, half_segment },
        }
    }

    /// How far it extends along a unit direction.
    pub fn reach(&self, direction: Vec3) -> f32 {
        match *self {
            Self::Cuboid { half_size } => half_size.dot(direction.abs()),
            Self::Cylinder { radius, half_height } => {
                half_height * direction.y.abs() + radius * direction.with_y(0.0).length()
            }
            Self::Capsule { radius, half_segment } => half_segment * direction.y.abs() + radius,
        }
    }

    /// The point of its core that is nearest to `point`: that point itself if it is inside.
    pub fn nearest_in_core(&self, point: Vec3) -> Vec3 {
        match *self {
            Self::Cuboid { half_size } => point.clamp(-half_size, half_size),
            Self::Cylinder { radius, half_height } => {
                point.with_y(0.0).clamp_length_max(radius).with_y(point.y.clamp(-half_height, half_height))
            }
            Self::Capsule { half_segment, .. } => Vec3::Y * point.y.clamp(-half_segment, half_segment),
        }
    }

    pub fn rounding(&self) -> f32 {
        match *self {
            Self::Cuboid { .. } | Self::Cylinder { .. } => 0.0,
            Self::Capsule { radius, .. } => radius,
        }
    }
}
