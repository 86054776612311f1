//! The true state of the devices, tracked whether or not anything is bound.

use super::Engine;
use super::leaves::Cause;
use crate::base::clone::clone_by_field;
use crate::base::direction::Direction;
use crate::base::limits;
use crate::base::time::{MILLISECOND, Nanos};
use crate::base::vector::Vector;
use crate::device::{Button, Control, Device, DeviceEvent, PadId, PadModel};
use crate::program::Program;
use crate::trigger::DEFAULT_THRESHOLD;

const WORDS: usize = Control::DIGITAL_END.div_ceil(64);

pub(crate) struct DeviceState {
    down: [u64; WORDS],
    /// Buttons that have been heard from.
    reported: [u64; WORDS],
    /// Analog controls that have been heard from, with all pads merged.
    pub analog: Vec<(Control, Vector)>,
    /// What each pad last said of each control, the latest change last.
    pub pads: Vec<PadValue>,
    pub models: Vec<(PadId, PadModel)>,
    /// The part of a notch that the wheel has turned so far, on each axis.
    part_notch: [f32; 2],
    pub last_used: LastUsed,
}

clone_by_field!(DeviceState { down, reported, analog, pads, models, part_notch, last_used });

#[derive(Clone, Copy)]
pub(crate) struct PadValue {
    pub pad: PadId,
    pub control: Control,
    pub value: Vector,
}

/// What the player last touched on purpose.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastUsed {
    pub device: Option<Device>,
    pub pad: Option<PadId>,
    /// A mouse that is only nudged does not count: how far it has gone since `stroke_start`.
    stroke: f32,
    stroke_start: Nanos,
}

impl Default for DeviceState {
    fn default() -> Self {
        Self {
            down: [0; WORDS],
            reported: [0; WORDS],
            analog: Vec::with_capacity(5),
            pads: Vec::with_capacity(8),
            models: Vec::with_capacity(2),
            part_notch: [0.0; 2],
            last_used: LastUsed::default(),
        }
    }
}

fn bit(words: &[u64; WORDS], control: Control) -> bool {
    words[control.index() / 64] >> (control.index() % 64) & 1 == 1
}

impl DeviceState {
    #[inline]
    pub fn is_down(&self, control: Control) -> bool {
        bit(&self.down, control)
    }

    pub fn is_button_down(&self, button: Button) -> bool {
        match button {
            Button::Pad(pad, _) => self.pad_value(pad, Control::button(button)).is_some_and(|value| !value.is_zero()),
            _ => self.is_down(Control::button(button)),
        }
    }

    pub fn pad_value(&self, pad: PadId, control: Control) -> Option<Vector> {
        self.pads.iter().find(|entry| (entry.pad, entry.control) == (pad, control)).map(|entry| entry.value)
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
    fn write_button(&mut self, control: Control, down: bool, reported: bool) {
        let (word, shift) = (control.index() / 64, control.index() % 64);
        self.down[word] = self.down[word] & !(1 << shift) | u64::from(down) << shift;
        self.reported[word] = self.reported[word] & !(1 << shift) | u64::from(reported) << shift;
    }

    /// Says whether that is a change.
    fn write(&mut self, control: Control, value: Option<Vector>) -> bool {
        let is_change = self.read(control) != value;
        if control.is_digital() {
            self.write_button(control, value.is_some_and(|value| !value.is_zero()), value.is_some());
        } else if is_change {
            self.analog.retain(|&(known, _)| known != control);
            self.analog.extend(value.map(|value| (control, value)));
        }
        is_change
    }

    /// Several pads act as one. The strongest wins, but a numbered axis may rest anywhere, so there the latest does.
    fn merged(&self, control: Control) -> Option<Vector> {
        let values = self.pads.iter().filter(|entry| entry.control == control).map(|entry| entry.value);
        values
            .reduce(|best, next| if control.is_numbered_axis() || next.length() >= best.length() { next } else { best })
    }
}

impl Engine {
    #[inline(always)]
    pub(super) fn apply_device_event(&mut self, program: &Program, event: DeviceEvent) {
        let focused = self.world.switches.focused;
        match event {
            DeviceEvent::Press(button) | DeviceEvent::Release(button) => {
                self.set_button(program, button, matches!(event, DeviceEvent::Press(_)), Cause::Player);
            }
            DeviceEvent::MouseMotion(by) if focused => {
                self.note_mouse_stroke(Vector::xy(by));
                return self.displace(program, Control::MOTION, Vector::xy(by));
            }
            _ => self.apply_rarer_event(program, event),
        }
        self.settle(program);
    }

    #[inline(never)]
    fn apply_rarer_event(&mut self, program: &Program, event: DeviceEvent) {
        let focused = self.world.switches.focused;
        match event {
            DeviceEvent::Held(button) => self.set_button(program, button, true, Cause::FoundHeld),
            DeviceEvent::Scroll(by) if focused => self.scroll(program, by),
            DeviceEvent::MousePosition(at) if focused => {
                self.set_control(program, Control::POSITION, Vector::xy(at), Cause::Player)
            }
            DeviceEvent::Stick(pad, stick, at) => {
                self.set_pad(program, pad, Control::stick(stick), Vector::xy(at), Cause::Player)
            }
            DeviceEvent::Axis(pad, axis, at) => {
                self.set_pad(program, pad, Control::axis(axis), Vector::x(at), Cause::Player)
            }
            DeviceEvent::Custom(input, at) => {
                self.set_control(program, Control::custom(input.id), Vector(at), Cause::Player)
            }
            DeviceEvent::PadConnected(pad, model) => {
                self.world.devices.models.retain(|&(known, _)| known != pad);
                self.world.devices.models.push((pad, model));
            }
            DeviceEvent::PadDisconnected(pad) => self.unplug(program, pad),
            DeviceEvent::FocusLost if focused => self.lose_focus(program),
            DeviceEvent::FocusGained if !focused => {
                self.world.switches.focused = true;
                self.refresh_visibility(program);
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn set_button(&mut self, program: &Program, button: Button, down: bool, cause: Cause) {
        let (control, device) = match button {
            Button::Key(key) => (Control::key(key), Device::Keyboard),
            Button::Mouse(button) => (Control::mouse_button(button), Device::Mouse),
            Button::Pad(pad, button) => {
                return self.set_pad(program, pad, Control::pad_button(button), Vector::x(down.into()), cause);
            }
        };
        let devices = &mut self.world.devices;
        if self.world.switches.focused && devices.is_down(control) != down {
            devices.write_button(control, down, true);
            if down && cause == Cause::Player {
                devices.last_used.device = Some(device);
            }
            self.control_changed(program, control, Vector::x(down.into()), cause);
        }
    }

    fn set_control(&mut self, program: &Program, control: Control, value: Vector, cause: Cause) {
        if self.world.devices.write(control, Some(value)) {
            self.control_changed(program, control, value, cause);
        }
    }

    fn set_pad(&mut self, program: &Program, pad: PadId, control: Control, value: Vector, cause: Cause) {
        let devices = &mut self.world.devices;
        let place = devices.pads.iter().position(|entry| (entry.pad, entry.control) == (pad, control));
        let before = place.map(|place| devices.pads[place].value);
        if before == Some(value) || (before.is_none() && control.is_digital() && value.is_zero()) {
            return;
        }
        place.into_iter().for_each(|place| _ = devices.pads.remove(place));
        devices.pads.push(PadValue { pad, control, value });
        let is_pushed = |value: Vector| value.length() >= DEFAULT_THRESHOLD;
        if is_pushed(value) && !before.map_or(control.is_numbered_axis(), is_pushed) && self.world.switches.focused {
            (devices.last_used.device, devices.last_used.pad) = (Some(Device::Pad), Some(pad));
        }
        let merged = devices.merged(control).unwrap_or(value);
        self.set_control(program, control, merged, cause);
    }

    fn unplug(&mut self, program: &Program, pad: PadId) {
        self.world.devices.models.retain(|&(known, _)| known != pad);
        while let Some(place) = self.world.devices.pads.iter().position(|entry| entry.pad == pad) {
            let devices = &mut self.world.devices;
            let control = devices.pads.remove(place).control;
            let merged = devices.merged(control);
            // Even a button that is up may have a `multi_tap` waiting on it, if this pad used it last.
            let was_latest = devices.pads[place..].iter().all(|entry| entry.control != control);
            if devices.write(control, merged) || (was_latest && merged.is_none_or(Vector::is_zero)) {
                self.control_changed(program, control, merged.unwrap_or_default(), Cause::Forced);
            }
        }
    }

    /// For the keyboard or the mouse.
    pub(super) fn let_go_of(&mut self, program: &Program, device: Device) {
        if device == Device::Mouse {
            self.world.devices.part_notch = [0.0; 2];
        }
        for control in
            Control::keys_and_mouse_buttons().filter(|control| control.is_key() == (device == Device::Keyboard))
        {
            if self.world.devices.write(control, None) {
                self.control_changed(program, control, Vector::ZERO, Cause::Forced);
            }
        }
    }

    fn lose_focus(&mut self, program: &Program) {
        self.world.switches.focused = false;
        self.let_go_of(program, Device::Keyboard);
        self.let_go_of(program, Device::Mouse);
        let mut walk = self.active.walk();
        while let Some(rank) = walk.next(&self.active) {
            program.actions[rank].triggers.cancel_combos(&mut self.triggers, self.world.serial);
            self.dirty.insert(rank);
        }
        self.refresh_visibility(program);
    }

    #[inline]
    fn note_mouse_stroke(&mut self, by: Vector) {
        const COUNTS: f32 = 12.0;
        const WITHIN: Nanos = 150 * MILLISECOND;
        let (now, used) = (self.now(), &mut self.world.devices.last_used);
        if used.device != Some(Device::Mouse) {
            if now - used.stroke_start > WITHIN {
                (used.stroke, used.stroke_start) = (0.0, now);
            }
            used.stroke += by.0[0].abs() + by.0[1].abs();
            if used.stroke >= COUNTS {
                (used.device, used.stroke) = (Some(Device::Mouse), 0.0);
            }
        }
    }

    fn scroll(&mut self, program: &Program, by: [f32; 2]) {
        /// Ten tenths of a notch are a notch, however they were rounded.
        const SLACK: f32 = 1e-4;
        self.world.devices.last_used.device = Some(Device::Mouse);
        for (axis, positive) in
            [Direction::Right, Direction::Up].into_iter().enumerate().filter(|&(axis, _)| by[axis] != 0.0)
        {
            let direction = if by[axis] > 0.0 { positive } else { positive.opposite() };
            let control = Control::notch(direction);
            if !self.shortcut_would_match(program, control) {
                self.displace(program, Control::SCROLL, Vector::along(direction, by[axis].abs()));
            }
            // Turning back starts afresh, so the first whole notch the other way always counts.
            let part = &mut self.world.devices.part_notch[axis];
            let turned = (*part * direction.sign()).max(0.0) + by[axis].abs();
            let notches = (turned + SLACK).floor();
            *part = (turned - notches).max(0.0) * direction.sign();
            for down in (0..(notches as u32).min(limits::NOTCHES_PER_EVENT)).flat_map(|_| [true, false]) {
                self.set_control(program, control, Vector::x(down.into()), Cause::Player);
                self.settle(program);
            }
        }
    }
}
