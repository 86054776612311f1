use crate::{Pose, Setting, SettingsError};

const PLACES: std::ops::RangeInclusive<f32> = -1.0e6..=1.0e6;
const SIZES: std::ops::RangeInclusive<f32> = 0.0001..=1.0e6;

/// A fixed obstacle in a [`ParryWorld`](crate::ParryWorld).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    pub(super) form: Form,
    pub(super) pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Cuboid { size: [f32; 3] },
    Cylinder { radius: f32, height: f32 },
    Sphere { radius: f32 },
}

impl Solid {
    /// A box of this full size.
    pub fn cuboid(center: [f32; 3], size: [f32; 3]) -> Self {
        Self { form: Form::Cuboid { size }, pose: Pose::at(center) }
    }

    /// An upright cylinder of this full height.
    pub fn cylinder(center: [f32; 3], radius: f32, height: f32) -> Self {
        Self { form: Form::Cylinder { radius, height }, pose: Pose::at(center) }
    }

    /// A sphere.
    pub fn sphere(center: [f32; 3], radius: f32) -> Self {
        Self { form: Form::Sphere { radius }, pose: Pose::at(center) }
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

    /// Checks that it is finite and has a size, as [`ParryWorld::new`](crate::ParryWorld::new) does.
    ///
    /// # Errors
    /// Names the field.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.pose.position.check("center", PLACES)?;
        for (field, angle) in [("yaw", self.pose.yaw), ("pitch", self.pose.pitch), ("roll", self.pose.roll)] {
            SettingsError::check_finite(field, &[angle])?;
        }
        match self.form {
            Form::Cuboid { size } => size.check("size", SIZES),
            Form::Cylinder { radius, height } => radius.check("radius", SIZES).and(height.check("height", SIZES)),
            Form::Sphere { radius } => radius.check("radius", SIZES),
        }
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
