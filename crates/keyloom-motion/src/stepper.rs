use std::time::Duration;

use glam::Vec2;

use crate::Timeline;
use crate::turns::{Turn, Turns};

const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// Far beyond any real turn, and small enough that arithmetic on it stays finite.
const MOST_LOOK: f32 = 1.0e6;

/// Cuts updates of any length into steps of one length, and carries the remainder.
///
/// A step runs when the clock passes its middle, so rounding in a frame's length never moves a step to another frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepper {
    /// In billionths of a step, so that no time is lost to rounding.
    carried: u64,
    was_looking: bool,
}

/// One thing for a controller to do, from [`Stepper::run`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick<C> {
    /// These controls hold from now on.
    Controls(C),
    /// Turn right and up by these degrees.
    Look([f32; 2]),
    /// Simulate [`Stepper::SECONDS`].
    Step {
        /// How much of the update is still to come.
        left: Duration,
    },
}

impl Default for Stepper {
    fn default() -> Self {
        Self { carried: NANOS_PER_SECOND / 2, was_looking: false }
    }
}

impl Stepper {
    /// Steps a second.
    pub const RATE: u32 = 120;
    /// The length of a step.
    pub const SECONDS: f32 = 1.0 / Self::RATE as f32;
    /// Time beyond this in one update is dropped, so that waking from sleep does not stall the game.
    pub const LONGEST_UPDATE: Duration = Duration::from_secs(5);

    /// Moves the clock on, and returns how many steps are due.
    pub fn advance(&mut self, dt: Duration) -> u32 {
        self.carried += dt.min(Self::LONGEST_UPDATE).as_nanos() as u64 * u64::from(Self::RATE);
        let steps = self.carried / NANOS_PER_SECOND;
        self.carried %= NANOS_PER_SECOND;
        steps as u32
    }

    /// How far to draw between the last two steps' results, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.carried as f32 / NANOS_PER_SECOND as f32
    }

    /// How long from now the next step is due.
    ///
    /// A game whose bodies meet cuts its frames here, so that they all step together at any frame rate.
    pub fn until_step(&self) -> Duration {
        Duration::from_nanos((NANOS_PER_SECOND - self.carried).div_ceil(u64::from(Self::RATE)))
    }

    /// Walks one update in time order: the `earlier` controls, then the `latest`, with the turns and steps among them.
    ///
    /// All of `look` is handed out before this returns, or none if it is not finite. At one instant a step comes
    /// first, then a turn, then the controls.
    #[doc(hidden)]
    pub fn run<C>(
        &mut self,
        dt: Duration,
        earlier: &mut Timeline<C>,
        latest: C,
        look: [f32; 2],
        mut tick: impl FnMut(Tick<C>),
    ) {
        let Timeline { earlier, turns } = earlier;
        let mut left = dt.min(Self::LONGEST_UPDATE);
        if !turns.confirm(look) {
            self.guess_times(left, look, turns);
        }
        if !dt.is_zero() {
            self.was_looking = !turns.is_empty();
        }
        for (controls, until) in earlier.drain(..).chain([(latest, Duration::ZERO)]) {
            turns.drain_through(left, |turn| tick(look_tick(turn)));
            tick(Tick::Controls(controls));
            while left > until {
                let span = self.until_step().min(left - until);
                left -= span;
                if self.advance(span) > 0 {
                    turns.drain_before(left, |turn| tick(look_tick(turn)));
                    tick(Tick::Step { left });
                }
            }
        }
        turns.drain_through(Duration::ZERO, |turn| tick(look_tick(turn)));
        turns.clear();
    }

    /// For a look that has no times. One that continues from the last update is taken as steady; a new one comes first.
    fn guess_times(&self, dt: Duration, look: [f32; 2], turns: &mut Turns) {
        if look != [0.0; 2] && Vec2::from(look).is_finite() {
            turns.add(&mut [0.0; 2], look, dt, if self.was_looking { Duration::ZERO } else { dt });
        }
    }
}

fn look_tick<C>(turn: Turn) -> Tick<C> {
    Tick::Look(turn.degrees.clamp(Vec2::splat(-MOST_LOOK), Vec2::splat(MOST_LOOK)).into())
}
