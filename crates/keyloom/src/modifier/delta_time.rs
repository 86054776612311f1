//! The `delta_time` modifier.

use super::rule::{Reading, Reshape};
use super::{Misuse, Traits};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DeltaTime;

impl Kind for DeltaTime {
    const INFO: &'static KindInfo = &KindInfo::new(
        "delta_time",
        "Multiplies by the update's seconds: a stick's rate becomes a distance, like the mouse's.",
        &[],
    );

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl Reshape for DeltaTime {
    const TRAITS: Traits = Traits::LINEAR.union(Traits::READS_DELTA);

    #[inline]
    fn reshape(&self, Reading { value, around, .. }: Reading<'_>) -> Vector {
        (value * around.delta_seconds()).bounded()
    }

    fn on_displacement(&self) -> Option<Misuse> {
        Some(Misuse {
            effect: "makes it depend on the frame rate",
            help: "it is a distance already; keep `delta_time` for the bindings of sticks and keys",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::Surroundings;

    #[test]
    fn an_update_of_no_length_keeps_the_latest_length() {
        let mut around = Surroundings::START;
        around.begin_update(250_000_000);
        around.begin_update(0);
        let reading = Reading { value: Vector::x(8.0), is_reported: true, around: &around };
        assert_eq!(DeltaTime.reshape(reading), Vector::x(2.0));
    }
}
