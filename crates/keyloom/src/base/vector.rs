//! The three numbers that every value is on its way from an input to an action.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::direction::Direction;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vector(pub [f32; 3]);

/// No value grows past this, so that sums and squares stay finite.
const BOUND: f32 = 1e12;

impl Vector {
    pub const ZERO: Self = Self([0.0; 3]);

    #[inline]
    pub const fn x(x: f32) -> Self {
        Self([x, 0.0, 0.0])
    }

    #[inline]
    pub const fn xy([x, y]: [f32; 2]) -> Self {
        Self([x, y, 0.0])
    }

    #[inline]
    pub fn along(direction: Direction, size: f32) -> Self {
        let value = size * direction.sign();
        if direction.axis() == 0 { Self::x(value) } else { Self::xy([0.0, value]) }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        let [x, y, z] = self.0.map(f32::to_bits);
        (x | y | z) << 1 == 0
    }

    #[inline]
    pub fn length(self) -> f32 {
        let [x, y, z] = self.0;
        (x * x + y * y + z * z).sqrt()
    }

    /// Of length 1, unless it is too short to have a direction.
    pub fn normalized(self) -> Option<Self> {
        let length = self.length();
        (length > 0.0).then(|| self.map(|axis| axis / length))
    }

    /// The angle of (x, y) in radians, clockwise from up. Straight down is positive.
    pub fn bearing(self) -> f64 {
        let [x, y, _] = self.to_public().map(f64::from);
        x.atan2(y)
    }

    #[inline]
    pub fn map(self, f: impl Fn(f32) -> f32) -> Self {
        let [x, y, z] = self.0;
        Self([f(x), f(y), f(z)])
    }

    #[inline]
    pub fn zip(self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
        let (a, b) = (self.0, other.0);
        Self([f(a[0], b[0]), f(a[1], b[1]), f(a[2], b[2])])
    }

    #[inline]
    pub fn limit_length(self, max: f32) -> Self {
        let length = self.length();
        if length > max { self.map(|axis| axis / length * max) } else { self }
    }

    #[inline]
    pub fn bounded(self) -> Self {
        self.map(|axis| axis.clamp(-BOUND, BOUND))
    }

    /// A value from a device, unless it has a number that is not finite.
    #[inline]
    pub fn finite(value: [f32; 3]) -> Option<Self> {
        value.iter().all(|axis| axis.is_finite()).then(|| Self(value).bounded())
    }

    /// The numbers as a game gets them: adding zero turns -0 into 0.
    #[inline]
    pub fn to_public(self) -> [f32; 3] {
        (self + Self::ZERO).0
    }

    /// Makes numbers from outside the crate safe to compute with.
    pub fn sanitized(value: [f32; 3]) -> Self {
        Self(value).map(|axis| if axis.is_nan() { 0.0 } else { axis }).bounded()
    }
}

/// With one branch and not three, as input is too random for the processor to guess which axis differs. Every axis is
/// finite, so a difference is zero only between equals.
impl PartialEq for Vector {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (*self - *other).is_zero()
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|axis| axis * factor)
    }
}
