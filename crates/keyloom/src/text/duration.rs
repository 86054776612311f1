//! Durations as people write them.

use std::fmt;
use std::time::Duration;

use super::{LookupError, Problem, comma_in_number};
use crate::base::limits;
use crate::base::time::{MILLISECOND, Nanos, SECOND};

/// Reads a duration as mappings and scripts write it: `300ms`, `0.3s`.
///
/// # Errors
///
/// If the text is not a number with a unit, or the duration is negative or over 24 hours.
pub fn parse_duration(text: &str) -> Result<Duration, LookupError> {
    parse_nanos(text).map(Duration::from_nanos).map_err(LookupError)
}

/// Reads `300ms` or `0.3s` exactly, with no float in between.
pub(crate) fn parse_nanos(text: &str) -> Result<Nanos, Problem> {
    let fail = |message: String, help: &str| Err(Problem::new(message).help(help));
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number = number.trim_end();
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return if let Some(problem) = comma_in_number(number, unit) {
            Err(problem)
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

pub(crate) fn missing_unit(number: &str) -> Problem {
    Problem::new(format!("the duration `{number}` has no unit"))
        .help(format!("write \"{number}ms\" for milliseconds or \"{number}s\" for seconds"))
}

/// Writes a time in milliseconds, losing nothing: `16.666667ms`.
pub(crate) struct Exact(pub Nanos);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:06}", self.0 / MILLISECOND, self.0 % MILLISECOND);
        f.pad(&format!("{}ms", text.trim_end_matches('0').trim_end_matches('.')))
    }
}
