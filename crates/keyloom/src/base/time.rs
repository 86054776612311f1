//! Time as whole nanoseconds.

use std::time::Duration;

pub(crate) type Nanos = u64;

pub(crate) const MILLISECOND: Nanos = 1_000_000;
pub(crate) const SECOND: Nanos = 1_000_000_000;
pub(crate) const NEVER: Nanos = Nanos::MAX;
/// The clock stops here, after 146 years, so that adding a delay to it cannot overflow.
pub(crate) const END_OF_TIME: Nanos = Nanos::MAX / 4;

#[inline]
pub(crate) fn nanos(duration: Duration) -> Nanos {
    let whole = duration.as_secs().saturating_mul(SECOND);
    whole.saturating_add(duration.subsec_nanos().into()).min(END_OF_TIME)
}

pub(crate) fn seconds(time: Nanos) -> f64 {
    time as f64 / SECOND as f64
}

/// Real time, and beside it the game's time, which follows the time scale and stands still in a pause.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub now: Nanos,
    anchor: Instants,
    /// Millionths, so that game time is whole nanoseconds too.
    rate: u64,
}

/// One moment on both clocks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Instants {
    pub real: Nanos,
    pub game: Nanos,
}

impl Instants {
    pub fn read(self, scaled: bool) -> Nanos {
        if scaled { self.game } else { self.real }
    }
}

impl Clock {
    const FULL_RATE: u64 = 1_000_000;
    pub const START: Self = Self { now: 0, anchor: Instants { real: 0, game: 0 }, rate: Self::FULL_RATE };

    pub fn set_scale(&mut self, scale: f32) {
        self.anchor = self.instants();
        self.rate = (f64::from(scale) * Self::FULL_RATE as f64).round() as u64;
    }

    pub fn instants(&self) -> Instants {
        Instants { real: self.now, game: self.read(true) }
    }

    #[inline]
    pub fn read(&self, scaled: bool) -> Nanos {
        if scaled { self.game_time() } else { self.now }
    }

    /// Kept out of line, or its division is done for every trigger and then thrown away.
    #[inline(never)]
    fn game_time(&self) -> Nanos {
        let passed = u128::from(self.now - self.anchor.real) * u128::from(self.rate) / u128::from(Self::FULL_RATE);
        (u128::from(self.anchor.game) + passed).min(END_OF_TIME.into()) as Nanos
    }

    /// The real time at which `read(scaled)` reaches `deadline`.
    #[inline]
    pub fn when(&self, scaled: bool, deadline: Nanos) -> Nanos {
        if scaled { self.real_time_of(deadline) } else { deadline }
    }

    #[inline(never)]
    fn real_time_of(&self, deadline: Nanos) -> Nanos {
        if self.rate == 0 || deadline > END_OF_TIME {
            return NEVER;
        }
        let wait = u128::from(deadline.saturating_sub(self.anchor.game)) * u128::from(Self::FULL_RATE);
        Nanos::try_from(u128::from(self.anchor.real) + wait.div_ceil(self.rate.into())).unwrap_or(NEVER)
    }
}
