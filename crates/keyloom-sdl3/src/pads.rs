//! Which pads are connected, and under which numbers.

use std::time::Duration;

use keyloom::{DeviceEvent, EventSink, PadId, PadModel};
use sdl3::event::Event;
use sdl3::joystick::JoystickId;
use sdl3::{GamepadSubsystem, JoystickSubsystem, Sdl};

use crate::pad::Pad;
use crate::system;

pub(crate) struct Pads {
    /// Indexed by [`PadId`].
    seats: Vec<Seat>,
    gamepads: GamepadSubsystem,
    joysticks: JoystickSubsystem,
}

/// A pad number, which remembers its last pad so as to go back to it.
struct Seat {
    model: PadModel,
    serial_number: Option<String>,
    pad: Option<Pad>,
}

impl Pads {
    /// Announces the pads that are there already. The game may have read SDL's own events for those.
    pub(crate) fn open(sdl: &Sdl, sink: &mut impl EventSink) -> Result<Self, sdl3::Error> {
        let mut pads = Self { seats: Vec::new(), gamepads: sdl.gamepad()?, joysticks: sdl.joystick()? };
        for device in pads.joysticks.joysticks()? {
            pads.connect(device, sink);
        }
        Ok(pads)
    }

    pub(crate) fn event(&mut self, event: &Event, sink: &mut impl EventSink) {
        match *event {
            // Every gamepad is a joystick too.
            Event::JoyDeviceAdded { which, .. } => self.connect(which, sink),
            Event::JoyDeviceRemoved { which, .. } => self.disconnect(which, sink),
            Event::JoyAxisMotion { which, .. }
            | Event::JoyHatMotion { which, .. }
            | Event::JoyButtonDown { which, .. }
            | Event::JoyButtonUp { which, .. }
            | Event::GamepadAxisMotion { which, .. }
            | Event::GamepadSensorUpdated { which, .. }
            | Event::GamepadTouchpadDown { which, .. }
            | Event::GamepadTouchpadMotion { which, .. }
            | Event::GamepadTouchpadUp { which, .. }
            | Event::GamepadButtonDown { which, .. }
            | Event::GamepadButtonUp { which, .. } => {
                if let Some(pad) = self.connected().find(|pad| pad.device() == which) {
                    pad.event(event, sink);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn flush(&mut self, sink: &mut impl EventSink) {
        for pad in self.connected() {
            pad.flush(sink);
        }
    }

    pub(crate) fn name(&self, pad: PadId) -> Option<String> {
        Some(self.seats.get(usize::from(pad.0))?.pad.as_ref()?.name())
    }

    pub(crate) fn set_motors(&mut self, id: PadId, strength: [f32; 2], length: Duration) {
        if let Some(pad) = self.connected().find(|pad| pad.id() == id) {
            pad.set_motors(strength, length);
        }
    }

    fn connected(&mut self) -> impl Iterator<Item = &mut Pad> {
        self.seats.iter_mut().filter_map(|seat| seat.pad.as_mut())
    }

    fn connect(&mut self, device: JoystickId, sink: &mut impl EventSink) {
        if self.connected().any(|pad| pad.device() == device) {
            return;
        }
        // It fails if the device has gone again.
        let Ok(joystick) = self.joysticks.open(device) else { return };
        let gamepad = if self.gamepads.is_gamepad(device) { self.gamepads.open(device).ok() } else { None };
        let model = system::model(&joystick);
        let serial_number = gamepad.as_ref().and_then(|gamepad| gamepad.serial_number());

        let vacant =
            |suits: &dyn Fn(&Seat) -> bool| self.seats.iter().position(|seat| seat.pad.is_none() && suits(seat));
        let index = vacant(&|seat| seat.model == model && seat.serial_number == serial_number)
            .or_else(|| vacant(&|seat| seat.model == model))
            .or_else(|| vacant(&|_| true))
            .unwrap_or(self.seats.len());
        let Ok(id) = u8::try_from(index).map(PadId) else { return };

        sink.handle(DeviceEvent::PadConnected(id, model));
        let seat = Seat { model, serial_number, pad: Some(Pad::new(id, joystick, gamepad)) };
        match self.seats.get_mut(index) {
            Some(vacant) => *vacant = seat,
            None => self.seats.push(seat),
        }
    }

    fn disconnect(&mut self, device: JoystickId, sink: &mut impl EventSink) {
        for seat in &mut self.seats {
            if let Some(pad) = seat.pad.take_if(|pad| pad.device() == device) {
                sink.handle(DeviceEvent::PadDisconnected(pad.id()));
            }
        }
    }
}
