//! The `exponent` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo, Parameter, Required, form};

const POWER: Required<Vector> =
    Parameter::new("power", "A number, or one per axis.", form::POSITIVE_PER_AXIS).required("2");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exponent {
    power: Vector,
}

impl Kind for Exponent {
    const INFO: &'static KindInfo =
        &KindInfo::new("exponent", "Raises each axis's size to a power, for finer control near the centre.", &[&POWER]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { power: POWER.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        POWER.write(call, &self.power);
    }
}

impl Reshape for Exponent {
    const TRAITS: Traits = Traits::empty();

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        value.zip(self.power, |axis, power| axis.abs().powf(power).copysign(axis)).bounded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_keeps_the_sign() {
        assert_eq!(reshaped(&Exponent { power: Vector([2.0; 3]) }, [0.5, -0.5, 0.0]), [0.25, -0.25, 0.0]);
    }
}
