//! The `negate` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Form, Kind, KindInfo, Parameter, Shape, quote};

const AXES: Defaulted<Vector> = Parameter::new("axes", "Which, such as \"y\".", SIGNS).or(Vector([-1.0; 3]));

const SIGNS: Form<Vector> = Form {
    shape: Shape::Matching("^[xyzXYZ]{1,3}$"),
    read: |call, node, _| Some(Vector(call.doc.axes(node)?.map(|is_named| if is_named { -1.0 } else { 1.0 }))),
    write: |signs, _| {
        let negated = "xyz".chars().zip(signs.0).filter(|&(_, sign)| sign < 0.0);
        quote(&negated.map(|(letter, _)| letter).collect::<String>())
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Negate {
    /// -1 for each negated axis, and 1 for the others.
    signs: Vector,
}

impl Kind for Negate {
    const INFO: &'static KindInfo = &KindInfo::new("negate", "Reverses axes.", &[&AXES]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { signs: AXES.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        AXES.write(call, self.signs);
    }
}

impl Reshape for Negate {
    const TRAITS: Traits = Traits::LINEAR;

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        value.zip(self.signs, |axis, sign| axis * sign)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_reverses_only_the_named_axes() {
        assert_eq!(reshaped(&Negate { signs: Vector([1.0, -1.0, 1.0]) }, [1.0, 2.0, 3.0]), [1.0, -2.0, 3.0]);
    }
}
