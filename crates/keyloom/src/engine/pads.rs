//! Turns what gamepads report into changes of controls.

use super::Engine;
use super::controls::Cause;
use crate::base::vector::Vector;
use crate::device::{Control, PadId, aim};
use crate::program::Program;

impl Engine {
    pub(super) fn set_pad(&mut self, program: &Program, pad: PadId, control: Control, value: Vector, cause: Cause) {
        let devices = &mut self.world.devices;
        let before = devices.pads.value(pad, control);
        if before == Some(value) || (before.is_none() && control.is_digital() && value.is_zero()) {
            return;
        }
        devices.pads.set(pad, control, value);
        if self.world.switches.focused {
            devices.last_used.note_pad(pad, control, before, value);
        }
        let merged = devices.pads.merged(control).unwrap_or(value);
        self.set_control(program, control, merged, cause);
    }

    pub(super) fn unplug(&mut self, program: &Program, pad: PadId) {
        self.world.devices.pads.disconnect(pad);
        while let Some(forgotten) = self.world.devices.pads.forget_one(pad) {
            let merged = self.world.devices.pads.merged(forgotten.control);
            let has_changed = self.world.devices.write(forgotten.control, merged);
            // Even a button that is up may have a `multi_tap` waiting on it, if this pad used it last.
            if has_changed || (forgotten.was_latest && merged.is_none_or(Vector::is_zero)) {
                self.control_changed(program, forgotten.control, merged.unwrap_or_default(), Cause::Forced);
            }
        }
    }

    pub(super) fn stroke_touchpad(&mut self, program: &Program, pad: PadId, by: Vector) {
        if self.world.switches.focused {
            self.world.devices.last_used.note_use_of(pad);
            self.displace(program, Control::TOUCHPAD, by);
        }
    }

    /// A pad in the hands is never still, so this does not make it the device last used.
    pub(super) fn turn_pad(&mut self, program: &Program, pad: PadId, turn: Vector) {
        let gravity = self.world.devices.pads.value(pad, Control::GRAVITY);
        self.displace(program, Control::GYRO, turn);
        self.displace(program, Control::AIM, aim(turn, gravity));
    }
}
