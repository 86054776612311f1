use std::time::Duration;

use glam::Vec2;

use crate::Timeline;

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
    Step,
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

    /// Walks one update in time order: the `earlier` controls, then the `latest`, with the steps between them.
    ///
    /// All of `look` is handed out before this returns, or none if it is not finite. A turn that continues from the
    /// last update is spread over the steps, as a steady turn would be at a higher frame rate; a new one comes first.
    #[doc(hidden)]
    pub fn run<C>(
        &mut self,
        dt: Duration,
        earlier: &mut Timeline<C>,
        latest: C,
        look: [f32; 2],
        mut tick: impl FnMut(Tick<C>),
    ) {
        let mut left = dt.min(Self::LONGEST_UPDATE);
        let look = Vec2::from(look);
        let look =
            if look.is_finite() { look.clamp(Vec2::splat(-MOST_LOOK), Vec2::splat(MOST_LOOK)) } else { Vec2::ZERO };
        let steps = { *self }.advance(dt);
        let spread = self.was_looking && steps > 0 && look != Vec2::ZERO;
        if !dt.is_zero() {
            self.was_looking = look != Vec2::ZERO;
        }
        if !spread && look != Vec2::ZERO {
            tick(Tick::Look(look.into()));
        }
        let half_share = || Tick::Look((look / (2 * steps) as f32).into());
        for (controls, ago) in earlier.earlier.drain(..).chain([(latest, Duration::ZERO)]) {
            tick(Tick::Controls(controls));
            let span = left.saturating_sub(ago);
            left -= span;
            for _ in 0..self.advance(span) {
                if spread {
                    tick(half_share());
                }
                tick(Tick::Step);
                if spread {
                    tick(half_share());
                }
            }
        }
    }
}
