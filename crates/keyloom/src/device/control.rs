//! The physical controls, and a number for each so that tables can be indexed by them.

use super::mouse::MOUSE_BUTTONS;
use super::{Button, Device, Key, MouseButton, PadAxis, PadButton, Stick};
use crate::base::direction::Direction;
use crate::base::handle::ActionId;
use crate::base::index::TableIndex;
use crate::base::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Physical {
    Key(Key),
    MouseButton(MouseButton),
    /// One click of the wheel, as a button.
    Notch(Direction),
    Motion,
    Scroll,
    Position,
    PadButton(PadButton),
    Stick(Stick),
    Axis(PadAxis),
    Touchpad,
    Gyro,
    /// The gyro's turn in player space.
    Aim,
    /// Which way is down for a pad. Nothing can be bound to it.
    Gravity,
    /// Down while a finger that has this number is, wherever it landed.
    Finger(u8),
    Custom(u32),
    /// A touch area, or one pad's own copy of a control. Each program numbers those that it has.
    Derived(u32),
    /// The steady value of an action that is an input.
    Action(ActionId),
    /// Its displacement.
    ActionMotion(ActionId),
}

impl Physical {
    /// `None` for an action, and for a derived control, whose device only its program knows.
    pub fn device(self) -> Option<Device> {
        match self {
            Self::Key(_) => Some(Device::Keyboard),
            Self::MouseButton(_) | Self::Notch(_) | Self::Motion | Self::Scroll | Self::Position => Some(Device::Mouse),
            Self::PadButton(_)
            | Self::Stick(_)
            | Self::Axis(_)
            | Self::Touchpad
            | Self::Gyro
            | Self::Aim
            | Self::Gravity => Some(Device::Pad),
            Self::Finger(_) => Some(Device::Touch),
            Self::Custom(_) => Some(Device::Custom),
            Self::Derived(_) | Self::Action(_) | Self::ActionMotion(_) => None,
        }
    }
}

/// A [`Physical`] as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Control(u32);

// Where the numbers of each kind begin. The digital ones come first.
const FIRST_MOUSE_BUTTON: u32 = Key::ALL.len() as u32;
const FIRST_NOTCH: u32 = FIRST_MOUSE_BUTTON + MOUSE_BUTTONS.len() as u32;
const FIRST_PAD_BUTTON: u32 = FIRST_NOTCH + 4;
const FIRST_FINGER: u32 = FIRST_PAD_BUTTON + PadButton::COUNT as u32;
const MOTION: u32 = FIRST_FINGER + limits::FINGERS as u32;
const SCROLL: u32 = MOTION + 1;
const POSITION: u32 = SCROLL + 1;
const TOUCHPAD: u32 = POSITION + 1;
const GYRO: u32 = TOUCHPAD + 1;
const AIM: u32 = GYRO + 1;
const GRAVITY: u32 = AIM + 1;
const FIRST_STICK: u32 = GRAVITY + 1;
const FIRST_TRIGGER: u32 = FIRST_STICK + 2;
const FIRST_NUMBERED_AXIS: u32 = FIRST_TRIGGER + 2;
/// From here on four kinds take turns, since none of them has a last one.
const FIRST_CUSTOM: u32 = FIRST_NUMBERED_AXIS + 256;

impl From<Physical> for Control {
    #[inline(always)]
    fn from(physical: Physical) -> Self {
        Self(match physical {
            Physical::Key(key) => key as u32,
            Physical::MouseButton(button) => FIRST_MOUSE_BUTTON + button as u32,
            Physical::Notch(direction) => FIRST_NOTCH + direction as u32,
            Physical::PadButton(button) => FIRST_PAD_BUTTON + button.index() as u32,
            Physical::Motion => MOTION,
            Physical::Scroll => SCROLL,
            Physical::Position => POSITION,
            Physical::Touchpad => TOUCHPAD,
            Physical::Gyro => GYRO,
            Physical::Aim => AIM,
            Physical::Gravity => GRAVITY,
            Physical::Stick(stick) => FIRST_STICK + stick as u32,
            Physical::Axis(PadAxis::LeftTrigger) => FIRST_TRIGGER,
            Physical::Axis(PadAxis::RightTrigger) => FIRST_TRIGGER + 1,
            Physical::Axis(PadAxis::Numbered(number)) => FIRST_NUMBERED_AXIS + u32::from(number),
            Physical::Finger(number) => FIRST_FINGER + u32::from(number),
            Physical::Custom(id) => FIRST_CUSTOM + 4 * id,
            Physical::Derived(index) => FIRST_CUSTOM + 4 * index + 1,
            Physical::Action(id) => FIRST_CUSTOM + 4 * id.0 + 2,
            Physical::ActionMotion(id) => FIRST_CUSTOM + 4 * id.0 + 3,
        })
    }
}

impl Control {
    pub const MOTION: Self = Self(MOTION);
    pub const SCROLL: Self = Self(SCROLL);
    pub const POSITION: Self = Self(POSITION);
    pub const TOUCHPAD: Self = Self(TOUCHPAD);
    pub const GYRO: Self = Self(GYRO);
    pub const AIM: Self = Self(AIM);
    pub const GRAVITY: Self = Self(GRAVITY);
    /// How many controls are only ever down or up.
    pub const DIGITAL_COUNT: usize = MOTION as usize;

    pub fn physical(self) -> Physical {
        let after = |first: u32| (self.0 - first) as usize;
        match self.0 {
            ..FIRST_MOUSE_BUTTON => Physical::Key(Key::ALL[after(0)]),
            FIRST_MOUSE_BUTTON..FIRST_NOTCH => Physical::MouseButton(MOUSE_BUTTONS[after(FIRST_MOUSE_BUTTON)].1),
            FIRST_NOTCH..FIRST_PAD_BUTTON => Physical::Notch(Direction::ALL[after(FIRST_NOTCH)]),
            FIRST_PAD_BUTTON..FIRST_FINGER => Physical::PadButton(PadButton::from_index(after(FIRST_PAD_BUTTON))),
            FIRST_FINGER..MOTION => Physical::Finger(after(FIRST_FINGER) as u8),
            MOTION => Physical::Motion,
            SCROLL => Physical::Scroll,
            POSITION => Physical::Position,
            TOUCHPAD => Physical::Touchpad,
            GYRO => Physical::Gyro,
            AIM => Physical::Aim,
            GRAVITY => Physical::Gravity,
            FIRST_STICK..FIRST_TRIGGER => Physical::Stick([Stick::Left, Stick::Right][after(FIRST_STICK)]),
            FIRST_TRIGGER..FIRST_NUMBERED_AXIS => {
                Physical::Axis([PadAxis::LeftTrigger, PadAxis::RightTrigger][after(FIRST_TRIGGER)])
            }
            FIRST_NUMBERED_AXIS..FIRST_CUSTOM => Physical::Axis(PadAxis::Numbered(after(FIRST_NUMBERED_AXIS) as u8)),
            FIRST_CUSTOM.. => {
                let id = (self.0 - FIRST_CUSTOM) / 4;
                [
                    Physical::Custom(id),
                    Physical::Derived(id),
                    Physical::Action(ActionId(id)),
                    Physical::ActionMotion(ActionId(id)),
                ][after(FIRST_CUSTOM) % 4]
            }
        }
    }

    #[inline]
    pub fn button(button: Button) -> Self {
        Self::from(match button {
            Button::Key(key) => Physical::Key(key),
            Button::Mouse(button) => Physical::MouseButton(button),
            Button::Pad(_, button) => Physical::PadButton(button),
        })
    }

    pub fn keys() -> impl Iterator<Item = Self> {
        (0..FIRST_MOUSE_BUTTON).map(Self)
    }

    pub fn mouse_buttons() -> impl Iterator<Item = Self> {
        (FIRST_MOUSE_BUTTON..FIRST_NOTCH).map(Self)
    }

    /// The control of the touch area that has this place in the definition.
    pub fn area(index: usize) -> Self {
        Physical::Derived(index as u32).into()
    }

    pub fn is_derived(self) -> bool {
        matches!(self.physical(), Physical::Derived(_))
    }

    pub fn is_on_pad(self) -> bool {
        (FIRST_PAD_BUTTON..FIRST_FINGER).contains(&self.0) || (TOUCHPAD..FIRST_CUSTOM).contains(&self.0)
    }

    /// Whether it is `pad.axis_N` or `pad.button_N`.
    pub fn is_numbered(self) -> bool {
        self.is_numbered_axis() || matches!(self.physical(), Physical::PadButton(PadButton::Numbered(_)))
    }

    /// What `any` stands for.
    pub fn all_buttons() -> impl Iterator<Item = Self> {
        (0..MOTION).filter(|number| !(FIRST_NOTCH..FIRST_PAD_BUTTON).contains(number)).map(Self)
    }

    pub fn is_numbered_axis(self) -> bool {
        (FIRST_NUMBERED_AXIS..FIRST_CUSTOM).contains(&self.0)
    }

    #[inline]
    pub fn is_digital(self) -> bool {
        self.0 < MOTION
    }
}

impl TableIndex for Control {
    fn from_usize(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    fn to_usize(self) -> usize {
        self.0 as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_names_a_control_that_has_that_number() {
        for control in (0..FIRST_CUSTOM + 4).map(Control) {
            assert_eq!(Control::from(control.physical()), control);
        }
    }
}
