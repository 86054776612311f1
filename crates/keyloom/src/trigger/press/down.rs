//! The `down` trigger.

use super::rule::{Phase, Press, PressRule};
use super::{PressState, UNTIMED};
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Down;

impl Kind for Down {
    const INFO: &'static KindInfo = &KindInfo::new("down", "Triggered while pressed.", &[]).and(UNTIMED);

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl PressRule for Down {
    #[inline]
    fn step(&self, state: &mut PressState, press: Press) -> bool {
        state.phase = if press.is_down { Phase::On } else { Phase::Idle };
        false
    }

    fn can_last(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::press::rule::played;

    #[test]
    fn it_is_triggered_while_down() {
        assert_eq!(played(&Down, &[(0, true), (5, true), (9, false)]), "TT.");
    }
}
