//! What gilrs's codes and names mean on each system. It is a value, and no `cfg`, so that tests can choose.

use keyloom::{Hat, PadAxis, PadButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Platform {
    Linux,
    Windows,
    MacOs,
    /// The web, and systems on which gilrs finds no pads.
    Other,
}

/// The system's number for a control. The upper half is its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NativeCode(pub(crate) u32);

impl From<gilrs::ev::Code> for NativeCode {
    fn from(code: gilrs::ev::Code) -> Self {
        Self(code.into_u32())
    }
}

impl NativeCode {
    fn kind(self) -> u32 {
        self.0 >> 16
    }

    fn index(self) -> u32 {
        self.0 & 0xffff
    }
}

impl Platform {
    pub(crate) const CURRENT: Self = if cfg!(target_os = "linux") {
        Self::Linux
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Other
    };

    /// Whether the control is an axis, whatever gilrs has named it.
    pub(crate) fn is_axis(self, code: NativeCode) -> bool {
        const EV_ABS: u32 = 3;
        const HID_BUTTON_PAGE: u32 = 9;
        const WGI_BUTTON: u32 = 0;
        match self {
            Self::Linux => code.kind() == EV_ABS,
            Self::Windows => code.kind() != WGI_BUTTON,
            Self::MacOs => code.kind() != HID_BUTTON_PAGE,
            Self::Other => false,
        }
    }

    /// If it is an axis of a hat beyond the first: the buttons at its negative and its positive end. Linux lets a
    /// gamepad's analog triggers have the same codes.
    pub(crate) fn hat_ends(self, code: NativeCode) -> Option<[PadButton; 2]> {
        const ABS_HAT0X: u32 = 0x10;
        const ABS_HAT3Y: u32 = 0x17;
        const WGI_SWITCH: u32 = 2;
        let axis = match self {
            Self::Linux if self.is_axis(code) && code.index() <= ABS_HAT3Y => code.index().checked_sub(ABS_HAT0X)?,
            Self::Windows if code.kind() == WGI_SWITCH => code.index(),
            _ => return None,
        };
        let hat = Hat::new((axis / 2).try_into().ok()?)?;
        // A device's own y is positive downward.
        let ends = if axis % 2 == 0 {
            [PadButton::HatLeft, PadButton::HatRight]
        } else {
            [PadButton::HatUp, PadButton::HatDown]
        };
        Some(ends.map(|end| end(hat)))
    }

    // Numbers end up in players' saved bindings, so they depend on the system's code alone, and must never change.

    pub(crate) fn numbered_axis(self, code: NativeCode) -> Option<PadAxis> {
        let index = code.index();
        // macOS gives HID usages, in which the axes begin at 0x30.
        let number = if self == Self::MacOs && index >= 0x30 { index - 0x30 } else { index };
        number.try_into().ok().map(PadAxis::Numbered)
    }

    pub(crate) fn numbered_button(self, code: NativeCode) -> Option<PadButton> {
        let number = match self {
            Self::Linux => evdev_button_number(code.index())?,
            Self::MacOs => code.index().checked_sub(1)?,
            Self::Windows | Self::Other => code.index(),
        };
        number.try_into().ok().map(PadButton::Numbered)
    }
}

/// Packs the ranges of evdev key codes that controllers use into one byte, a joystick's first.
fn evdev_button_number(code: u32) -> Option<u32> {
    match code {
        0x120..=0x13f => Some(code - 0x120),       // joystick, then gamepad
        0x2c0..=0x2e7 => Some(code - 0x2c0 + 32),  // the overflow of both
        0x100..=0x11f => Some(code - 0x100 + 72),  // miscellaneous and mouse
        0x140..=0x15f => Some(code - 0x140 + 104), // more of a gamepad's, and a wheel's gears
        136..=255 => Some(code),                   // media keys, such as Share
        _ => None,
    }
}
