//! The `to_world_space` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ToWorldSpace;

impl Kind for ToWorldSpace {
    const INFO: &'static KindInfo =
        &KindInfo::new("to_world_space", "Turns (right, forward, up) into (forward, right, up).", &[]);

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl Reshape for ToWorldSpace {
    const TRAITS: Traits = Traits::LINEAR;

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        let [right, forward, up] = value.0;
        Vector([forward, right, up])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn forward_comes_first() {
        assert_eq!(reshaped(&ToWorldSpace, [1.0, 2.0, 3.0]), [2.0, 1.0, 3.0]);
    }
}
