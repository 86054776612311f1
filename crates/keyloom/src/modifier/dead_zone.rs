//! The `dead_zone` modifier.

use crate::base::vector::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadZoneShape {
    Radial,
    Axial,
    Unscaled,
}

impl DeadZoneShape {
    pub const NAMES: [(&str, Self); 3] =
        [("radial", Self::Radial), ("axial", Self::Axial), ("unscaled", Self::Unscaled)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DeadZone {
    pub lower: f32,
    pub upper: f32,
    pub shape: DeadZoneShape,
}

impl DeadZone {
    pub const DEFAULT: Self = Self { lower: 0.2, upper: 1.0, shape: DeadZoneShape::Radial };

    #[inline]
    pub fn apply(&self, value: Vector) -> Vector {
        let rescale = |size: f32| ((size - self.lower) / (self.upper - self.lower)).clamp(0.0, 1.0);
        if self.shape == DeadZoneShape::Axial {
            return value.map(|axis| rescale(axis.abs()).copysign(axis));
        }
        let length = value.length();
        if length < self.lower || length == 0.0 {
            Vector::ZERO
        } else if self.shape == DeadZoneShape::Radial {
            let size = rescale(length);
            value.map(|axis| axis / length * size)
        } else {
            value.limit_length(self.upper)
        }
    }
}
