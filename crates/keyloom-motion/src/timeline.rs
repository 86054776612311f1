use std::time::Duration;

use glam::Vec3;

/// Bounds the memory of an intent that is filled but never handed to a controller.
const MOST_CHANGES: usize = 64;
/// A tap that no step saw was shorter than one, and may be only two opposite keys going down together.
const TAP_STRENGTH: f32 = 0.25;

/// What the controls were earlier in the coming update, so that a change takes effect at its own time rather than at
/// a frame's edge. [`Stepper::run`](crate::Stepper::run) uses it up.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<C> {
    pub(crate) earlier: Vec<(C, Duration)>,
}

impl<C> Default for Timeline<C> {
    fn default() -> Self {
        Self { earlier: Vec::new() }
    }
}

impl<C> Timeline<C> {
    /// Records that `controls` held until `ago` before the end of the coming update. Call it in time order.
    pub fn held_until(&mut self, controls: C, ago: Duration) {
        if self.earlier.len() >= MOST_CHANGES {
            self.earlier.remove(0);
        }
        self.earlier.push((controls, ago));
    }

    /// Makes a change that is told late: to all that is recorded from `ago` on. Controls that began earlier are cut in
    /// two, and `continued` gives the second part. Returns false, and does nothing, if the record ends before `ago`.
    pub fn revise(&mut self, ago: Duration, continued: impl Fn(&C) -> C, change: impl Fn(&mut C)) -> bool {
        let Some(index) = self.earlier.iter().position(|(_, until)| *until <= ago) else { return false };
        let (controls, until) = &mut self.earlier[index];
        if *until < ago {
            let rest = (continued(controls), std::mem::replace(until, ago));
            self.earlier.insert(index + 1, rest);
        }
        self.earlier[index + 1..].iter_mut().for_each(|(controls, _)| change(controls));
        true
    }
}

/// A held control of up to three axes, read once a step. A tap that falls between two steps lasts for one, at a quarter of its strength.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axes {
    held: Vec3,
    tap: Vec3,
}

impl Axes {
    /// Sets the value, limited to length 1. One with a NaN or an infinity counts as zero.
    pub fn set(&mut self, value: [f32; 3]) {
        let value = Vec3::from(value);
        // Dividing first keeps the squared length of a huge value finite.
        let value = if value.is_finite() {
            (value / value.abs().max_element().max(1.0)).clamp_length_max(1.0)
        } else {
            Vec3::ZERO
        };
        if self.held == Vec3::ZERO && value != Vec3::ZERO {
            self.tap = value * TAP_STRENGTH;
        }
        self.held = value;
    }

    /// The value for one step.
    pub fn take(&mut self) -> [f32; 3] {
        let tap = std::mem::take(&mut self.tap);
        if self.held == Vec3::ZERO { tap } else { self.held }.into()
    }
}
