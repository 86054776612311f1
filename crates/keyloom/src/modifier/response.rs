//! What `exponent` and `curve` share: whether they act on each axis or on the length.

use crate::base::vector::Vector;
use crate::text::{Choice, Defaulted, Parameter, form};

pub(super) const SHAPE: Defaulted<ResponseShape> =
    Parameter::new("shape", "How it treats the axes.", form::choice()).or(ResponseShape::Axial);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ResponseShape {
    Axial,
    Radial,
}

impl Choice for ResponseShape {
    const WHAT: &str = "shape";
    const WORDS: &[(&str, Self, &str)] = &[
        ("axial", Self::Axial, "Acts on each axis alone."),
        ("radial", Self::Radial, "Acts on the length, and keeps the direction."),
    ];
}

/// The value with its direction, and with the length that `respond` makes of its own.
pub(super) fn radially(value: Vector, respond: impl Fn(f32) -> f32) -> Vector {
    let Some(direction) = value.normalized() else { return Vector::ZERO };
    let [length, ..] = Vector::x(respond(value.length())).bounded().0;
    direction * length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_length_leaves_an_empty_axis_empty() {
        assert_eq!(radially(Vector::x(2.0), |_| f32::INFINITY), Vector::x(f32::MAX).bounded());
    }
}
