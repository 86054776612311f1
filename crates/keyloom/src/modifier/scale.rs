//! The `scale` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo, Parameter, Required, form};

const BY: Required<Vector> = Parameter::new("by", "A number, or one per axis.", form::PER_AXIS).required("2");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    pub by: Vector,
}

impl Kind for Scale {
    const INFO: &'static KindInfo = &KindInfo::new("scale", "Multiplies the value.", &[&BY]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { by: BY.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        BY.write(call, &self.by);
    }
}

impl Reshape for Scale {
    const TRAITS: Traits = Traits::LINEAR;

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        value.zip(self.by, |axis, factor| axis * factor).bounded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_multiplies_each_axis_and_stays_finite() {
        let scale = Scale { by: Vector([2.0, -1.0, f32::MAX]) };
        assert_eq!(reshaped(&scale, [3.0, 3.0, 3.0]), [6.0, -3.0, 1e12]);
    }
}
