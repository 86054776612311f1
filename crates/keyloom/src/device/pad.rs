//! Gamepads and their parts.

use crate::base::direction::Direction;

/// One connected gamepad. An adapter numbers pads from 0, and may reuse a number after a disconnect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PadId(pub u8);

/// A digital gamepad button, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadButton {
    /// The bottom face button: A on Xbox, Cross on PlayStation, B on Nintendo.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// Up on the d-pad.
    DpadUp,
    /// Down on the d-pad.
    DpadDown,
    /// Left on the d-pad.
    DpadLeft,
    /// Right on the d-pad.
    DpadRight,
    /// Start, Menu, Options or Plus.
    Start,
    /// Select, View, Share or Minus.
    Select,
    /// The button with the maker's logo.
    Home,
    /// The left shoulder button.
    LeftBumper,
    /// The right shoulder button.
    RightBumper,
    /// The left stick, pressed in.
    LeftStickPress,
    /// The right stick, pressed in.
    RightStickPress,
    /// `pad.button_N`: a button with no standard position, as on a radio or a wheel.
    Numbered(u8),
}

/// A one-dimensional analog control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadAxis {
    /// The left trigger, 0 to 1.
    LeftTrigger,
    /// The right trigger, 0 to 1.
    RightTrigger,
    /// `pad.axis_N`: an axis with no standard position, -1 to 1. It may rest anywhere.
    Numbered(u8),
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stick {
    /// The left stick.
    Left,
    /// The right stick.
    Right,
}

/// Which symbols are printed on a gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadFamily {
    /// A, B, X, Y with A at the bottom. Also assumed for pads of unknown make.
    #[default]
    Xbox,
    /// Cross, Circle, Square, Triangle.
    PlayStation,
    /// B, A, Y, X with B at the bottom.
    Nintendo,
}

/// The kind of a gamepad. It picks prompts, and helps a replugged pad find its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PadModel {
    vendor: u16,
    product: u16,
}

impl PadModel {
    /// The model with these USB ids. Use 0 for an id that is unknown.
    pub const fn new(vendor: u16, product: u16) -> Self {
        Self { vendor, product }
    }

    /// The USB vendor id.
    pub const fn vendor(self) -> u16 {
        self.vendor
    }

    /// The USB product id.
    pub const fn product(self) -> u16 {
        self.product
    }

    /// The family, judged by the vendor.
    pub const fn family(self) -> PadFamily {
        match self.vendor {
            0x054c => PadFamily::PlayStation,
            0x057e => PadFamily::Nintendo,
            _ => PadFamily::Xbox,
        }
    }
}

impl PadButton {
    pub(crate) fn dpad(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::DpadUp,
            Direction::Down => Self::DpadDown,
            Direction::Left => Self::DpadLeft,
            Direction::Right => Self::DpadRight,
        }
    }
}
