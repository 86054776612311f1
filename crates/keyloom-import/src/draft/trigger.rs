//! The triggers that an import can use, and how each is written.

use std::time::Duration;

use super::write::{call, duration, list, string};
use crate::text::number;

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    Input { pattern: Pattern, threshold: f32, is_scaled: bool },
    Combo { steps: Vec<String>, gap: Duration, cancel: Vec<String> },
    Chord(String),
    While(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Down,
    Pressed,
    Released,
    Hold { time: Duration, once: bool },
    HoldAndRelease { time: Duration },
    Tap { time: Duration },
    MultiTap { count: u16, time: Duration, gap: Duration },
    Pulse { interval: Duration, on_start: bool, limit: u16 },
}

/// The nearest time that every trigger accepts: from a millisecond to a day.
pub fn seconds(seconds: f32) -> Duration {
    let microseconds = (f64::from(seconds) * 1e6).round() as u64;
    Duration::from_micros(microseconds).clamp(Duration::from_millis(1), Duration::from_secs(24 * 3600))
}

impl Trigger {
    pub const DEFAULT_THRESHOLD: f32 = 0.5;
    /// Stands for "anything but zero".
    pub const LOWEST_THRESHOLD: f32 = 0.0001;

    pub fn input(pattern: Pattern, threshold: f32) -> Self {
        Self::Input { pattern, threshold, is_scaled: false }
    }

    pub fn is_gate(&self) -> bool {
        matches!(self, Self::Chord(_) | Self::While(_))
    }

    /// The actions that it depends on.
    pub fn actions(&self) -> Vec<&String> {
        match self {
            Self::Input { .. } => Vec::new(),
            Self::Combo { steps, cancel, .. } => steps.iter().chain(cancel).collect(),
            Self::Chord(action) | Self::While(action) => vec![action],
        }
    }

    pub fn to_toml(&self) -> String {
        let names = |names: &[String]| list(names.iter().map(|name| string(name)));
        match self {
            Self::Input { pattern, threshold, is_scaled } => {
                let (name, mut parameters) = pattern.call();
                let threshold = if threshold.is_nan() { Self::DEFAULT_THRESHOLD } else { *threshold };
                let threshold = threshold.clamp(Self::LOWEST_THRESHOLD, 1e9);
                let takes_time = !parameters.is_empty();
                parameters.push(("threshold", (threshold != Self::DEFAULT_THRESHOLD).then(|| number(threshold))));
                parameters.push(("scaled", (*is_scaled && takes_time).then(|| true.to_string())));
                call(name, &parameters)
            }
            Self::Combo { steps, gap, cancel } => {
                let cancel = (!cancel.is_empty()).then(|| names(cancel));
                call("combo", &[("steps", Some(names(steps))), ("gap", Some(duration(*gap))), ("cancel", cancel)])
            }
            Self::Chord(action) => call("chord", &[("action", Some(string(action)))]),
            Self::While(action) => call("while", &[("action", Some(string(action)))]),
        }
    }
}

impl Pattern {
    /// Times are always given, since they are what people come to tune.
    fn call(self) -> (&'static str, Vec<(&'static str, Option<String>)>) {
        let time = |name, time| (name, Some(duration(time)));
        match self {
            Self::Down => ("down", vec![]),
            Self::Pressed => ("pressed", vec![]),
            Self::Released => ("released", vec![]),
            Self::Hold { time: held, once } => {
                ("hold", vec![time("time", held), ("once", once.then(|| true.to_string()))])
            }
            Self::HoldAndRelease { time: held } => ("hold_and_release", vec![time("time", held)]),
            Self::Tap { time: held } => ("tap", vec![time("time", held)]),
            Self::MultiTap { count, time: held, gap } => {
                ("multi_tap", vec![("count", Some(count.max(1).to_string())), time("time", held), time("gap", gap)])
            }
            Self::Pulse { interval, on_start, limit } => {
                let on_start = ("on_start", (!on_start).then(|| false.to_string()));
                ("pulse", vec![time("interval", interval), on_start, ("limit", (limit > 0).then(|| limit.to_string()))])
            }
        }
    }
}
