//! One pad's controls: by name if SDL knows it as a gamepad, and otherwise by number.

use std::time::Duration;

use keyloom::{Button, DeviceEvent, EventSink, Hat, PadAxis, PadButton, PadId, Stick};
use sdl3::event::Event;
use sdl3::gamepad::{self, Axis, Gamepad};
use sdl3::joystick::{Joystick, JoystickId};
use sdl3::sys::joystick::{SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT, SDL_HAT_UP};

use crate::sensors::{Gyro, Touchpad};

const HAT_BITS: [u8; 4] = [SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT];

pub(crate) struct Pad {
    id: PadId,
    device: JoystickId,
    gamepad: Option<Gamepad>,
    joystick: Joystick,
    left_stick: [f32; 2],
    right_stick: [f32; 2],
    /// SDL's bits for each hat's directions.
    hats: Vec<u8>,
    gyro: Option<Gyro>,
    touchpad: Touchpad,
    /// An axis that waits for its partner, so that a diagonal flick does not pass through a straight one.
    unsent: Option<StickMove>,
    has_rumbled: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct StickMove {
    stick: Stick,
    axis: usize,
    time: Duration,
}

impl Pad {
    pub(crate) fn new(id: PadId, joystick: Joystick, gamepad: Option<Gamepad>) -> Self {
        Self {
            id,
            device: joystick.id(),
            hats: vec![0; joystick.num_hats() as usize],
            gyro: gamepad.as_ref().and_then(|gamepad| Gyro::turn_on(id, gamepad)),
            touchpad: Touchpad::new(id, gamepad.as_ref()),
            gamepad,
            joystick,
            left_stick: [0.0; 2],
            right_stick: [0.0; 2],
            unsent: None,
            has_rumbled: false,
        }
    }

    pub(crate) fn id(&self) -> PadId {
        self.id
    }

    pub(crate) fn device(&self) -> JoystickId {
        self.device
    }

    pub(crate) fn name(&self) -> String {
        self.joystick.name()
    }

    pub(crate) fn event(&mut self, event: &Event, sink: &mut impl EventSink) {
        // SDL lets go of everything just before it reports an unplugging, which must fire no release trigger.
        if !self.joystick.connected() {
            return;
        }
        let time = Duration::from_nanos(event.get_timestamp());
        match *event {
            Event::GamepadAxisMotion { axis, value, .. } => self.set_axis(axis, fraction(value), time, sink),
            Event::GamepadButtonDown { button, .. } | Event::GamepadButtonUp { button, .. } => {
                if let Some(button) = named_button(button) {
                    self.set_button(button, matches!(event, Event::GamepadButtonDown { .. }), time, sink);
                }
            }
            Event::GamepadSensorUpdated { sensor, data, .. } => {
                if let Some(gyro) = &mut self.gyro {
                    gyro.report(sensor, data, time);
                }
            }
            Event::GamepadTouchpadDown { touchpad: 0, finger, x, y, .. } => self.touchpad.land(finger, [x, y]),
            Event::GamepadTouchpadUp { touchpad: 0, finger, .. } => self.touchpad.lift(finger),
            Event::GamepadTouchpadMotion { touchpad: 0, finger, x, y, .. } => {
                if let Some(motion) = self.touchpad.slide(finger, [x, y]) {
                    self.send(motion, time, sink);
                }
            }
            _ if self.gamepad.is_some() => {}
            Event::JoyAxisMotion { axis_idx, value, .. } => {
                self.send(DeviceEvent::Axis(self.id, PadAxis::Numbered(axis_idx), fraction(value)), time, sink);
            }
            Event::JoyButtonDown { button_idx, .. } => {
                self.set_button(PadButton::Numbered(button_idx), true, time, sink)
            }
            Event::JoyButtonUp { button_idx, .. } => {
                self.set_button(PadButton::Numbered(button_idx), false, time, sink)
            }
            Event::JoyHatMotion { hat_idx, state, .. } => self.set_hat(hat_idx, state.to_raw(), time, sink),
            _ => {}
        }
    }

    /// Passes on what it has been keeping back.
    pub(crate) fn flush(&mut self, sink: &mut impl EventSink) {
        self.flush_stick(sink);
        if let Some(gyro) = &mut self.gyro {
            gyro.flush(sink);
        }
    }

    fn flush_stick(&mut self, sink: &mut impl EventSink) {
        if let Some(StickMove { stick, time, .. }) = self.unsent.take() {
            sink.handle_at(time, DeviceEvent::Stick(self.id, stick, *self.stick(stick)));
        }
    }

    pub(crate) fn set_motors(&mut self, strength: [f32; 2], length: Duration) {
        let [heavy, light] = strength.map(|motor| (motor * f32::from(u16::MAX)).round() as u16);
        // To SDL, no length means for ever.
        let milliseconds = u32::try_from(length.as_millis()).unwrap_or(u32::MAX).max(1);
        self.has_rumbled |= self.joystick.set_rumble(heavy, light, milliseconds);
    }

    fn set_axis(&mut self, axis: Axis, value: f32, time: Duration, sink: &mut impl EventSink) {
        // Subtracting makes no negative zero, which would show in traces.
        let (stick, axis, value) = match axis {
            Axis::LeftX => (Stick::Left, 0, value),
            Axis::LeftY => (Stick::Left, 1, 0.0 - value),
            Axis::RightX => (Stick::Right, 0, value),
            Axis::RightY => (Stick::Right, 1, 0.0 - value),
            Axis::TriggerLeft => return self.send(DeviceEvent::Axis(self.id, PadAxis::LeftTrigger, value), time, sink),
            Axis::TriggerRight => {
                return self.send(DeviceEvent::Axis(self.id, PadAxis::RightTrigger, value), time, sink);
            }
        };
        let completes_pair = self.unsent == Some(StickMove { stick, axis: 1 - axis, time });
        if !completes_pair {
            self.flush_stick(sink);
        }
        self.stick(stick)[axis] = value;
        self.unsent = Some(StickMove { stick, axis, time });
        if completes_pair {
            self.flush_stick(sink);
        }
    }

    /// Releases come first, so that a hat that jumps across never holds opposites.
    fn set_hat(&mut self, index: u8, hat: u8, time: Duration, sink: &mut impl EventSink) {
        let Some(buttons) = hat_buttons(index) else { return };
        let Some(known) = self.hats.get_mut(usize::from(index)) else { return };
        let before = std::mem::replace(known, hat);
        for (changed, is_down) in [(before & !hat, false), (hat & !before, true)] {
            for (bit, button) in HAT_BITS.into_iter().zip(buttons) {
                if changed & bit != 0 {
                    self.set_button(button, is_down, time, sink);
                }
            }
        }
    }

    fn set_button(&mut self, button: PadButton, is_down: bool, time: Duration, sink: &mut impl EventSink) {
        let button = Button::Pad(self.id, button);
        self.send(if is_down { DeviceEvent::Press(button) } else { DeviceEvent::Release(button) }, time, sink);
    }

    fn send(&mut self, event: DeviceEvent, time: Duration, sink: &mut impl EventSink) {
        self.flush_stick(sink);
        sink.handle_at(time, event);
    }

    fn stick(&mut self, stick: Stick) -> &mut [f32; 2] {
        match stick {
            Stick::Left => &mut self.left_stick,
            Stick::Right => &mut self.right_stick,
        }
    }
}

// SDL stops the motors as it closes a pad, but not while the game has it open too.
impl Drop for Pad {
    fn drop(&mut self) {
        if self.has_rumbled {
            self.joystick.set_rumble(0, 0, 0);
        }
    }
}

/// In the order of `HAT_BITS`.
fn hat_buttons(index: u8) -> Option<[PadButton; 4]> {
    use PadButton::*;
    if index == 0 {
        return Some([DpadUp, DpadRight, DpadDown, DpadLeft]);
    }
    let hat = Hat::new(index)?;
    Some([HatUp(hat), HatRight(hat), HatDown(hat), HatLeft(hat)])
}

fn fraction(value: i16) -> f32 {
    (f32::from(value) / f32::from(i16::MAX)).max(-1.0)
}

fn named_button(button: gamepad::Button) -> Option<PadButton> {
    use gamepad::Button as Sdl;
    Some(match button {
        Sdl::South => PadButton::South,
        Sdl::East => PadButton::East,
        Sdl::West => PadButton::West,
        Sdl::North => PadButton::North,
        Sdl::DPadUp => PadButton::DpadUp,
        Sdl::DPadDown => PadButton::DpadDown,
        Sdl::DPadLeft => PadButton::DpadLeft,
        Sdl::DPadRight => PadButton::DpadRight,
        Sdl::Start => PadButton::Start,
        Sdl::Back => PadButton::Select,
        Sdl::Guide => PadButton::Home,
        Sdl::LeftShoulder => PadButton::LeftBumper,
        Sdl::RightShoulder => PadButton::RightBumper,
        Sdl::LeftStick => PadButton::LeftStickPress,
        Sdl::RightStick => PadButton::RightStickPress,
        Sdl::RightPaddle1 => PadButton::Paddle1,
        Sdl::LeftPaddle1 => PadButton::Paddle2,
        Sdl::RightPaddle2 => PadButton::Paddle3,
        Sdl::LeftPaddle2 => PadButton::Paddle4,
        Sdl::Misc1 => PadButton::Misc,
        Sdl::Touchpad => PadButton::TouchpadPress,
        Sdl::Misc2 | Sdl::Misc3 | Sdl::Misc4 | Sdl::Misc5 | Sdl::Misc6 => return None,
    })
}
