//! The `exponent` modifier.

use super::Traits;
use super::response::{ResponseShape, SHAPE, radially};
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo, Parameter, Problem, Required, form};

const POWER: Required<Vector> =
    Parameter::new("power", "A number, or one per axis.", form::POSITIVE_PER_AXIS).required("2");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exponent {
    power: Vector,
    shape: ResponseShape,
}

impl Kind for Exponent {
    const INFO: &'static KindInfo = &KindInfo::new(
        "exponent",
        "Raises each axis's size, or the length, to a power, for finer control near the centre.",
        &[&POWER, &SHAPE],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        let shape = SHAPE.read(call);
        let power = POWER.read(call)?;
        if shape == ResponseShape::Radial && power != Vector([power.0[0]; 3]) {
            let problem = Problem::new("a radial `exponent` has one power, as it acts on the length");
            return call.fail(problem.help("give `power` one number, or leave `shape` out"));
        }
        Some(Self { power, shape })
    }

    fn write(&self, call: &mut CallText<'_>) {
        POWER.write(call, &self.power);
        SHAPE.write(call, self.shape);
    }
}

impl Reshape for Exponent {
    const TRAITS: Traits = Traits::empty();

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        match self.shape {
            ResponseShape::Axial => {
                value.zip(self.power, |axis, power| axis.abs().powf(power).copysign(axis)).bounded()
            }
            ResponseShape::Radial => radially(value, |length| length.powf(self.power.0[0])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    fn square(shape: ResponseShape) -> Exponent {
        Exponent { power: Vector([2.0; 3]), shape }
    }

    #[test]
    fn it_keeps_the_sign() {
        assert_eq!(reshaped(&square(ResponseShape::Axial), [0.5, -0.5, 0.0]), [0.25, -0.25, 0.0]);
    }

    #[test]
    fn radial_keeps_the_direction() {
        assert_eq!(reshaped(&square(ResponseShape::Radial), [0.0, -3.0, 0.0]), [0.0, -9.0, 0.0]);
        assert_eq!(reshaped(&square(ResponseShape::Radial), [6.0, 8.0, 0.0]).map(f32::round), [60.0, 80.0, 0.0]);
    }
}
