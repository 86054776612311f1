//! The way that the player last meant to move.

use glam::Vec2;
use keyloom_motion::Stepper;

/// A released stick springs back past its centre. That is over within this many seconds.
const SPRING_BACK_TIME: f32 = 0.08;
/// And it is weaker than this share of the push before it.
const SPRING_BACK_STRENGTH: f32 = 0.6;
/// The cosine of 30 degrees. A weaker push within that angle is the same push, easing off.
const SAME_WAY: f32 = 0.866;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heading {
    /// Forward and right, of length 1.
    direction: Option<Vec2>,
    /// The strongest that the present push has been.
    peak: f32,
    /// Seconds since a push was last accepted.
    age: f32,
}

impl Heading {
    /// In degrees to the right of the control rotation.
    pub fn degrees(&self) -> Option<f32> {
        self.direction.map(|direction| direction.to_angle().to_degrees())
    }

    pub fn push(&mut self, [forward, right, _]: [f32; 3]) {
        let push = Vec2::new(forward, right);
        let Some(direction) = push.try_normalize() else { return };
        let strength = push.length().min(1.0);
        let is_same_way = self.direction.is_some_and(|last| last.dot(direction) > SAME_WAY);
        if is_same_way || strength >= self.peak * SPRING_BACK_STRENGTH {
            *self = Self { direction: Some(direction), peak: self.peak.max(strength), age: 0.0 };
        }
    }

    /// A weak push that lasts is meant.
    pub fn step(&mut self, held: [f32; 3]) {
        self.age += Stepper::SECONDS;
        if self.age > SPRING_BACK_TIME {
            self.peak = 0.0;
        }
        self.push(held);
    }
}
