//! The `pressed` trigger.

use super::rule::{Press, PressRule};
use super::{PressState, UNTIMED};
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pressed;

impl Kind for Pressed {
    const INFO: &'static KindInfo = &KindInfo::new("pressed", "Fires once, on the press.", &[]).and(UNTIMED);

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl PressRule for Pressed {
    #[inline]
    fn step(&self, _: &mut PressState, press: Press) -> bool {
        press.began
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::press::rule::played;

    #[test]
    fn it_fires_once_a_press() {
        assert_eq!(played(&Pressed, &[(0, true), (5, true), (9, false), (12, true)]), "!..!");
    }
}
