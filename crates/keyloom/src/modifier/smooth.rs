//! The `smooth` modifier.

use super::easing::{Easing, Movement};
use super::rule::{Modify, Reading};
use super::{Delivery, Moment, Motion, Parts, Traits};
use crate::base::time::{MILLISECOND, NEVER, Nanos};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Kind, KindInfo, Parameter, form};

const TIME: Defaulted<Nanos> = Parameter::new("time", "The time constant.", form::DURATION).or(50 * MILLISECOND);

/// It jumps the rest of the way once it is this close.
const SNAP: f32 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Smooth {
    time: Nanos,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SmoothState {
    movement: Movement,
    /// Displacement taken in and not yet delivered.
    owed: Vector,
}

impl Kind for Smooth {
    const INFO: &'static KindInfo = &KindInfo::new("smooth", "Approaches the value exponentially.", &[&TIME]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { time: TIME.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        TIME.write_always(call, self.time);
    }
}

impl Modify for Smooth {
    type State = SmoothState;

    fn traits(&self) -> Traits {
        Traits::HAS_MEMORY
    }

    fn start(&self) -> Self::State {
        Self::State::default()
    }

    #[inline]
    fn settled(&self, reading: Reading<'_>) -> Vector {
        reading.value
    }

    fn run(&self, state: &mut SmoothState, parts: Parts, moment: &Moment<'_>) -> Parts {
        let displacement = match moment.delivery {
            Some(delivery) if self.time > 0 => self.spread(&mut state.owed, parts.displacement, delivery),
            _ => parts.displacement,
        };
        Parts { steady: state.movement.follow(self, parts.steady, moment.now), displacement }
    }

    fn motion(&self, state: &SmoothState, now: Nanos) -> Motion {
        let owes = !state.owed.is_zero();
        state.movement.motion(now).merge(Motion { is_moving: owes, owes_displacement: owes, deadline: NEVER })
    }
}

impl Smooth {
    /// Takes in a displacement, and gives the share of all that is owed that this delivery earns.
    fn spread(&self, owed: &mut Vector, displacement: Vector, delivery: Delivery) -> Vector {
        let all = (*owed + displacement).bounded();
        let rest = all * (-(delivery.elapsed as f64) / self.time as f64).exp() as f32;
        *owed = if delivery.is_last || rest.length() < SNAP { Vector::ZERO } else { rest };
        all - *owed
    }
}

impl Easing for Smooth {
    fn travel_time(&self, from: Vector, target: Vector) -> f64 {
        f64::from((target - from).length() / SNAP).ln().max(0.0) * self.time as f64
    }

    fn position(&self, from: f64, target: f64, elapsed: f64) -> f64 {
        target + (from - target) * (-elapsed / self.time as f64).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMOOTH: Smooth = Smooth { time: 100 * MILLISECOND };

    #[test]
    fn one_time_constant_covers_63_percent() {
        let mut movement = Movement::default();
        movement.follow(&SMOOTH, Vector::x(1.0), 0);
        let value = movement.follow(&SMOOTH, Vector::x(1.0), SMOOTH.time);
        assert!((value.0[0] - 0.63212).abs() < 1e-5);
    }

    #[test]
    fn the_last_delivery_holds_nothing_back() {
        let mut owed = Vector::ZERO;
        let first = SMOOTH.spread(&mut owed, Vector::x(8.0), Delivery { elapsed: SMOOTH.time, is_last: false });
        let last = SMOOTH.spread(&mut owed, Vector::ZERO, Delivery { elapsed: 0, is_last: true });
        assert!(first.0[0] < 8.0);
        assert_eq!(first + last, Vector::x(8.0));
        assert_eq!(owed, Vector::ZERO);
    }
}
