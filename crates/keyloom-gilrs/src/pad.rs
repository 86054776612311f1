//! One pad's controls.

use std::time::Duration;

use gilrs::ev::Code;
use gilrs::{Axis, EventType, Gamepad, MappingSource};
use keyloom::{Button, DeviceEvent, EventSink, PadButton, PadId, Stick};

use crate::controls;

/// A stick's two axes that change within this time are from one report.
const ONE_REPORT: Duration = Duration::from_micros(500);

/// How far gilrs's names for a device's axes can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// It is in the SDL database.
    Known,
    /// It has a gamepad's buttons, but so do many radios: its axes are both sticks and numbered.
    Guessed,
    /// A wheel or a flight stick, where a "stick" could be a pedal that rests at one end.
    Other,
}

#[derive(Debug)]
pub(crate) struct Pad {
    id: PadId,
    layout: Layout,
    held: Vec<PadButton>,
    left_stick: [f32; 2],
    right_stick: [f32; 2],
    /// An axis that waits for its partner, so that a diagonal flick does not pass through a straight one.
    unsent: Option<(Stick, usize)>,
    /// That of the latest change, if the game has asked for times.
    time: Option<Duration>,
}

impl Pad {
    pub(crate) fn new(id: PadId, gamepad: &Gamepad<'_>) -> Self {
        let layout = if gamepad.mapping_source() == MappingSource::SdlMappings {
            Layout::Known
        } else if gamepad.button_code(gilrs::Button::South).is_some() {
            Layout::Guessed
        } else {
            Layout::Other
        };
        Self { id, layout, held: Vec::new(), left_stick: [0.0; 2], right_stick: [0.0; 2], unsent: None, time: None }
    }

    pub(crate) fn id(&self) -> PadId {
        self.id
    }

    pub(crate) fn apply(&mut self, change: EventType, time: Option<Duration>, sink: &mut impl EventSink) {
        let is_later_report = time.zip(self.time).is_some_and(|(time, before)| time.abs_diff(before) > ONE_REPORT);
        if is_later_report || !matches!(change, EventType::AxisChanged(..)) {
            self.flush_stick(sink);
        }
        self.time = time;
        // Every button sends both an edge and a value. Digital ones are read from the first, triggers from the second.
        match change {
            EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
                if let Some(button) = self.digital_button(button, code) {
                    self.set_button(button, matches!(change, EventType::ButtonPressed(..)), sink);
                }
            }
            EventType::ButtonChanged(button, value, _) => {
                if let Some(trigger) = controls::trigger(button) {
                    self.send(DeviceEvent::Axis(self.id, trigger, value), sink);
                }
            }
            EventType::AxisChanged(axis, value, code) => self.set_axis(axis, value, code, sink),
            _ => {}
        }
    }

    pub(crate) fn flush_stick(&mut self, sink: &mut impl EventSink) {
        if let Some((stick, _)) = self.unsent.take() {
            let position = *self.stick(stick);
            self.send(DeviceEvent::Stick(self.id, stick, position), sink);
        }
    }

    fn send(&self, event: DeviceEvent, sink: &mut impl EventSink) {
        match self.time {
            Some(time) => sink.handle_at(time, event),
            None => sink.handle(event),
        }
    }

    fn digital_button(&self, button: gilrs::Button, code: Code) -> Option<PadButton> {
        // PlayStation pads report each trigger as a button too, which a controls screen would capture in its place.
        let shadows_trigger = self.layout == Layout::Known
            && button == gilrs::Button::Unknown
            && [gilrs::Button::LeftTrigger2, gilrs::Button::RightTrigger2].iter().any(|t| t.to_nec() == Some(code));
        if shadows_trigger || controls::trigger(button).is_some() {
            return None;
        }
        controls::named_button(button).or_else(|| controls::numbered_button(code))
    }

    fn set_button(&mut self, button: PadButton, down: bool, sink: &mut impl EventSink) {
        if down == self.held.contains(&button) {
            return;
        }
        if down {
            self.held.push(button);
            self.send(DeviceEvent::Press(Button::Pad(self.id, button)), sink);
        } else {
            self.held.retain(|held| *held != button);
            self.send(DeviceEvent::Release(Button::Pad(self.id, button)), sink);
        }
    }

    fn set_axis(&mut self, axis: Axis, value: f32, code: Code, sink: &mut impl EventSink) {
        let part = controls::stick_part(axis).filter(|_| self.layout != Layout::Other);
        let completes_pair = part.is_some_and(|(stick, index)| self.unsent == Some((stick, 1 - index)));
        if !completes_pair {
            self.flush_stick(sink);
        }
        if let Some([negative, positive]) = controls::dpad_ends(axis) {
            // A hat can jump from one end to the other, and must not hold both on the way.
            let (near, far) = if value > 0.0 { (positive, negative) } else { (negative, positive) };
            self.set_button(far, false, sink);
            self.set_button(near, value.abs() > 0.5, sink);
            return;
        }
        if let Some((stick, index)) = part {
            self.stick(stick)[index] = value;
            self.unsent = part;
            if completes_pair {
                self.flush_stick(sink);
            }
        }
        if (part.is_none() || self.layout == Layout::Guessed)
            && let Some(numbered) = controls::numbered_axis(code)
        {
            self.send(DeviceEvent::Axis(self.id, numbered, value), sink);
        }
    }

    fn stick(&mut self, stick: Stick) -> &mut [f32; 2] {
        match stick {
            Stick::Left => &mut self.left_stick,
            Stick::Right => &mut self.right_stick,
        }
    }
}
