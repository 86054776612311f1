//! Time as whole nanoseconds, and durations as people write them.

use std::fmt;
use std::time::Duration;

use crate::limits;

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

/// Why some text is no duration, and what to write instead.
pub(crate) struct DurationError {
    pub message: String,
    pub help: String,
}

/// Reads `300ms` or `0.3s` exactly, with no float in between.
pub(crate) fn parse_duration(text: &str) -> Result<Nanos, DurationError> {
    let fail = |message: String, help: &str| Err(DurationError { message, help: help.to_owned() });
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number = number.trim_end();
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return if number.contains(',') {
            fail(format!("`{text}` has a decimal comma"), &format!("use a point: `{}`", text.replace(',', ".")))
        } else if number.starts_with('-') {
            fail(format!("the duration `{text}` is negative"), "a duration is zero or more")
        } else {
            fail(format!("`{text}` is not a duration"), "write a number and a unit, such as `300ms` or `0.3s`")
        };
    }
    let unit = match unit.to_lowercase().as_str() {
        "ns" => 1,
        "us" | "µs" | "μs" => 1_000,
        "ms" => MILLISECOND,
        "s" | "sec" => SECOND,
        "min" => 60 * SECOND,
        "h" => 3600 * SECOND,
        "" => return Err(missing_unit(number)),
        _ => return fail(format!("unknown unit in `{text}`"), "the units are `ns`, `us`, `ms`, `s`, `min` and `h`"),
    };
    let fraction = &fraction[..fraction.len().min(18)];
    let scale = 10u128.pow(fraction.len() as u32);
    let total = whole
        .bytes()
        .chain(fraction.bytes())
        .try_fold(0u128, |sum, digit| sum.checked_mul(10)?.checked_add(u128::from(digit - b'0')));
    match total.and_then(|total| total.checked_mul(unit.into())?.checked_add(scale / 2)).map(|total| total / scale) {
        Some(time) if time <= limits::DURATION.into() => Ok(time as Nanos),
        _ => fail(format!("`{text}` is beyond the limit of 24 hours"), "check the unit"),
    }
}

pub(crate) fn missing_unit(number: &str) -> DurationError {
    DurationError {
        message: format!("the duration `{number}` has no unit"),
        help: format!("write \"{number}ms\" for milliseconds or \"{number}s\" for seconds"),
    }
}

/// Writes a time in milliseconds, losing nothing: `16.666667ms`.
pub(crate) struct Exact(pub Nanos);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:06}", self.0 / MILLISECOND, self.0 % MILLISECOND);
        f.pad(&format!("{}ms", text.trim_end_matches('0').trim_end_matches('.')))
    }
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
