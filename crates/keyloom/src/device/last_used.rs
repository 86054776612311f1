//! What the player last touched on purpose.

use super::{Control, Device, PadId};
use crate::base::threshold::Threshold;
use crate::base::time::{MILLISECOND, Nanos};
use crate::base::vector::Vector;

/// A mouse counts once it has gone this many counts within `STROKE_TIME`. Less is a nudge.
const STROKE: f32 = 12.0;
const STROKE_TIME: Nanos = 150 * MILLISECOND;

#[derive(Clone, Copy, Default)]
pub(crate) struct LastUsed {
    device: Option<Device>,
    pad: Option<PadId>,
    /// How far the mouse has gone since `stroke_start`.
    stroke: f32,
    stroke_start: Nanos,
}

impl LastUsed {
    pub fn device(&self) -> Option<Device> {
        self.device
    }

    pub fn pad(&self) -> Option<PadId> {
        self.pad
    }

    #[inline]
    pub fn note(&mut self, device: Device) {
        self.device = Some(device);
    }

    /// Only a control that has just been pushed counts, so drift and a resting pedal do not.
    pub fn note_pad(&mut self, pad: PadId, control: Control, before: Option<Vector>, value: Vector) {
        let is_pushed = |value: Vector| value.length() >= Threshold::DEFAULT.press;
        if is_pushed(value) && !before.map_or(control.is_numbered_axis(), is_pushed) {
            self.note_use_of(pad);
        }
    }

    pub fn note_use_of(&mut self, pad: PadId) {
        self.note(Device::Pad);
        self.pad = Some(pad);
    }

    #[inline]
    pub fn note_motion(&mut self, [x, y]: [f32; 2], now: Nanos) {
        if self.device == Some(Device::Mouse) {
            return;
        }
        if now - self.stroke_start > STROKE_TIME {
            self.stroke = 0.0;
            self.stroke_start = now;
        }
        self.stroke += x.abs() + y.abs();
        if self.stroke >= STROKE {
            self.note(Device::Mouse);
            self.stroke = 0.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_nudges_never_add_up_to_a_stroke() {
        let mut used = LastUsed::default();
        for step in 0..10 {
            used.note_motion([4.0, 3.0], step * 200 * MILLISECOND);
        }
        assert_eq!(used.device(), None);
        used.note_motion([4.0, 3.0], 1900 * MILLISECOND);
        assert_eq!(used.device(), Some(Device::Mouse));
    }
}
