//! gilrs's controls under Keyloom's names.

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
