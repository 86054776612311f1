//! Drives the kernel's effect directly.
//!
//! gilrs's rumble thread never ends and never lets go of a pad, so each reopening after a plug would leave one behind.

use std::time::Duration;

use gilrs::{Gamepad, Gilrs, LinuxGamepadExt as _};
use gilrs_core::FfDevice;

/// The kernel stops the effect as this is dropped.
pub(super) struct PadMotors(FfDevice);

impl PadMotors {
    pub(super) fn open(gamepad: &Gamepad<'_>) -> Option<Self> {
        if !gamepad.is_ff_supported() {
            return None;
        }
        // `Gilrs` keeps its back end to itself, so this takes another for a moment.
        let back_end = gilrs_core::Gilrs::new().ok()?;
        let mut pads = (0..back_end.last_gamepad_hint()).filter_map(|index| back_end.gamepad(index));
        pads.find(|pad| pad.devpath() == gamepad.devpath())?.ff_device().map(Self)
    }

    pub(super) fn set(&mut self, _: &mut Gilrs, [heavy, light]: [u16; 2], length: Duration) {
        // To the kernel, no length means for ever.
        self.0.set_ff_state(heavy, light, length.max(Duration::from_millis(1)));
    }
}
