//! The `ramp` modifier.

use super::easing::{Easing, Movement};
use super::rule::{Modify, Reading};
use super::{Misuse, Moment, Motion, Parts, Traits};
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Kind, KindInfo, Parameter, Required, form};

const RISE: Required<Nanos> = Parameter::new("rise", "The time from 0 to 1.", form::DURATION).required("\"200ms\"");
const FALL: Parameter<Nanos> =
    Parameter::new("fall", "The time back to 0; the same as `rise` unless given.", form::DURATION);

/// A ramp takes whole microseconds, so that the rounding of its start to an f32 does not move its end.
const GRAIN: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ramp {
    rise: Nanos,
    fall: Nanos,
}

impl Kind for Ramp {
    const INFO: &'static KindInfo =
        &KindInfo::new("ramp", "Rises and falls at a steady rate, so that a key acts like a stick.", &[&RISE, &FALL]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        let fall = FALL.read(call);
        let rise = RISE.read(call)?;
        Some(Self { rise, fall: fall.unwrap_or(rise) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        RISE.write(call, &self.rise);
        FALL.write(call, (self.fall != self.rise).then_some(&self.fall));
    }
}

impl Modify for Ramp {
    type State = Movement;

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

    fn run(&self, movement: &mut Movement, parts: Parts, moment: &Moment<'_>) -> Parts {
        Parts { steady: movement.follow(self, parts.steady, moment.now), ..parts }
    }

    fn motion(&self, movement: &Movement, now: Nanos) -> Motion {
        movement.motion(now)
    }

    fn misuse_on_displacement(&self) -> Option<Misuse> {
        Some(Misuse { effect: "does nothing", help: "use `smooth`" })
    }
}

/// One axis's way: toward zero as far as `turn`, and then away from it. The times are in nanoseconds.
struct Legs {
    turn: f64,
    falling: f64,
    rising: f64,
}

impl Ramp {
    fn legs(&self, from: f64, target: f64) -> Legs {
        let turn = target.clamp(from.min(0.0), from.max(0.0));
        Legs { turn, falling: (from - turn).abs() * self.fall as f64, rising: (target - turn).abs() * self.rise as f64 }
    }
}

impl Easing for Ramp {
    fn travel_time(&self, from: Vector, target: Vector) -> f64 {
        let legs = (0..3).map(|axis| self.legs(from.0[axis].into(), target.0[axis].into()));
        legs.map(|legs| ((legs.falling + legs.rising) / GRAIN).round() * GRAIN).fold(0.0, f64::max)
    }

    fn position(&self, from: f64, target: f64, elapsed: f64) -> f64 {
        let Legs { turn, falling, rising } = self.legs(from, target);
        if elapsed < falling {
            from + (turn - from) * elapsed / falling
        } else if elapsed - falling < rising {
            turn + (target - turn) * (elapsed - falling) / rising
        } else {
            target
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reversal_falls_to_zero_and_then_rises() {
        let ramp = Ramp { rise: 4000, fall: 2000 };
        assert_eq!(ramp.travel_time(Vector::x(1.0), Vector::x(-1.0)), 6000.0);
        let positions = [1000.0, 2000.0, 4000.0, 9000.0].map(|elapsed| ramp.position(1.0, -1.0, elapsed));
        assert_eq!(positions, [0.5, 0.0, -0.5, -1.0]);
    }
}
