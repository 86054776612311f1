//! The `limit_length` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Kind, KindInfo, Parameter, form};

const MAX: Defaulted<f32> = Parameter::new("max", "The greatest length.", form::POSITIVE).or(1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LimitLength {
    max: f32,
}

impl Kind for LimitLength {
    const INFO: &'static KindInfo = &KindInfo::new("limit_length", "Caps the length.", &[&MAX]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { max: MAX.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        MAX.write_always(call, self.max);
    }
}

impl Reshape for LimitLength {
    const TRAITS: Traits = Traits::empty();

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        value.limit_length(self.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_keeps_the_direction_and_leaves_short_values_alone() {
        assert_eq!(reshaped(&LimitLength { max: 5.0 }, [6.0, 8.0, 0.0]), [3.0, 4.0, 0.0]);
        assert_eq!(reshaped(&LimitLength { max: 5.0 }, [1.0, 2.0, 0.0]), [1.0, 2.0, 0.0]);
    }
}
