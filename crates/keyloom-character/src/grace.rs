//! Forgiveness for a jump that is pressed a little late or a little early.

use keyloom_motion::Stepper;

/// A short time in which something may still happen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grace {
    seconds_left: f32,
}

impl Grace {
    pub fn start(&mut self, seconds: f32) {
        self.seconds_left = seconds;
    }

    pub fn end(&mut self) {
        self.seconds_left = 0.0;
    }

    pub fn is_running(&self) -> bool {
        self.seconds_left > 0.0
    }

    pub fn step(&mut self) {
        self.seconds_left = (self.seconds_left - Stepper::SECONDS).max(0.0);
    }
}
