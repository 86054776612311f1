//! Turns device events into changes of controls.

use super::Engine;
use super::controls::Cause;
use super::state::Pass;
use crate::base::direction::Direction;
use crate::base::vector::Vector;
use crate::device::{Button, Control, Device, DeviceEvent, Physical};
use crate::program::Program;

impl Engine {
    #[inline(always)]
    pub(super) fn apply_device_event(&mut self, program: &Program, event: DeviceEvent) {
        if let DeviceEvent::Press(button) | DeviceEvent::Release(button) = event {
            let is_press = matches!(event, DeviceEvent::Press(_));
            self.world.log.begin_button(is_press);
            self.set_button(program, button, is_press, Cause::Player);
        } else if let DeviceEvent::MouseMotion(by) = event {
            return self.move_mouse(program, by);
        } else {
            self.apply_any_event(program, event);
        }
        self.settle(program);
        self.world.log.end_button();
    }

    /// Kept out of line, so that the commonest events fit in the loop that applies them.
    #[inline(never)]
    fn apply_any_event(&mut self, program: &Program, event: DeviceEvent) {
        let focused = self.world.switches.focused;
        match event {
            DeviceEvent::Press(button) => self.set_rare_button(program, button, true, Cause::Player),
            DeviceEvent::Release(button) => self.set_rare_button(program, button, false, Cause::Player),
            DeviceEvent::Held(button) => self.set_rare_button(program, button, true, Cause::FoundHeld),
            DeviceEvent::MouseMotion(by) => self.move_mouse(program, by),
            DeviceEvent::Scroll(by) if focused => self.scroll(program, by),
            DeviceEvent::MousePosition(at) if focused => self.move_cursor(program, at),
            DeviceEvent::CursorLeft => self.world.devices.has_cursor = false,
            DeviceEvent::Scroll(_) | DeviceEvent::MousePosition(_) => {}
            DeviceEvent::Stick(pad, stick, at) => {
                self.set_pad(program, pad, Physical::Stick(stick).into(), Vector::xy(at), Cause::Player)
            }
            DeviceEvent::Axis(pad, axis, at) => {
                self.set_pad(program, pad, Physical::Axis(axis).into(), Vector::x(at), Cause::Player)
            }
            DeviceEvent::TouchpadMotion(pad, by) => self.stroke_touchpad(program, pad, Vector::xy(by)),
            DeviceEvent::Gyro(pad, turn) => self.turn_pad(program, pad, Vector(turn)),
            DeviceEvent::Gravity(pad, down) => self.world.devices.pads.set(pad, Control::GRAVITY, Vector(down)),
            DeviceEvent::Custom(input, at) => {
                self.set_control(program, Physical::Custom(input.id).into(), Vector(at), Cause::Player)
            }
            DeviceEvent::PadConnected(pad, model) => self.plug_in(program, pad, model),
            DeviceEvent::PadDisconnected(pad) => self.unplug(program, pad),
            DeviceEvent::WindowSize(size) => self.world.devices.screen.resize(size),
            DeviceEvent::Touch(finger, at) if focused => self.touch(program, finger, at),
            DeviceEvent::Touch(..) => {}
            DeviceEvent::Lift(finger) => self.lift(program, finger, Cause::Player),
            DeviceEvent::TouchCanceled(finger) => self.lift(program, finger, Cause::Forced),
            DeviceEvent::FocusLost if focused => self.lose_focus(program),
            DeviceEvent::FocusGained if !focused => {
                self.world.switches.focused = true;
                self.refresh_visibility(program);
            }
            DeviceEvent::FocusLost | DeviceEvent::FocusGained => {}
            // The layout is part of the program.
            DeviceEvent::KeyLabel(..) => {}
        }
    }

    #[inline(never)]
    fn set_rare_button(&mut self, program: &Program, button: Button, is_down: bool, cause: Cause) {
        self.set_button(program, button, is_down, cause);
    }

    #[inline(always)]
    fn set_button(&mut self, program: &Program, button: Button, is_down: bool, cause: Cause) {
        let control = Control::button(button);
        let value = Vector::x(is_down.into());
        let device = match button {
            Button::Key(_) => Device::Keyboard,
            Button::Mouse(_) => Device::Mouse,
            Button::Pad(pad, _) => return self.set_pad(program, pad, control, value, cause),
        };
        let devices = &mut self.world.devices;
        if self.world.switches.focused && devices.is_down(control) != is_down {
            devices.write_button(control, is_down);
            if is_down && cause == Cause::Player {
                devices.last_used.note(device);
            }
            let readers = program.direct_readers.row(control);
            // An injection takes the full path, and what is on the agenda already must keep its place in the order.
            let is_alone = self.world.injections.is_empty() && !self.agenda.has_marks();
            if cause == Cause::Player && !readers.is_empty() && is_alone {
                self.button_changed_directly(program, readers, is_down);
            } else {
                self.control_changed(program, control, value, cause);
            }
        }
    }

    #[inline]
    fn move_mouse(&mut self, program: &Program, by: [f32; 2]) {
        if self.world.switches.focused {
            let devices = &mut self.world.devices;
            devices.last_used.note_motion(by, &devices.pads, self.world.time.clock.now);
            self.displace(program, Control::MOTION, Vector::xy(by));
        }
    }

    fn move_cursor(&mut self, program: &Program, at: [f32; 2]) {
        self.world.devices.has_cursor = true;
        self.world.log.cursor = at;
        self.pointer_moved(program);
        self.set_control(program, Control::POSITION, Vector::xy(at), Cause::Player);
    }

    pub(super) fn set_control(&mut self, program: &Program, control: Control, value: Vector, cause: Cause) {
        if self.world.devices.write(control, Some(value)) {
            self.control_changed(program, control, value, cause);
        }
    }

    /// The window has lost the device, or it has gone to another player.
    pub(super) fn let_go_of(&mut self, program: &Program, device: Device) {
        match device {
            Device::Keyboard => self.forget(program, Control::keys()),
            Device::Mouse => {
                self.world.devices.wheel = Default::default();
                self.forget(program, Control::mouse_buttons());
            }
            Device::Custom => self.forget(program, self.world.devices.custom_controls().into_iter()),
            Device::Touch => self.cancel_touches(program),
            // Each leaves by being unplugged.
            Device::Pad => {}
        }
    }

    fn forget(&mut self, program: &Program, controls: impl Iterator<Item = Control>) {
        for control in controls {
            if self.world.devices.write(control, None) {
                self.control_changed(program, control, Vector::ZERO, Cause::Forced);
            }
        }
    }

    fn lose_focus(&mut self, program: &Program) {
        self.world.switches.focused = false;
        // The other devices keep reporting without the focus.
        for device in [Device::Keyboard, Device::Mouse, Device::Touch] {
            self.let_go_of(program, device);
        }
        self.cancel_sequences(program);
        self.refresh_visibility(program);
        // Motion that was delivered as its binding ended may have begun one.
        self.cancel_sequences(program);
    }

    fn cancel_sequences(&mut self, program: &Program) {
        let mut walk = self.active.walk();
        while let Some(action) = walk.next(&self.active) {
            program.actions[action].triggers.cancel_sequences(&mut self.triggers, self.world.serial);
            self.agenda.mark(action, Pass::This);
        }
    }

    fn scroll(&mut self, program: &Program, by: [f32; 2]) {
        self.world.devices.last_used.note(Device::Mouse);
        for (by, positive) in by.into_iter().zip([Direction::Right, Direction::Up]).filter(|&(by, _)| by != 0.0) {
            let direction = if by > 0.0 { positive } else { positive.opposite() };
            let notch = Physical::Notch(direction).into();
            let shortest = self.longest_match(program, notch);
            self.displace_where(program, Control::SCROLL, Vector::along(direction, by.abs()), |bound| {
                bound.held.len() >= shortest
            });
            for _ in 0..self.world.devices.wheel.turn(direction, by.abs()) {
                for value in [Vector::x(1.0), Vector::ZERO] {
                    self.set_control(program, notch, value, Cause::Player);
                    self.settle(program);
                }
            }
        }
    }
}
