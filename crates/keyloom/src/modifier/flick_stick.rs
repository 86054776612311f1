//! The `flick_stick` modifier.

use super::rule::{Modify, Reading};
use super::{Misuse, Moment, Motion, Parts, Traits};
use crate::base::limits;
use crate::base::threshold::Threshold;
use crate::base::time::{MILLISECOND, NEVER, Nanos};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Kind, KindInfo, Parameter, form};

const THRESHOLD: Defaulted<f32> =
    Parameter::new("threshold", "The stick is out from this length, until it is below 80% of it.", form::POSITIVE)
        .or(0.9);
const TIME: Defaulted<Nanos> = Parameter::new("time", "How long a flick takes.", form::DURATION).or(100 * MILLISECOND);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FlickStick {
    threshold: Threshold,
    time: Nanos,
}

/// All angles are degrees clockwise.
#[derive(Clone, Copy, Default)]
pub(crate) struct FlickState {
    stick: Stick,
    /// To go out whole with the next delivery.
    owed: f64,
    /// The latest last.
    flicks: [Flick; limits::OVERLAPPING_FLICKS],
}

#[derive(Clone, Copy, Default)]
enum Stick {
    #[default]
    NotSeenYet,
    In,
    /// At this angle from up.
    Out(f64),
}

#[derive(Clone, Copy, Default)]
struct Flick {
    angle: f64,
    /// The part of `angle` that has not been delivered.
    rest: f64,
    end: Nanos,
}

impl Kind for FlickStick {
    const INFO: &'static KindInfo = &KindInfo::new(
        "flick_stick",
        "Turns by the angle at which a stick is pushed, and then as it is swept round: a displacement on x, in degrees.",
        &[&THRESHOLD, &TIME],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { threshold: Threshold::new(THRESHOLD.read(call)), time: TIME.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        THRESHOLD.write(call, self.threshold.press);
        TIME.write(call, self.time);
    }
}

impl Modify for FlickStick {
    /// Boxed, so that the states of all other modifiers stay small.
    type State = Box<FlickState>;

    fn traits(&self) -> Traits {
        Traits::HAS_MEMORY | Traits::OPAQUE | Traits::MAKES_DISPLACEMENT
    }

    fn start(&self) -> Self::State {
        Box::default()
    }

    /// The stick itself, which is what says whether the player is pushing it.
    fn settled(&self, reading: Reading<'_>) -> Vector {
        reading.value
    }

    fn run(&self, state: &mut Self::State, parts: Parts, moment: &Moment<'_>) -> Parts {
        self.follow(state, parts.steady, moment);
        let until = moment.delivery.map(|delivery| if delivery.is_last { NEVER } else { moment.now });
        let turn = until.map_or(0.0, |until| self.take_turn(state, until));
        Parts { steady: Vector::ZERO, displacement: parts.displacement + Vector::x(turn as f32) }
    }

    fn motion(&self, state: &Self::State, _: Nanos) -> Motion {
        let owes = state.owed != 0.0 || state.flicks.iter().any(|flick| flick.rest != 0.0);
        Motion { is_moving: owes, owes_displacement: owes, deadline: NEVER }
    }

    fn misuse_on_displacement(&self) -> Option<Misuse> {
        Some(Misuse { effect: "does nothing", help: "keep `flick_stick` for the bindings of sticks" })
    }
}

impl FlickStick {
    fn follow(&self, state: &mut FlickState, value: Vector, moment: &Moment<'_>) {
        let [x, y, _] = value.0;
        if !self.threshold.is_actuated(Vector::xy([x, y]).length(), matches!(state.stick, Stick::Out(_))) {
            state.stick = Stick::In;
            return;
        }
        let angle = value.bearing().to_degrees();
        let before = std::mem::replace(&mut state.stick, Stick::Out(angle));
        if moment.is_involuntary {
            return;
        }
        match before {
            Stick::NotSeenYet => {}
            Stick::In => {
                state.owed += state.flicks[0].rest;
                state.flicks[0] = Flick { angle, rest: angle, end: moment.now + self.time };
                state.flicks.rotate_left(1);
            }
            Stick::Out(before) => state.owed += short_way(angle - before),
        }
    }

    /// All that is due by `until`.
    fn take_turn(&self, state: &mut FlickState, until: Nanos) -> f64 {
        let mut turn = std::mem::take(&mut state.owed);
        for flick in state.flicks.iter_mut().filter(|flick| flick.rest != 0.0) {
            let rest = flick.angle * (flick.end.saturating_sub(until) as f64 / self.time.max(1) as f64);
            turn += flick.rest - rest;
            flick.rest = rest;
        }
        turn
    }
}

/// Half a turn counts as clockwise.
fn short_way(degrees: f64) -> f64 {
    if degrees > 180.0 {
        degrees - 360.0
    } else if degrees <= -180.0 {
        degrees + 360.0
    } else {
        degrees
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::{Delivery, Surroundings};

    const CENTRE: [f32; 2] = [0.0, 0.0];
    const RIGHT: [f32; 2] = [1.0, 0.0];
    const DOWN: [f32; 2] = [0.0, -1.0];
    const LEFT: [f32; 2] = [-1.0, 0.0];

    /// The turn that is delivered at each step, with flicks that take 100.
    fn turns(steps: &[(Nanos, [f32; 2])]) -> Vec<f32> {
        let kind = FlickStick { threshold: Threshold::new(0.9), time: 100 };
        let mut state = kind.start();
        let step = |&(now, stick): &(Nanos, [f32; 2])| {
            let delivery = Some(Delivery { elapsed: 1, is_last: false });
            let moment = Moment {
                now,
                delivery,
                is_reported: true,
                is_involuntary: false,
                is_sample_due: true,
                around: &Surroundings::START,
            };
            kind.run(&mut state, Parts::steady(Vector::xy(stick)), &moment).displacement.0[0]
        };
        steps.iter().map(step).collect()
    }

    #[test]
    fn a_flick_is_spread_evenly_and_outlasts_the_push() {
        assert_eq!(turns(&[(0, CENTRE), (0, RIGHT), (50, CENTRE), (200, CENTRE)]), [0.0, 0.0, 45.0, 45.0]);
    }

    #[test]
    fn a_stick_that_is_out_from_the_start_only_sweeps_and_goes_the_short_way() {
        assert_eq!(turns(&[(0, RIGHT), (1, DOWN), (2, LEFT), (3, DOWN)]), [0.0, 90.0, 90.0, -90.0]);
    }

    #[test]
    fn more_flicks_than_it_has_room_for_still_add_up() {
        let flicks = [(0, CENTRE), (0, RIGHT)].repeat(limits::OVERLAPPING_FLICKS + 3);
        let total: f32 = turns(&[&flicks[..], &[(100, CENTRE)]].concat()).iter().sum();
        assert_eq!(total, 90.0 * (limits::OVERLAPPING_FLICKS + 3) as f32);
    }
}
