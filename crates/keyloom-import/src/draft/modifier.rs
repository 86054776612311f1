//! The modifiers that an import can use: what each does, which values the loader takes, and how each is written.

use std::rc::Rc;
use std::time::Duration;

use super::write::{call, duration, list, string};
use crate::text::number;

pub type Vector = [f32; 3];
/// Which of x, y and z can be other than zero.
pub type Axes = [bool; 3];

const AXIS_NAMES: [char; 3] = ['x', 'y', 'z'];

#[derive(Clone, Debug, PartialEq)]
pub enum Modifier {
    /// Written as `negate` if it changes only signs.
    Scale(Vector),
    /// For each output axis, the input axis that it takes.
    Swizzle([usize; 3]),
    DeadZone {
        lower: f32,
        upper: f32,
        shape: DeadZoneShape,
    },
    NoDeadZone,
    Exponent(Vector),
    Curve(Rc<[[f32; 2]]>),
    Clamp([f32; 2]),
    Remap {
        from: [f32; 2],
        to: [f32; 2],
    },
    LimitLength,
    Smooth(Duration),
    DeltaTime,
    FovScale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadZoneShape {
    Radial,
    Axial,
    Unscaled,
}

impl Modifier {
    /// Beyond any input, for a range that is open at one end.
    pub const HUGE: f32 = 1e6;
    pub const POSITIVE_ONLY: Self = Self::Clamp([0.0, Self::HUGE]);

    pub fn scale(factor: f32) -> Self {
        Self::Scale([factor; 3])
    }

    pub fn negate(axes: Axes) -> Self {
        Self::Scale(axes.map(|is_negated| if is_negated { -1.0 } else { 1.0 }))
    }

    pub fn radial_dead_zone(lower: f32, upper: f32) -> Self {
        Self::DeadZone { lower, upper, shape: DeadZoneShape::Radial }
    }

    pub fn axial_dead_zone(lower: f32, upper: f32) -> Self {
        Self::DeadZone { lower, upper, shape: DeadZoneShape::Axial }
    }

    /// Makes each axis of an analog control a button, which is down from `level`.
    pub fn step(level: f32) -> Self {
        Self::Curve(Rc::new([[level - 0.001, 0.0], [level, 1.0]]))
    }

    /// Swaps x with another axis.
    pub fn x_to(axis: usize) -> Self {
        let mut order = [0, 1, 2];
        order.swap(0, axis);
        Self::Swizzle(order)
    }

    pub fn sets_dead_zone(&self) -> bool {
        matches!(self, Self::DeadZone { .. } | Self::NoDeadZone)
    }

    /// Whether it works on sizes alone, and leaves each axis's sign as it was.
    pub fn ignores_sign(&self) -> bool {
        !matches!(self, Self::Scale(_) | Self::Swizzle(_) | Self::Clamp(_) | Self::Remap { .. })
    }

    /// The axes that can be other than zero after it.
    pub fn axes_after(&self, axes: Axes) -> Axes {
        match self {
            Self::Swizzle(order) => order.map(|from| axes[from]),
            Self::Scale(factors) => std::array::from_fn(|axis| axes[axis] && factors[axis] != 0.0),
            Self::Remap { .. } => [true, axes[1], axes[2]],
            _ => axes,
        }
    }

    /// What modifiers make of a value along one axis, unless that depends on time or they move zero.
    pub fn apply_all(modifiers: &[Self], value: Vector) -> Option<Vector> {
        modifiers.iter().try_fold(value, |value, modifier| modifier.apply(value))
    }

    fn apply(&self, value: Vector) -> Option<Vector> {
        if self.fault().is_some() {
            return None;
        }
        let resize = |size_of: &dyn Fn(usize, f32) -> f32| {
            std::array::from_fn(|axis| size_of(axis, value[axis].abs()) * value[axis].signum())
        };
        Some(match *self {
            Self::Scale(factors) => std::array::from_fn(|axis| value[axis] * factors[axis]),
            Self::Swizzle(order) => order.map(|from| value[from]),
            Self::DeadZone { lower, upper, shape: DeadZoneShape::Unscaled } => {
                resize(&|_, size| if size < lower { 0.0 } else { size.min(upper) })
            }
            Self::DeadZone { lower, upper, .. } => {
                resize(&|_, size| ((size - lower) / (upper - lower)).clamp(0.0, 1.0))
            }
            Self::NoDeadZone => value,
            Self::Exponent(powers) => resize(&|axis, size| size.powf(powers[axis])),
            Self::Clamp([low, high]) => value.map(|axis| axis.clamp(low, high)),
            Self::LimitLength => resize(&|_, size| size.min(1.0)),
            Self::Curve(_) | Self::Remap { .. } | Self::Smooth(_) | Self::DeltaTime | Self::FovScale => return None,
        })
    }

    /// Why the loader would refuse it.
    pub fn fault(&self) -> Option<&'static str> {
        // The loader sees the numbers as they are written.
        let written = |value: f32| number(value).parse().unwrap_or(f32::NAN);
        let are_sane = |values: &[f32]| values.iter().all(|value| value.abs() <= 1e9);
        let numbers_are_sane = match self {
            Self::Scale(values) | Self::Exponent(values) => are_sane(values),
            Self::DeadZone { lower, upper, .. } => are_sane(&[*lower, *upper]),
            Self::Curve(points) => are_sane(points.as_flattened()),
            Self::Clamp(range) => are_sane(range),
            Self::Remap { from, to } => are_sane(from) && are_sane(to),
            _ => true,
        };
        match *self {
            _ if !numbers_are_sane => Some("Its numbers are out of range."),
            Self::DeadZone { lower, upper, .. } if lower < 0.0 || written(lower) >= written(upper) => {
                Some("A dead zone must start at 0 or above, and end above that.")
            }
            Self::Exponent(powers) if powers.iter().any(|&power| power <= 0.0) => Some("A power must be above 0."),
            Self::Clamp([low, high]) if low > 0.0 || high < 0.0 => Some("Its range must include 0."),
            Self::Remap { from, .. } if written(from[0]) == written(from[1]) => Some("Its range is empty."),
            Self::Curve(ref points) if !points.is_sorted_by(|a, b| written(a[0]) < written(b[0])) => {
                Some("Its points are too close together.")
            }
            _ => None,
        }
    }

    pub fn to_toml(&self) -> String {
        let pair = |pair: [f32; 2]| list(pair.map(number));
        match *self {
            Self::Scale([-1.0, -1.0, -1.0]) => call("negate", &[]),
            Self::Scale(factors) if factors.iter().all(|factor| factor.abs() == 1.0) => {
                let negated = (0..3).filter(|&axis| factors[axis] < 0.0).map(|axis| AXIS_NAMES[axis]);
                call("negate", &[("axes", Some(string(&negated.collect::<String>())))])
            }
            Self::Scale(factors) => call("scale", &[("by", Some(per_axis(factors)))]),
            Self::Swizzle(order) => {
                let order: String = order.iter().map(|&axis| AXIS_NAMES[axis]).collect();
                call("swizzle", &[("order", (order != "yxz").then(|| string(&order)))])
            }
            Self::DeadZone { lower, upper, shape } => {
                let shape = match shape {
                    DeadZoneShape::Radial => None,
                    DeadZoneShape::Axial => Some(string("axial")),
                    DeadZoneShape::Unscaled => Some(string("unscaled")),
                };
                let upper = (upper != 1.0).then(|| number(upper));
                call("dead_zone", &[("lower", Some(number(lower))), ("upper", upper), ("shape", shape)])
            }
            Self::NoDeadZone => "{ dead_zone = false }".to_owned(),
            Self::Exponent(powers) => call("exponent", &[("power", Some(per_axis(powers)))]),
            Self::Curve(ref points) => call("curve", &[("points", Some(list(points.iter().copied().map(pair))))]),
            Self::Clamp(range) => call("clamp", &[("range", Some(pair(range)))]),
            Self::Remap { from, to } => call("remap", &[("from", Some(pair(from))), ("to", Some(pair(to)))]),
            Self::LimitLength => call("limit_length", &[]),
            Self::Smooth(time) => call("smooth", &[("time", Some(duration(time)))]),
            Self::DeltaTime => call("delta_time", &[]),
            Self::FovScale => call("fov_scale", &[]),
        }
    }
}

fn per_axis([x, y, z]: Vector) -> String {
    if x == y && y == z {
        number(x)
    } else if z == 1.0 {
        list([x, y].map(number))
    } else {
        list([x, y, z].map(number))
    }
}
