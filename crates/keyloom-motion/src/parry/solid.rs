use glam::Vec3;

use crate::{Pose, Setting, SettingsError, Shape};

const PLACES: std::ops::RangeInclusive<f32> = -1.0e6..=1.0e6;
const SIZES: std::ops::RangeInclusive<f32> = 0.0001..=1.0e6;

/// An obstacle in a [`ParryWorld`](crate::ParryWorld).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    pub(super) form: Form,
    pub(super) pose: Pose,
    pub(super) is_climbable: bool,
    velocity: [f32; 3],
    spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Cuboid { size: [f32; 3] },
    Cylinder { radius: f32, height: f32 },
    Capsule { radius: f32, half_segment: f32 },
}

impl Solid {
    /// A box of this full size.
    pub fn cuboid(center: [f32; 3], size: [f32; 3]) -> Self {
        Self::new(Form::Cuboid { size }, Pose::at(center))
    }

    /// An upright cylinder of this full height.
    pub fn cylinder(center: [f32; 3], radius: f32, height: f32) -> Self {
        Self::new(Form::Cylinder { radius, height }, Pose::at(center))
    }

    /// A sphere.
    pub fn sphere(center: [f32; 3], radius: f32) -> Self {
        Self::from_shape(center, Shape::sphere(radius))
    }

    /// A controller's own shape, for other bodies to meet.
    pub fn from_shape(center: [f32; 3], shape: Shape) -> Self {
        match shape {
            Shape::Capsule { radius, half_segment } => {
                Self::new(Form::Capsule { radius, half_segment }, Pose::at(center))
            }
            Shape::Cuboid { half_size, rotation } => Self::new(
                Form::Cuboid { size: half_size.map(|half| half * 2.0) },
                Pose::from_rotation(center, rotation),
            ),
        }
    }

    /// Turned to the right by these degrees.
    #[must_use]
    pub fn yaw(self, yaw: f32) -> Self {
        Self { pose: Pose { yaw, ..self.pose }, ..self }
    }

    /// Tipped by these degrees: with no yaw, a positive pitch rises toward -Z.
    #[must_use]
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pose: Pose { pitch, ..self.pose }, ..self }
    }

    /// Tipped by these degrees, right side down.
    #[must_use]
    pub fn roll(self, roll: f32) -> Self {
        Self { pose: Pose { roll, ..self.pose }, ..self }
    }

    /// Marked as [climbable](crate::World::is_marked_climbable).
    #[must_use]
    pub fn climbable(self) -> Self {
        Self { is_climbable: true, ..self }
    }

    /// Carrying what rests on it at this velocity. The solid itself stays put: move it with
    /// [`ParryWorld::with_moving`](crate::ParryWorld::with_moving), or leave it as a conveyor.
    #[must_use]
    pub fn velocity(self, velocity: [f32; 3]) -> Self {
        Self { velocity, ..self }
    }

    /// Carrying what rests on it round its centre, at these degrees a second to the right.
    #[must_use]
    pub fn spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// Checks that it is finite and has a size, as [`ParryWorld::new`](crate::ParryWorld::new) does.
    ///
    /// # Errors
    /// Names the field.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.pose.position.check("center", PLACES)?;
        for (field, angle) in [("yaw", self.pose.yaw), ("pitch", self.pose.pitch), ("roll", self.pose.roll)] {
            SettingsError::check_finite(field, &[angle])?;
        }
        SettingsError::check_finite("velocity", &self.velocity)?;
        SettingsError::check_finite("spin", &[self.spin])?;
        match self.form {
            Form::Cuboid { size } => size.check("size", SIZES),
            Form::Cylinder { radius, height } => radius.check("radius", SIZES).and(height.check("height", SIZES)),
            Form::Capsule { radius, half_segment } => {
                radius.check("radius", SIZES).and(half_segment.check("half_segment", 0.0..=*SIZES.end()))
            }
        }
    }

    pub(super) fn velocity_at(&self, point: Vec3) -> Vec3 {
        let spin = Vec3::NEG_Y * self.spin.to_radians();
        Vec3::from(self.velocity) + spin.cross(point - Vec3::from(self.pose.position))
    }

    /// No part of it is further than this from its centre.
    pub(super) fn bounding_radius(&self) -> f32 {
        match self.form {
            Form::Cuboid { size } => Vec3::from(size).length() / 2.0,
            Form::Cylinder { radius, height } => radius.hypot(height / 2.0),
            Form::Capsule { radius, half_segment } => radius + half_segment,
        }
    }

    fn new(form: Form, pose: Pose) -> Self {
        Self { form, pose, is_climbable: false, velocity: [0.0; 3], spin: 0.0 }
    }
}

/// An upright box of water in a [`ParryWorld`](crate::ParryWorld). Its top is the surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    pub(super) center: [f32; 3],
    pub(super) size: [f32; 3],
}

impl Water {
    /// Water of this full size.
    pub fn new(center: [f32; 3], size: [f32; 3]) -> Self {
        Self { center, size }
    }

    /// Checks that it is finite and has a size, as [`ParryWorld::new`](crate::ParryWorld::new) does.
    ///
    /// # Errors
    /// Names the field.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.center.check("center", PLACES).and(self.size.check("size", SIZES))
    }
}
