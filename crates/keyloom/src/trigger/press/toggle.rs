//! The `toggle` trigger.

use super::rule::{Phase, Press, PressRule};
use super::{PressState, UNTIMED};
use crate::base::time::Nanos;
use crate::text::{Call, CallText, Kind, KindInfo};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Toggle;

impl Kind for Toggle {
    const INFO: &'static KindInfo = &KindInfo::new("toggle", "Each press turns it on or off.", &[]).and(UNTIMED);

    fn read(_: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self)
    }

    fn write(&self, _: &mut CallText<'_>) {}
}

impl PressRule for Toggle {
    #[inline]
    fn step(&self, state: &mut PressState, press: Press) -> bool {
        if press.began && !press.is_involuntary {
            state.phase = if state.phase == Phase::On { Phase::Idle } else { Phase::On };
        }
        false
    }

    fn describe(&self, state: &PressState, _: Nanos) -> Option<String> {
        (state.phase == Phase::Idle).then(|| "it is off, until the next press".to_owned())
    }

    fn can_last(&self) -> bool {
        true
    }

    fn is_latched(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::press::rule::played;

    #[test]
    fn each_press_flips_it() {
        assert_eq!(played(&Toggle, &[(0, true), (5, false), (9, true), (12, false)]), "TT..");
    }
}
