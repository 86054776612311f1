//! The `fov_scale` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FovScale;

impl Kind for FovScale {
    const INFO: &'static KindInfo =
        &KindInfo::new("fov_scale", "Slows looking as the field of view narrows. It is 1 at 80 degrees.", &[]);

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl Reshape for FovScale {
    const TRAITS: Traits = Traits::LINEAR.union(Traits::READS_FOV);

    #[inline]
    fn reshape(&self, Reading { value, around, .. }: Reading<'_>) -> Vector {
        (value * around.fov_factor()).bounded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::Surroundings;

    #[test]
    fn it_follows_the_width_of_the_view() {
        let mut around = Surroundings::START;
        around.set_fov(40.0);
        let reading = Reading { value: Vector::x(1.0), is_reported: true, around: &around };
        let expected = 20f32.to_radians().tan() / 40f32.to_radians().tan();
        assert!((FovScale.reshape(reading).0[0] - expected).abs() < 1e-6);
    }
}
