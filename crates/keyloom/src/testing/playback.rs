//! Feeds a script to an input, frame by frame.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::base::handle::check_family;
use crate::base::limits;
use crate::base::time::{Nanos, SECOND, nanos};
use crate::input::Input;
use crate::mapping::Mapping;
use crate::players::Players;
use crate::script::{Change, Line, Script, SeatChange, Step};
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
        let rate = u128::from(self.0);
        let second = u128::from(SECOND);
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
    /// Whose lines a lone input gets.
    player: usize,
    next_line: usize,
    latest: Frame,
    /// Of the latest frame that had one, which `delta_time` falls back on in a frame that has none.
    latest_length: Nanos,
}

impl Playback {
    /// Plays at this rate. With `None` it plays the frames that the script recorded, or else 60 a second.
    pub fn new(script: &Script, rate: Option<FrameRate>) -> Self {
        let latest = Frame { number: 0, length: 0, end: 0 };
        Self {
            script: script.clone(),
            rate: rate.unwrap_or_default(),
            follows_frames: rate.is_none(),
            player: 0,
            next_line: 0,
            latest,
            latest_length: 0,
        }
    }

    /// Ends the run at this time instead of at the script's own end. Lines at that very time still count.
    #[must_use]
    pub fn until(mut self, end: Duration) -> Self {
        self.script.end = nanos(end);
        self
    }

    /// Makes [`step`](Self::step) play this one of a script's players, counted from 0, in place of the first.
    #[must_use]
    pub fn player(self, index: usize) -> Self {
        Self { player: index, ..self }
    }

    /// Queues the next frame's lines and updates the input. It gives `None` once the script has ended.
    ///
    /// # Panics
    ///
    /// If the input's mapping is unrelated to the script's.
    #[track_caller]
    pub fn step(&mut self, input: &mut Input) -> Option<Frame> {
        let Self { player, latest_length, .. } = *self;
        let cue = self.next_cue(input.mapping())?;
        let now = input.horizon();
        for line in cue.lines().filter(|line| line.player.is_none_or(|seat| usize::from(seat) == player)) {
            if let Step::Seat(SeatChange::Remove) = line.step {
                // Whoever takes the seat next starts afresh, on the same clock.
                *input = Input::new(input.mapping());
                input.skip(Duration::from_nanos(now.saturating_sub(latest_length)));
                input.update(Duration::from_nanos(now.min(latest_length)));
            }
            cue.play(line, now, input);
        }
        input.skip(cue.skipped());
        input.update(cue.frame.dt());
        Some(cue.frame)
    }

    /// Like [`step`](Self::step), for a recording from [`Players::start_recording`]. It adds and removes the players
    /// itself, so start with none. A line that names no player is for all of them.
    ///
    /// # Panics
    ///
    /// If the players' mapping is unrelated to the script's.
    #[track_caller]
    pub fn step_players(&mut self, players: &mut Players) -> Option<Frame> {
        let cue = self.next_cue(players.mapping())?;
        let now = nanos(players.now());
        for line in cue.lines() {
            match (line.player.map(usize::from), &line.step) {
                (Some(seat), Step::Seat(change)) => players.play_seat_change(seat, change),
                (seat, _) => players.for_seat(seat, |input| cue.play(line, now, input)),
            }
        }
        players.skip(cue.skipped());
        players.update(cue.frame.dt());
        Some(cue.frame)
    }

    #[track_caller]
    fn next_cue(&mut self, mapping: &Mapping) -> Option<Cue<'_>> {
        check_family(self.script.mapping.family(), mapping.family());
        let start = self.latest.end;
        let last = self.script.end;
        let rest = &self.script.lines[self.next_line..];
        let is_due = |line: &Line| self.follows_frames || !line.is_frame();
        if start >= last && !rest.iter().take_while(|line| line.time <= last).any(is_due) {
            return None;
        }
        let recorded = self.follows_frames.then(|| recorded_frame(rest)).flatten();
        self.follows_frames = recorded.is_some();
        let (taken, end, length) = recorded.unwrap_or_else(|| regular_frame(rest, start, self.rate.end_after(start)));
        let lines = &rest[..rest[..taken].partition_point(|line| line.time <= last)];
        let end = end.min(last);
        let opening = (self.script.has_stand_ins && self.latest.number == 0).then(|| Line {
            time: 0,
            player: None,
            step: Step::Change(Change::Reload(self.script.mapping.clone())),
        });
        self.next_line += lines.len();
        let length = length.unwrap_or(Nanos::MAX).min(end - start);
        self.latest = Frame { number: self.latest.number + 1, length, end };
        if length > 0 {
            self.latest_length = length;
        }
        Some(Cue { opening, lines, start, frame: self.latest })
    }
}

/// How many lines a frame takes, when it ends, and its length if time is skipped before it.
type Extent = (usize, Nanos, Option<Nanos>);

fn recorded_frame(lines: &[Line]) -> Option<Extent> {
    lines.iter().enumerate().find_map(|(index, line)| match line.step {
        Step::Frame(length) => Some((index + 1, line.time, length)),
        Step::Do(_) | Step::Change(_) | Step::Seat(_) => None,
    })
}

/// It is cut short at a line that must come between two updates, so that this has its exact time at any rate.
fn regular_frame(lines: &[Line], start: Nanos, end: Nanos) -> Extent {
    let mut within = lines.iter().take_while(|line| line.time <= end);
    match within.position(|line| line.time > start && line.is_between_updates()) {
        Some(index) => (index, lines[index].time, None),
        None => (lines.iter().take_while(|line| line.time < end).count(), end, None),
    }
}

/// What to do for one frame.
struct Cue<'a> {
    opening: Option<Line>,
    lines: &'a [Line],
    /// Where the frame before ended.
    start: Nanos,
    frame: Frame,
}

impl Cue<'_> {
    /// Those between updates come first, since they decide what the others mean.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        let between = self.lines.iter().filter(|line| line.is_between_updates());
        self.opening.iter().chain(between).chain(self.lines.iter().filter(|line| !line.is_between_updates()))
    }

    /// `now` is the frame's start on the input's clock.
    fn play(&self, line: &Line, now: Nanos, input: &mut Input) {
        match &line.step {
            Step::Do(command) => input.submit_scripted(now + (line.time - self.start), *command),
            Step::Change(change) => input.play_change(change),
            Step::Frame(_) | Step::Seat(_) => {}
        }
    }

    fn skipped(&self) -> Duration {
        Duration::from_nanos(self.frame.end - self.start - self.frame.length)
    }
}
