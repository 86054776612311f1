//! gilrs's timestamps, which are on the wall clock.

use std::time::{Duration, SystemTime};

/// On the web gilrs stamps an event as it is polled, which says nothing, and the standard library has no clock.
const HAS_TIMES: bool = !cfg!(target_family = "wasm");

/// Whether the game has asked for the events' times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Times {
    Kept,
    Dropped,
}

impl Times {
    pub(crate) fn of(self, event: &gilrs::Event) -> Option<Duration> {
        if HAS_TIMES && self == Self::Kept { since_epoch(event.time) } else { None }
    }
}

pub(crate) fn read_clock() -> Option<Duration> {
    if HAS_TIMES { since_epoch(SystemTime::now()) } else { None }
}

fn since_epoch(time: SystemTime) -> Option<Duration> {
    time.duration_since(SystemTime::UNIX_EPOCH).ok()
}
