//! Modifiers: what each one does to a value.

mod chain;
mod custom;
mod dead_zone;
mod easing;

pub(crate) use chain::{Chain, ChainMemory, Delivery, shape_all};
pub(crate) use custom::ModifierObject;
pub use custom::{CustomModifier, ModifierInput};
pub(crate) use dead_zone::{DeadZone, DeadZoneShape};
pub(crate) use easing::{Easing, EasingState};

use self::custom::ModifierPrototype;
use crate::base::time::{Nanos, SECOND};
use crate::base::vector::Vector;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ModifierOp {
    /// Holds -1 for each negated axis and 1 for the others.
    Negate(Vector),
    /// Holds, for each output axis, the input axis that it takes.
    Swizzle([u8; 3]),
    Scale(Vector),
    DeadZone(DeadZone),
    /// `dead_zone = false`: does nothing, but keeps the default dead zone away.
    NoDeadZone,
    Remap {
        from: [f32; 2],
        to: [f32; 2],
    },
    Exponent(Vector),
    Curve(Box<[[f32; 2]]>),
    Clamp([f32; 2]),
    LimitLength(f32),
    Ease(Easing),
    DeltaTime,
    FovScale,
    ToWorldSpace,
    Custom(ModifierPrototype),
}

/// What modifiers need to know besides the value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings {
    /// The length of the latest update that had any.
    pub delta: Nanos,
    pub delta_seconds: f32,
    pub fov_factor: f32,
}

impl Surroundings {
    pub const DEFAULT_FOV: f32 = 80.0;
    /// Until there has been an update of some length, one of 60 a second is assumed.
    pub const START: Self = Self { delta: SECOND / 60, delta_seconds: 1.0 / 60.0, fov_factor: 1.0 };

    pub fn set_fov(&mut self, degrees: f32) {
        let half_width = |degrees: f32| (f64::from(degrees) / 2.0).to_radians().tan();
        self.fov_factor = (half_width(degrees) / half_width(Self::DEFAULT_FOV)) as f32;
    }
}

impl ModifierOp {
    /// The result of a modifier that has no memory. One that has lets the value through.
    ///
    /// `reported` says whether the input has a value at all, which for `remap` is not the same as zero.
    #[inline]
    pub fn shape(&self, value: Vector, around: &Surroundings, reported: bool) -> Vector {
        let [x, y, z] = value.0;
        match self {
            Self::Negate(signs) => value.zip(*signs, |axis, sign| axis * sign),
            Self::Swizzle(order) => Vector(order.map(|axis| value.0[usize::from(axis)])),
            Self::Scale(factors) => value.zip(*factors, |axis, factor| axis * factor).bounded(),
            Self::DeadZone(zone) => zone.apply(value),
            Self::Remap { .. } if !reported => Vector::ZERO,
            Self::Remap { from, to } => Vector([interpolate([from[0], to[0]], [from[1], to[1]], x), y, z]).bounded(),
            Self::Exponent(powers) => value.zip(*powers, |axis, power| axis.abs().powf(power).copysign(axis)).bounded(),
            Self::Curve(points) => value.map(|axis| follow_curve(points, axis.abs()) * axis.signum()).bounded(),
            Self::Clamp([low, high]) => value.map(|axis| axis.clamp(*low, *high)),
            Self::LimitLength(max) => value.limit_length(*max),
            Self::DeltaTime => (value * around.delta_seconds).bounded(),
            Self::FovScale => (value * around.fov_factor).bounded(),
            Self::ToWorldSpace => Vector([y, x, z]),
            Self::NoDeadZone | Self::Ease(_) | Self::Custom(_) => value,
        }
    }

    /// Whether shaping two values apart and adding them gives the same as shaping their sum.
    fn is_linear(&self) -> bool {
        matches!(
            self,
            Self::Negate(_) | Self::Swizzle(_) | Self::Scale(_) | Self::DeltaTime | Self::FovScale | Self::ToWorldSpace
        )
    }

    pub fn sets_dead_zone(&self) -> bool {
        matches!(self, Self::DeadZone(_) | Self::NoDeadZone)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Negate(_) => "negate",
            Self::Swizzle(_) => "swizzle",
            Self::Scale(_) => "scale",
            Self::DeadZone(_) | Self::NoDeadZone => "dead_zone",
            Self::Remap { .. } => "remap",
            Self::Exponent(_) => "exponent",
            Self::Curve(_) => "curve",
            Self::Clamp(_) => "clamp",
            Self::LimitLength(_) => "limit_length",
            Self::Ease(Easing::Smooth { .. }) => "smooth",
            Self::Ease(Easing::Ramp { .. }) => "ramp",
            Self::DeltaTime => "delta_time",
            Self::FovScale => "fov_scale",
            Self::ToWorldSpace => "to_world_space",
            Self::Custom(prototype) => &prototype.name,
        }
    }
}

/// The line through two `[in, out]` points at `input`, held between them.
fn interpolate(first: [f32; 2], second: [f32; 2], input: f32) -> f32 {
    let ([x0, y0], [x1, y1]) = (first.map(f64::from), second.map(f64::from));
    (y0 + (y1 - y0) * ((f64::from(input) - x0) / (x1 - x0)).clamp(0.0, 1.0)) as f32
}

fn follow_curve(points: &[[f32; 2]], input: f32) -> f32 {
    let next = points.partition_point(|point| point[0] < input).clamp(1, points.len() - 1);
    interpolate(points[next - 1], points[next], input)
}
