//! Tells a capture when a displacement is a movement on purpose.

use crate::base::vector::Vector;

/// Sums one control's displacements.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    sum: Vector,
    needed: f32,
}

impl Stroke {
    /// In counts.
    pub const MOUSE: Self = Self::of(60.0);
    /// In widths of the touchpad.
    pub const TOUCHPAD: Self = Self::of(0.25);
    /// In degrees.
    pub const GYRO: Self = Self::of(30.0);

    const fn of(needed: f32) -> Self {
        Self { sum: Vector::ZERO, needed }
    }

    /// Gives the whole movement, once that is long enough.
    pub fn add(&mut self, by: Vector) -> Option<Vector> {
        self.sum += by;
        (self.sum.length() >= self.needed).then_some(self.sum)
    }
}
