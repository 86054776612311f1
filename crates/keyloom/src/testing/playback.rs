//! Feeds a script to an input, frame by frame.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::base::handle::check_family;
use crate::base::limits;
use crate::base::time::{Nanos, SECOND, nanos};
use crate::input::Input;
use crate::script::{Script, Step};
use crate::text::{LookupError, Problem};

/// A whole number of frames a second, from 1 to 1,000,000. The default is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FrameRate(u32);

impl FrameRate {
    /// That rate, if it is in range.
    pub const fn new(frames_a_second: u32) -> Option<Self> {
        if matches!(frames_a_second, 1..=limits::FRAME_RATE) { Some(Self(frames_a_second)) } else { None }
    }

    /// Frames a second.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// Frame k ends at k/N, rounded up to a nanosecond. This is the first such end after `time`.
    fn end_after(self, time: Nanos) -> Nanos {
        let (rate, second) = (u128::from(self.0), u128::from(SECOND));
        ((u128::from(time) * rate / second + 1) * second).div_ceil(rate) as Nanos
    }
}

impl Default for FrameRate {
    fn default() -> Self {
        Self(60)
    }
}

impl FromStr for FrameRate {
    type Err = LookupError;

    fn from_str(text: &str) -> Result<Self, LookupError> {
        let problem = || Problem::new(format!("a frame rate is a whole number from 1 to {}", limits::FRAME_RATE));
        text.parse().ok().and_then(Self::new).ok_or_else(|| LookupError(problem()))
    }
}

impl fmt::Display for FrameRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One update that a [`Playback`] has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    number: u64,
    length: Nanos,
    end: Nanos,
}

impl Frame {
    /// Its number, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The time that the update was given, to pass on to the rest of the game.
    pub fn dt(&self) -> Duration {
        Duration::from_nanos(self.length)
    }

    /// When it ended, from the start of the script.
    pub fn end(&self) -> Duration {
        Duration::from_nanos(self.end)
    }
}

/// A script that is being played.
#[derive(Clone, Debug)]
pub struct Playback {
    pub(super) script: Script,
    rate: FrameRate,
    /// The script's own `frame` lines set the pace, and some may be left.
    follows_frames: bool,
    next_line: usize,
    latest: Frame,
}

impl Playback {
    /// Plays at this rate. With `None` it plays the frames that the script recorded, or else 60 a second.
    pub fn new(script: &Script, rate: Option<FrameRate>) -> Self {
        let latest = Frame { number: 0, length: 0, end: 0 };
        Self {
            script: script.clone(),
            rate: rate.unwrap_or_default(),
            follows_frames: rate.is_none(),
            next_line: 0,
            latest,
        }
    }

    /// Ends the run at this time instead of at the script's own end. Lines at that very time still count.
    #[must_use]
    pub fn until(mut self, end: Duration) -> Self {
        self.script.end = nanos(end);
        self
    }

    /// Queues the next frame's lines and updates the input. It gives `None` once the script has ended.
    ///
    /// # Panics
    ///
    /// If the input's mapping is unrelated to the script's.
    #[track_caller]
    pub fn step(&mut self, input: &mut Input) -> Option<Frame> {
        check_family(self.script.mapping.family(), input.mapping().family());
        let (start, last) = (self.latest.end, self.script.end);
        let rest = &self.script.lines[self.next_line..];
        let is_due =
            |&(time, step): &(Nanos, Step)| time <= last && (self.follows_frames || matches!(step, Step::Do(_)));
        if start >= last && !rest.iter().take_while(|(time, _)| *time <= last).any(is_due) {
            return None;
        }
        let recorded =
            self.follows_frames.then(|| rest.iter().position(|(_, step)| matches!(step, Step::Frame(_)))).flatten();
        self.follows_frames = recorded.is_some();
        let (taken, end, length) = match recorded.map(|index| (index, rest[index])) {
            Some((index, (end, Step::Frame(length)))) => (index + 1, end, length),
            _ => {
                let end = self.rate.end_after(start);
                (rest.iter().take_while(|&&(time, _)| time < end).count(), end, None)
            }
        };
        let (taken, end) = (rest[..taken].partition_point(|&(time, _)| time <= last), end.min(last));
        let now = input.horizon();
        for &(time, step) in &rest[..taken] {
            if let Step::Do(command) = step {
                input.submit_scripted(now + (time - start), command);
            }
        }
        self.next_line += taken;
        let length = length.unwrap_or(Nanos::MAX).min(end - start);
        input.skip(Duration::from_nanos(end - start - length));
        input.update(Duration::from_nanos(length));
        self.latest = Frame { number: self.latest.number + 1, length, end };
        Some(self.latest)
    }
}
