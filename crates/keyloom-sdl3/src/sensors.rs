//! A gamepad's gyroscope and touchpad.

use std::time::Duration;

use keyloom::{DeviceEvent, EventSink, Gyroscope, PadId};
use sdl3::gamepad::Gamepad;
use sdl3::sensor::SensorType;

const SONY: u16 = 0x054c;

/// SDL often stamps all of a frame's reports alike, so they are kept until the frame, and then share its time.
pub(crate) struct Gyro {
    gyroscope: Gyroscope,
    acceleration: Option<[f32; 3]>,
    reports: Vec<Report>,
    /// That of the last report that has been passed on.
    previous_time: Option<Duration>,
}

struct Report {
    time: Duration,
    rate: [f32; 3],
    acceleration: Option<[f32; 3]>,
}

impl Gyro {
    /// `None` if the pad has none.
    pub(crate) fn turn_on(pad: PadId, gamepad: &Gamepad) -> Option<Self> {
        gamepad.sensor_set_enabled(SensorType::Gyroscope, true).ok()?;
        // Without an accelerometer the pad counts as lying flat.
        let _ = gamepad.sensor_set_enabled(SensorType::Accelerometer, true);
        Some(Self { gyroscope: Gyroscope::new(pad), acceleration: None, reports: Vec::new(), previous_time: None })
    }

    pub(crate) fn report(&mut self, sensor: SensorType, data: [f32; 3], time: Duration) {
        match sensor {
            SensorType::Accelerometer => self.acceleration = Some(data),
            SensorType::Gyroscope => {
                // SDL gives radians, anticlockwise about the axes to the right, upward and toward the player.
                let [pitch, yaw, roll] = data.map(f32::to_degrees);
                self.reports.push(Report {
                    time,
                    rate: [0.0 - yaw, pitch, 0.0 - roll],
                    acceleration: self.acceleration,
                });
            }
            _ => {}
        }
    }

    pub(crate) fn flush(&mut self, sink: &mut impl EventSink) {
        let Some(end) = self.reports.last().map(|report| report.time) else { return };
        let start = self.previous_time.replace(end).unwrap_or(end);
        let interval = end.saturating_sub(start) / u32::try_from(self.reports.len()).unwrap_or(u32::MAX);
        for Report { time, rate, acceleration } in self.reports.drain(..) {
            self.gyroscope.report(interval, rate, acceleration, &mut |event| sink.handle_at(time, event));
        }
    }
}

/// Follows the first finger on the first touchpad.
pub(crate) struct Touchpad {
    pad: PadId,
    /// SDL gives fractions of each side, and does not say how long they are.
    height_in_widths: f32,
    finger: Option<(i32, [f32; 2])>,
}

impl Touchpad {
    pub(crate) fn new(pad: PadId, gamepad: Option<&Gamepad>) -> Self {
        let is_wide = gamepad.and_then(Gamepad::vendor_id) == Some(SONY);
        Self { pad, height_in_widths: if is_wide { 0.5 } else { 1.0 }, finger: None }
    }

    pub(crate) fn land(&mut self, finger: i32, position: [f32; 2]) {
        self.finger.get_or_insert((finger, position));
    }

    pub(crate) fn lift(&mut self, finger: i32) {
        self.finger.take_if(|(known, _)| *known == finger);
    }

    pub(crate) fn slide(&mut self, finger: i32, to: [f32; 2]) -> Option<DeviceEvent> {
        let (known, position) = self.finger.get_or_insert((finger, to));
        if *known != finger || *position == to {
            return None;
        }
        let from = std::mem::replace(position, to);
        Some(DeviceEvent::TouchpadMotion(self.pad, [to[0] - from[0], (from[1] - to[1]) * self.height_in_widths]))
    }
}
