//! What the player last touched on purpose.

use super::pads::Pads;
use super::{Control, Device, PadAxis, PadId, Physical};
use crate::base::time::{MILLISECOND, Nanos, SECOND};
use crate::base::vector::Vector;

/// A mouse counts once it has gone this many counts within `STROKE_TIME`. Less is a nudge.
const STROKE: f32 = 12.0;
const STROKE_TIME: Nanos = 150 * MILLISECOND;

/// Steam and some drivers turn a pad's touchpad, gyro or stick into mouse motion. So motion is taken for the pad's
/// until the pad and the motion have both paused for this long, or the pad alone for `LONGEST_ECHO`.
const PAUSE: Nanos = 500 * MILLISECOND;
const LONGEST_ECHO: Nanos = 2 * SECOND;

/// A stick or a trigger is in use beyond this. A worn one rests at up to about a quarter.
const OFF_REST: f32 = 0.3;
/// An analog control has been moved once it is this far from its mark. Less is jitter.
const STEP: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub(crate) struct LastUsed {
    device: Option<Device>,
    pad: Option<PadId>,
    /// How far the mouse has gone since `stroke_start`.
    stroke: f32,
    stroke_start: Nanos,
    /// When a pad was last known to be in the player's hands.
    pad_time: Nanos,
}

/// Where an analog control was when it last counted as moved, so that many small reports add up. It is coarse, to
/// fit in the padding of the control's value.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark([i8; 2]);

impl Mark {
    const SCALE: f32 = 100.0;

    fn at(value: Vector) -> Self {
        Self([0, 1].map(|axis| (value.0[axis] * Self::SCALE) as i8))
    }

    fn value(self) -> Vector {
        Vector::xy(self.0.map(|axis| f32::from(axis) / Self::SCALE))
    }
}

/// Some triggers rest at -1, which is no push.
fn pushed(control: Control, value: Vector) -> Vector {
    let is_trigger = matches!(control.physical(), Physical::Axis(PadAxis::LeftTrigger | PadAxis::RightTrigger));
    if is_trigger { value.map(|axis| axis.max(0.0)) } else { value }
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

    /// For the latest change of `pads`. A control counts when it is pushed or steered, so drift, a resting pedal and
    /// a stick that springs back do not.
    pub fn note_pad(&mut self, pads: &mut Pads, is_first: bool, value: Vector, now: Nanos) {
        let Some((pad, control, mark)) = pads.latest_mark() else { return };
        let is_use = if control.is_digital() {
            !value.is_zero()
        } else if is_first && control.is_numbered_axis() {
            *mark = Mark::at(value);
            return;
        } else {
            let value = pushed(control, value);
            let from = mark.value();
            let distance = (value - from).length();
            if distance < STEP {
                return;
            }
            *mark = Mark::at(value);
            let level = value.length();
            let is_let_go = from.length() - level > distance / 2.0;
            control.is_numbered_axis() || (level >= OFF_REST && !is_let_go)
        };
        if is_use {
            self.note_use_of(pad, now);
        } else if self.device == Some(Device::Pad) {
            self.note_pad_in_hand(now);
        }
    }

    pub fn note_use_of(&mut self, pad: PadId, now: Nanos) {
        self.note(Device::Pad);
        self.pad = Some(pad);
        self.note_pad_in_hand(now);
    }

    fn note_pad_in_hand(&mut self, now: Nanos) {
        self.pad_time = now;
        self.stroke = 0.0;
        self.stroke_start = now;
    }

    #[inline]
    pub fn note_motion(&mut self, by: [f32; 2], pads: &Pads, now: Nanos) {
        if self.device != Some(Device::Mouse) {
            self.add_to_stroke(by, pads, now);
        }
    }

    #[inline]
    fn add_to_stroke(&mut self, [x, y]: [f32; 2], pads: &Pads, now: Nanos) {
        if self.device == Some(Device::Pad) {
            // With no stroke under way, `stroke_start` is the latest of the pad's use and its motion.
            if self.stroke == 0.0 && now - self.stroke_start < PAUSE && now - self.pad_time < LONGEST_ECHO {
                self.stroke_start = now;
                return;
            }
            if self.is_pad_held(pads) {
                return self.note_pad_in_hand(now);
            }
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

    /// A numbered control may be a lever or a switch, which stays where it is left.
    fn is_pad_held(&self, pads: &Pads) -> bool {
        let springs_back = |control: Control| !control.is_numbered() && control != Control::GRAVITY;
        let own = pads.values().iter().filter(|entry| Some(entry.pad) == self.pad);
        own.filter(|entry| springs_back(entry.control))
            .any(|entry| pushed(entry.control, entry.value).length() >= OFF_REST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_nudges_never_add_up_to_a_stroke() {
        let mut used = LastUsed::default();
        let pads = Pads::default();
        for step in 0..10 {
            used.note_motion([4.0, 3.0], &pads, step * 200 * MILLISECOND);
        }
        assert_eq!(used.device(), None);
        used.note_motion([4.0, 3.0], &pads, 1900 * MILLISECOND);
        assert_eq!(used.device(), Some(Device::Mouse));
    }
}
