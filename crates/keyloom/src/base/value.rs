//! The four types that an action's value can have.

use std::fmt;

use super::vector::Vector;

/// The type of an action's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueKind {
    /// `bool`
    Bool,
    /// `axis1d`, read as `f32`.
    Axis1D,
    /// `axis2d`, read as `[f32; 2]`.
    Axis2D,
    /// `axis3d`, read as `[f32; 3]`.
    Axis3D,
}

impl ValueKind {
    pub(crate) const NAMES: [(&str, Self); 4] =
        [("bool", Self::Bool), ("axis1d", Self::Axis1D), ("axis2d", Self::Axis2D), ("axis3d", Self::Axis3D)];

    /// How many of a value's three numbers are used.
    pub const fn axes(self) -> usize {
        match self {
            Self::Bool | Self::Axis1D => 1,
            Self::Axis2D => 2,
            Self::Axis3D => 3,
        }
    }

    pub(crate) const fn rust_type(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Axis1D => "f32",
            Self::Axis2D => "[f32; 2]",
            Self::Axis3D => "[f32; 3]",
        }
    }

    /// Drops the axes that the type lacks. A bool keeps all, since it goes by the length.
    #[inline]
    pub(crate) fn truncate(self, value: Vector) -> Vector {
        let [x, y, z] = value.0;
        let has_y = self != Self::Axis1D;
        let has_z = has_y && self != Self::Axis2D;
        Vector([x, if has_y { y } else { 0.0 }, if has_z { z } else { 0.0 }])
    }

    /// A value as traces show it, rounded so that platforms agree.
    pub(crate) fn show(self, value: [f32; 3]) -> String {
        match self {
            Self::Bool => (value[0] != 0.0).to_string(),
            Self::Axis1D => rounded(value[0]),
            _ => format!("({})", value[..self.axes()].iter().map(|&axis| rounded(axis)).collect::<Vec<_>>().join(", ")),
        }
    }
}

pub(crate) fn rounded(number: f32) -> String {
    // An f32 holds about seven digits, and the last may differ between maths libraries.
    let decimals = [100.0, 1000.0, 10_000.0, 100_000.0].iter().filter(|&&step| number.abs() < step).count();
    let text = format!("{number:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// The name used in mapping files.
impl fmt::Display for ValueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].0)
    }
}

/// A Rust type that an action is read as: `bool`, `f32`, `[f32; 2]` or `[f32; 3]`.
pub trait ActionValue: Copy + 'static + sealed::Axes {
    /// The type that the mapping must declare.
    const KIND: ValueKind;
}

pub(crate) mod sealed {
    pub trait Axes {
        fn from_axes(axes: [f32; 3]) -> Self;
        fn to_axes(self) -> [f32; 3];
    }
}

macro_rules! action_value {
    ($type:ty, $kind:ident, |$axes:pat_param| $from:expr, |$value:pat_param| $to:expr) => {
        impl ActionValue for $type {
            const KIND: ValueKind = ValueKind::$kind;
        }

        impl sealed::Axes for $type {
            #[inline]
            fn from_axes($axes: [f32; 3]) -> Self {
                $from
            }

            #[inline]
            fn to_axes(self) -> [f32; 3] {
                let $value = self;
                $to
            }
        }
    };
}

action_value!(bool, Bool, |[x, ..]| x != 0.0, |on| [f32::from(on), 0.0, 0.0]);
action_value!(f32, Axis1D, |[x, ..]| x, |x| [x, 0.0, 0.0]);
action_value!([f32; 2], Axis2D, |[x, y, _]| [x, y], |[x, y]| [x, y, 0.0]);
action_value!([f32; 3], Axis3D, |axes| axes, |axes| axes);
