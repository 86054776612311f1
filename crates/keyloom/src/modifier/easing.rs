//! `smooth` and `ramp`: values that move toward their input in continuous time.

use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;

/// `smooth` jumps the rest of the way once it is this close.
const SNAP: f32 = 1e-4;
/// A value that is about to rise counts as this much of its target, so its action starts at the press itself.
const FIRST_STIRRING: f32 = 1e-9;

/// A ramp takes whole microseconds, so that the rounding of its start to an f32 does not move its end.
const GRAIN: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Easing {
    Smooth { time: Nanos },
    Ramp { rise: Nanos, fall: Nanos },
}

/// One movement, kept by its start so that the value at any time is the same however often it is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EasingState {
    from: Vector,
    target: Vector,
    start: Nanos,
    arrival: Nanos,
    /// Displacement taken in and not yet delivered.
    pub owed: Vector,
}

impl EasingState {
    pub fn is_moving(&self, now: Nanos) -> bool {
        now < self.arrival || !self.owed.is_zero()
    }

    /// When the value reaches zero, which may end an action.
    pub fn deadline(&self, now: Nanos) -> Nanos {
        if now < self.arrival && self.target.is_zero() { self.arrival } else { NEVER }
    }
}

impl Easing {
    pub fn follow(self, state: &mut EasingState, target: Vector, now: Nanos) -> Vector {
        if target != state.target {
            let from = self.value(state, now);
            let arrival = now.saturating_add(self.travel_time(from, target).round() as Nanos);
            *state = EasingState { from, target, start: now, arrival, owed: state.owed };
        }
        let value = self.value(state, now);
        if value.is_zero() { target * FIRST_STIRRING } else { value }
    }

    pub fn value(self, state: &EasingState, now: Nanos) -> Vector {
        if now >= state.arrival {
            return state.target;
        }
        let elapsed = (now - state.start) as f64;
        state.from.zip(state.target, |from, target| {
            let (from, target) = (f64::from(from), f64::from(target));
            (match self {
                Self::Smooth { time } => target + (from - target) * (-elapsed / time as f64).exp(),
                Self::Ramp { rise, fall } => {
                    let (turn, falling) = fall_of(from, target, fall);
                    let (start, end, done, whole) = if elapsed < falling {
                        (from, turn, elapsed, falling)
                    } else {
                        (turn, target, elapsed - falling, (target - turn).abs() * rise as f64)
                    };
                    if done >= whole { end } else { start + (end - start) * done / whole }
                }
            }) as f32
        })
    }

    fn travel_time(self, from: Vector, target: Vector) -> f64 {
        match self {
            Self::Smooth { time } => f64::from((target - from).length() / SNAP).ln().max(0.0) * time as f64,
            Self::Ramp { rise, fall } => (0..3).fold(0.0, |longest, axis| {
                let target = f64::from(target.0[axis]);
                let (turn, falling) = fall_of(from.0[axis].into(), target, fall);
                (((falling + (target - turn).abs() * rise as f64) / GRAIN).round() * GRAIN).max(longest)
            }),
        }
    }

    /// Takes in a displacement and gives the share of all that is owed that `elapsed` earns.
    pub fn spread(self, state: &mut EasingState, flow: Vector, elapsed: Nanos, all: bool) -> Vector {
        let Self::Smooth { time: time @ 1.. } = self else { return flow };
        let owed = (state.owed + flow).bounded();
        let rest = owed * (-(elapsed as f64) / time as f64).exp() as f32;
        state.owed = if all || rest.length() < SNAP { Vector::ZERO } else { rest };
        owed - state.owed
    }
}

/// Where a ramp stops moving toward zero, and how long it takes to get there.
fn fall_of(from: f64, target: f64, fall: Nanos) -> (f64, f64) {
    let turn = target.clamp(from.min(0.0), from.max(0.0));
    (turn, (from - turn).abs() * fall as f64)
}
