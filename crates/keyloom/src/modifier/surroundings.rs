//! What modifiers need to know besides the value.

use crate::base::time::{Nanos, SECOND, seconds};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings {
    /// The length of the latest update that had any.
    delta: Nanos,
    delta_seconds: f32,
    /// What `delta_seconds` was before this update.
    earlier_delta_seconds: f32,
    fov_factor: f32,
}

impl Surroundings {
    pub const DEFAULT_FOV: f32 = 80.0;
    /// Until there has been an update of some length, one of 60 a second is assumed.
    pub const START: Self =
        Self { delta: SECOND / 60, delta_seconds: 1.0 / 60.0, earlier_delta_seconds: 1.0 / 60.0, fov_factor: 1.0 };

    pub fn delta(&self) -> Nanos {
        self.delta
    }

    #[inline]
    pub fn delta_seconds(&self) -> f32 {
        self.delta_seconds
    }

    /// How much longer this update is than the one before.
    pub fn delta_ratio(&self) -> f32 {
        self.delta_seconds / self.earlier_delta_seconds
    }

    #[inline]
    pub fn fov_factor(&self) -> f32 {
        self.fov_factor
    }

    #[inline]
    pub fn begin_update(&mut self, length: Nanos) {
        self.earlier_delta_seconds = self.delta_seconds;
        if length > 0 && length != self.delta {
            self.delta = length;
            self.delta_seconds = seconds(length) as f32;
        }
    }

    pub fn set_fov(&mut self, degrees: f32) {
        let half_width = |degrees: f32| (f64::from(degrees) / 2.0).to_radians().tan();
        self.fov_factor = (half_width(degrees) / half_width(Self::DEFAULT_FOV)) as f32;
    }
}
