//! The true state of the devices, tracked whether or not anything is bound.

use super::last_used::LastUsed;
use super::pads::Pads;
use super::touch::Screen;
use super::wheel::Wheel;
use super::{Button, Control, CustomInput, DeviceEvent, PadId, Physical};
use crate::base::clone::clone_by_field;
use crate::base::index::TableIndex;
use crate::base::vector::Vector;

const WORDS: usize = Control::DIGITAL_COUNT.div_ceil(64);

pub(crate) struct DeviceState {
    down: [u64; WORDS],
    /// Buttons that have been heard from.
    reported: [u64; WORDS],
    /// Analog controls that have been heard from, with all pads merged.
    analog: Vec<(Control, Vector)>,
    pub pads: Pads,
    pub screen: Screen,
    pub wheel: Wheel,
    /// The cursor is over the window.
    pub has_cursor: bool,
    pub last_used: LastUsed,
}

clone_by_field!(DeviceState { down, reported, analog, pads, screen, wheel, has_cursor, last_used });

impl Default for DeviceState {
    fn default() -> Self {
        Self {
            down: [0; WORDS],
            reported: [0; WORDS],
            analog: Vec::with_capacity(5),
            pads: Pads::default(),
            screen: Screen::default(),
            wheel: Wheel::default(),
            has_cursor: false,
            last_used: LastUsed::default(),
        }
    }
}

#[inline]
fn bit(words: &[u64; WORDS], control: Control) -> bool {
    words[control.to_usize() / 64] >> (control.to_usize() % 64) & 1 == 1
}

#[inline]
fn set_bit(words: &mut [u64; WORDS], control: Control, is_set: bool) {
    let word = &mut words[control.to_usize() / 64];
    let shift = control.to_usize() % 64;
    *word = *word & !(1 << shift) | u64::from(is_set) << shift;
}

impl DeviceState {
    #[inline]
    pub fn is_down(&self, control: Control) -> bool {
        bit(&self.down, control)
    }

    pub fn is_button_down(&self, button: Button) -> bool {
        let control = Control::button(button);
        match button {
            Button::Pad(pad, _) => self.pads.value(pad, control).is_some_and(|value| !value.is_zero()),
            Button::Key(_) | Button::Mouse(_) => self.is_down(control),
        }
    }

    /// A control's value, or `None` until it has reported.
    #[inline]
    pub fn read(&self, control: Control) -> Option<Vector> {
        if control.is_digital() {
            return bit(&self.reported, control).then(|| Vector::x(self.is_down(control).into()));
        }
        self.analog.iter().find(|&&(known, _)| known == control).map(|&(_, value)| value)
    }

    #[inline]
    pub fn write_button(&mut self, control: Control, is_down: bool) {
        set_bit(&mut self.down, control, is_down);
        set_bit(&mut self.reported, control, true);
    }

    /// Says whether that is a change. `None` is as if it had never reported.
    pub fn write(&mut self, control: Control, value: Option<Vector>) -> bool {
        let is_change = self.read(control) != value;
        if control.is_digital() {
            set_bit(&mut self.down, control, value.is_some_and(|value| !value.is_zero()));
            set_bit(&mut self.reported, control, value.is_some());
        } else if is_change {
            self.analog.retain(|&(known, _)| known != control);
            self.analog.extend(value.map(|value| (control, value)));
        }
        is_change
    }

    /// For a change of program, which numbers them anew.
    pub fn forget_derived(&mut self) {
        self.analog.retain(|&(control, _)| !control.is_derived());
    }

    /// The game's own inputs that have reported.
    pub fn custom_controls(&self) -> Vec<Control> {
        let controls = self.analog.iter().map(|&(control, _)| control);
        controls.filter(|control| matches!(control.physical(), Physical::Custom(_))).collect()
    }

    /// The events that would put fresh devices in this state. `family` is that of the mapping's custom inputs.
    pub fn to_events(&self, family: u32) -> impl Iterator<Item = DeviceEvent> {
        let held = Control::keys().chain(Control::mouse_buttons()).filter(|&control| self.is_down(control));
        let held = held.map(|control| (None, control, Vector::x(1.0)));
        let pads = self.pads.off_rest().map(|entry| (Some(entry.pad), entry.control, entry.value));
        let analog = self.analog.iter().map(|&(control, value)| (None, control, value));
        let values = held.chain(pads).chain(analog);
        let values = values.filter_map(move |(pad, control, value)| finding(pad, control, value, family));
        let has_left = !self.has_cursor && self.read(Control::POSITION).is_some();
        let connections = self.pads.connections().into_iter();
        connections.chain(values).chain(self.screen.to_events()).chain(has_left.then_some(DeviceEvent::CursorLeft))
    }
}

/// The event that finds a control at this value. A pad's control has one only for a given pad.
fn finding(pad: Option<PadId>, control: Control, value: Vector, family: u32) -> Option<DeviceEvent> {
    let [x, y, _] = value.0;
    Some(match control.physical() {
        Physical::Key(key) => DeviceEvent::Held(Button::Key(key)),
        Physical::MouseButton(button) => DeviceEvent::Held(Button::Mouse(button)),
        Physical::Position => DeviceEvent::MousePosition([x, y]),
        Physical::PadButton(button) => DeviceEvent::Held(Button::Pad(pad?, button)),
        Physical::Stick(stick) => DeviceEvent::Stick(pad?, stick, [x, y]),
        Physical::Axis(axis) => DeviceEvent::Axis(pad?, axis, x),
        Physical::Custom(id) => DeviceEvent::Custom(CustomInput { family, id }, value.0),
        Physical::Gravity => DeviceEvent::Gravity(pad?, value.0),
        Physical::Action(_) | Physical::ActionMotion(_) | Physical::Notch(_) | Physical::Motion | Physical::Scroll => {
            return None;
        }
        Physical::Touchpad | Physical::Gyro | Physical::Aim => return None,
        Physical::Finger(_) | Physical::Derived(_) => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_at_zero_is_not_one_that_has_never_reported() {
        for control in [Physical::Key(crate::device::Key::A).into(), Control::POSITION] {
            let mut state = DeviceState::default();
            assert_eq!(state.read(control), None);
            assert!(state.write(control, Some(Vector::ZERO)));
            assert!(!state.write(control, Some(Vector::ZERO)));
            assert!(state.write(control, None));
        }
    }
}
