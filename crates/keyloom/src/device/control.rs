//! Numbers for the physical controls, so that tables can be indexed by them.

use super::name::{MOUSE_BUTTONS, PAD_BUTTONS, pad_button_index};
use super::{Button, DeviceEvent, Key, MouseButton, PadAxis, PadButton, PadId, Stick};
use crate::base::direction::Direction;
use crate::base::vector::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Control(pub u32);

impl Control {
    const MOUSE_BUTTONS: u32 = Key::ALL.len() as u32;
    const NOTCHES: u32 = Self::MOUSE_BUTTONS + 5;
    pub const MOTION: Self = Self(Self::NOTCHES + 4);
    pub const SCROLL: Self = Self(Self::MOTION.0 + 1);
    pub const POSITION: Self = Self(Self::SCROLL.0 + 1);
    const PAD_BUTTONS: u32 = Self::POSITION.0 + 1;
    const STICKS: u32 = Self::PAD_BUTTONS + PAD_BUTTONS.len() as u32 + 256;
    const TRIGGERS: u32 = Self::STICKS + 2;
    const NUMBERED_AXES: u32 = Self::TRIGGERS + 2;
    const CUSTOM: u32 = Self::NUMBERED_AXES + 256;
    /// Every control that is only ever down or up has a lower number.
    pub const DIGITAL_END: usize = Self::STICKS as usize;

    pub fn key(key: Key) -> Self {
        Self(key as u32)
    }

    pub fn mouse_button(button: MouseButton) -> Self {
        Self(Self::MOUSE_BUTTONS + button as u32)
    }

    pub fn notch(direction: Direction) -> Self {
        Self(Self::NOTCHES + direction as u32)
    }

    pub fn pad_button(button: PadButton) -> Self {
        Self(Self::PAD_BUTTONS + pad_button_index(button) as u32)
    }

    pub fn button(button: Button) -> Self {
        match button {
            Button::Key(key) => Self::key(key),
            Button::Mouse(button) => Self::mouse_button(button),
            Button::Pad(_, button) => Self::pad_button(button),
        }
    }

    pub fn stick(stick: Stick) -> Self {
        Self(Self::STICKS + stick as u32)
    }

    pub fn axis(axis: PadAxis) -> Self {
        Self(match axis {
            PadAxis::LeftTrigger => Self::TRIGGERS,
            PadAxis::RightTrigger => Self::TRIGGERS + 1,
            PadAxis::Numbered(number) => Self::NUMBERED_AXES + u32::from(number),
        })
    }

    pub fn custom(id: u32) -> Self {
        Self(Self::CUSTOM + id)
    }

    pub fn custom_id(self) -> Option<u32> {
        self.0.checked_sub(Self::CUSTOM)
    }

    /// The event that finds this key, button, stick or axis at this value.
    pub fn event(self, pad: PadId, Vector([x, y, _]): Vector) -> Option<DeviceEvent> {
        let within = |first: u32| self.0.checked_sub(first).map(|index| index as usize);
        let number = |first: u32| within(first).and_then(|index| u8::try_from(index).ok());
        let key = Key::ALL.get(self.index()).map(|&key| Button::Key(key));
        let mouse = || Some(Button::Mouse(MOUSE_BUTTONS.get(within(Self::MOUSE_BUTTONS)?)?.1));
        let named = || Some(Button::Pad(pad, PAD_BUTTONS.get(within(Self::PAD_BUTTONS)?)?.1));
        let numbered =
            || Some(Button::Pad(pad, PadButton::Numbered(number(Self::PAD_BUTTONS + PAD_BUTTONS.len() as u32)?)));
        let stick = || Some(DeviceEvent::Stick(pad, *[Stick::Left, Stick::Right].get(within(Self::STICKS)?)?, [x, y]));
        let trigger = || [PadAxis::LeftTrigger, PadAxis::RightTrigger].get(within(Self::TRIGGERS)?).copied();
        let axis = || trigger().or_else(|| number(Self::NUMBERED_AXES).map(PadAxis::Numbered));
        let button = key.or_else(mouse).or_else(named).or_else(numbered);
        button.map(DeviceEvent::Held).or_else(stick).or_else(|| Some(DeviceEvent::Axis(pad, axis()?, x)))
    }

    pub fn keys_and_mouse_buttons() -> impl Iterator<Item = Self> {
        (0..Self::NOTCHES).map(Self)
    }

    pub fn is_key(self) -> bool {
        self.0 < Self::MOUSE_BUTTONS
    }

    pub fn is_numbered_axis(self) -> bool {
        (Self::NUMBERED_AXES..Self::CUSTOM).contains(&self.0)
    }

    #[inline]
    pub fn is_digital(self) -> bool {
        self.0 < Self::MOTION.0 || (Self::PAD_BUTTONS..Self::STICKS).contains(&self.0)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
