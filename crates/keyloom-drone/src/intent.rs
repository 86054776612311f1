use std::time::Duration;

use keyloom_motion::{SameInstant, Timeline};

/// What the pilot wants. Set the fields, and hand it to [`Drone::update`](crate::Drone::update).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DroneIntent {
    /// Forward, right and up, held until changed. The drone limits its length to 1.
    pub movement: [f32; 3],
    /// Degrees to turn right and up. Add to it: the next update uses it up.
    pub look: [f32; 2],
    /// From -1 (left side down) to 1 (right side down), held until changed.
    pub roll: f32,
    pub(crate) earlier: Timeline<Controls>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Controls {
    pub movement: [f32; 3],
    pub roll: f32,
}

impl keyloom_motion::Controls for Controls {}

impl DroneIntent {
    /// Makes the next change to `movement` or `roll` take effect `ago` before the end of the coming update, instead
    /// of at its start. This is how a tap shorter than a frame is told.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # let mut intent = keyloom_drone::DroneIntent::default();
    /// intent.since(Duration::from_millis(12)).movement = [1.0, 0.0, 0.0];
    /// intent.since(Duration::from_millis(4)).movement = [0.0; 3];
    /// ```
    pub fn since(&mut self, ago: Duration) -> &mut Self {
        self.earlier.held_until(self.controls(), ago);
        self
    }

    /// Takes the part of the coming update that ends `ago` before its end, as an intent of its own. What came later
    /// stays here. It is for a game that [steps its bodies together](keyloom_motion::Stepper::until_step).
    #[must_use]
    pub fn take_until(&mut self, ago: Duration) -> Self {
        let (earlier, look) = self.earlier.take_until(ago, &mut self.look);
        let Controls { movement, roll } = self.earlier.first_mut().copied().unwrap_or_else(|| self.controls());
        Self { movement, look, roll, earlier }
    }

    /// Like `since`, for a change that may come before others that were already told.
    pub(crate) fn hold(&mut self, ago: Duration, same_instant: SameInstant, change: impl Fn(&mut Controls)) {
        let mut latest = self.controls();
        self.earlier.hold(&mut latest, ago, same_instant, change);
        self.movement = latest.movement;
        self.roll = latest.roll;
    }

    pub(crate) fn controls(&self) -> Controls {
        Controls { movement: self.movement, roll: self.roll }
    }
}
