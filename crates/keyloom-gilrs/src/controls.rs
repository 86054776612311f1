//! gilrs's controls under Keyloom's names and numbers.

use gilrs::ev::Code;
use gilrs::{Axis, Button};
use keyloom::{PadAxis, PadButton, Stick};

pub(crate) fn named_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadUp => PadButton::DpadUp,
        Button::DPadDown => PadButton::DpadDown,
        Button::DPadLeft => PadButton::DpadLeft,
        Button::DPadRight => PadButton::DpadRight,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::Mode => PadButton::Home,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftThumb => PadButton::LeftStickPress,
        Button::RightThumb => PadButton::RightStickPress,
        Button::LeftTrigger2 | Button::RightTrigger2 | Button::C | Button::Z | Button::Unknown => return None,
    })
}

pub(crate) fn trigger(button: Button) -> Option<PadAxis> {
    match button {
        Button::LeftTrigger2 => Some(PadAxis::LeftTrigger),
        Button::RightTrigger2 => Some(PadAxis::RightTrigger),
        _ => None,
    }
}

/// The stick that an axis belongs to, and its index there.
pub(crate) fn stick_part(axis: Axis) -> Option<(Stick, usize)> {
    match axis {
        Axis::LeftStickX => Some((Stick::Left, 0)),
        Axis::LeftStickY => Some((Stick::Left, 1)),
        Axis::RightStickX => Some((Stick::Right, 0)),
        Axis::RightStickY => Some((Stick::Right, 1)),
        _ => None,
    }
}

/// The buttons at the negative and the positive end of a d-pad axis.
pub(crate) fn dpad_ends(axis: Axis) -> Option<[PadButton; 2]> {
    match axis {
        Axis::DPadX => Some([PadButton::DpadLeft, PadButton::DpadRight]),
        Axis::DPadY => Some([PadButton::DpadDown, PadButton::DpadUp]),
        _ => None,
    }
}

// Numbers end up in players' saved bindings, so they depend on the system's code alone, and must never change.

pub(crate) fn numbered_axis(code: Code) -> Option<PadAxis> {
    let index = native_index(code);
    // macOS gives HID usages, in which the axes begin at 0x30.
    let number = if cfg!(target_os = "macos") && index >= 0x30 { index - 0x30 } else { index };
    number.try_into().ok().map(PadAxis::Numbered)
}

pub(crate) fn numbered_button(code: Code) -> Option<PadButton> {
    let index = native_index(code);
    let number = if cfg!(target_os = "linux") {
        evdev_button_number(index)?
    } else if cfg!(target_os = "macos") {
        index.checked_sub(1)?
    } else {
        index
    };
    number.try_into().ok().map(PadButton::Numbered)
}

/// The upper half is the kind of control.
fn native_index(code: Code) -> u32 {
    code.into_u32() & 0xffff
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
