//! What `smooth` and `ramp` share: a value that moves toward its input in continuous time.

use super::Motion;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;

/// A value that is about to rise counts as this much of its target, so its action starts at the press itself.
const FIRST_STIRRING: f32 = 1e-9;

pub(super) trait Easing {
    /// In nanoseconds.
    fn travel_time(&self, from: Vector, target: Vector) -> f64;

    /// One axis, `elapsed` nanoseconds after it set out.
    fn position(&self, from: f64, target: f64, elapsed: f64) -> f64;
}

/// It is kept by its start, so that the value at any time is the same however often it is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Movement {
    from: Vector,
    target: Vector,
    start: Nanos,
    arrival: Nanos,
}

impl Movement {
    /// The value at `now`, from when it heads for `target`.
    pub(super) fn follow(&mut self, easing: &impl Easing, target: Vector, now: Nanos) -> Vector {
        if target != self.target {
            let from = self.value(easing, now);
            let arrival = now.saturating_add(easing.travel_time(from, target).round() as Nanos);
            *self = Self { from, target, start: now, arrival };
        }
        let value = self.value(easing, now);
        if value.is_zero() { target * FIRST_STIRRING } else { value }
    }

    pub(super) fn motion(&self, now: Nanos) -> Motion {
        let is_moving = now < self.arrival;
        // Reaching zero may end an action, which must happen on time.
        let deadline = if is_moving && self.target.is_zero() { self.arrival } else { NEVER };
        Motion { is_moving, deadline, owes_displacement: false }
    }

    fn value(&self, easing: &impl Easing, now: Nanos) -> Vector {
        if now >= self.arrival {
            return self.target;
        }
        let elapsed = (now - self.start) as f64;
        self.from.zip(self.target, |from, target| easing.position(from.into(), target.into(), elapsed) as f32)
    }
}
