//! The `swizzle` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Choice, Defaulted, Kind, KindInfo, Parameter, form};

const ORDER: Defaulted<Swizzle> = Parameter::new("order", "Names the output: \"zxy\" gives (z, x, y).", form::choice())
    .or(Swizzle { order: [1, 0, 2] });

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Swizzle {
    /// For each output axis, the input axis that it takes.
    order: [u8; 3],
}

impl Kind for Swizzle {
    const INFO: &'static KindInfo = &KindInfo::new(
        "swizzle",
        "Reorders the axes. A button is on x, so \"yxz\" moves it to y and \"zyx\" to z.",
        &[&ORDER],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(ORDER.read(call))
    }

    fn write(&self, call: &mut CallText<'_>) {
        ORDER.write_always(call, *self);
    }
}

impl Reshape for Swizzle {
    const TRAITS: Traits = Traits::LINEAR;

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        Vector(self.order.map(|axis| value.0[usize::from(axis)]))
    }
}

impl Choice for Swizzle {
    const WHAT: &str = "order";
    const WORDS: &[(&str, Self, &str)] = &[
        ("xyz", Self { order: [0, 1, 2] }, ""),
        ("xzy", Self { order: [0, 2, 1] }, ""),
        ("yxz", Self { order: [1, 0, 2] }, ""),
        ("yzx", Self { order: [1, 2, 0] }, ""),
        ("zxy", Self { order: [2, 0, 1] }, ""),
        ("zyx", Self { order: [2, 1, 0] }, ""),
    ];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn each_word_names_the_output() {
        for &(word, swizzle, _) in Swizzle::WORDS {
            let letters = reshaped(&swizzle, [0.0, 1.0, 2.0]).map(|axis| ['x', 'y', 'z'][axis as usize]);
            assert_eq!(String::from_iter(letters), word);
        }
    }
}
