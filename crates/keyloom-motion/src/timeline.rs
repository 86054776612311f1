//! When, inside the coming update, an intent's controls changed and its look happened.
//!
//! A time is an `ago`: how long before the end of that update.

use std::collections::VecDeque;
use std::time::Duration;

use crate::turns::Turns;

/// Bounds the memory of an intent that is filled but never handed to a controller.
const MOST_CHANGES: usize = 4096;

/// What an intent asks for at one time.
pub trait Controls: Copy + PartialEq {
    /// A copy, which takes any requests with it. Each is made once, at the start of its controls.
    fn take(&mut self) -> Self {
        *self
    }
}

/// What a change does to others at its own instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SameInstant {
    /// They have it too.
    Joins,
    /// They come first, so a press that it undoes is still a tap.
    Follows,
}

/// What happened earlier in the coming update, so that a change takes effect at its own time rather than at a frame's
/// edge. [`Stepper::run`](crate::Stepper::run) uses it up.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<C> {
    /// Controls, each with the time until which it held.
    pub(crate) earlier: VecDeque<(C, Duration)>,
    pub(crate) turns: Turns,
}

impl<C> Default for Timeline<C> {
    fn default() -> Self {
        Self { earlier: VecDeque::new(), turns: Turns::default() }
    }
}

impl<C> Timeline<C> {
    /// Records that `controls` held until `ago` before the end of the coming update. Call it in time order.
    pub fn held_until(&mut self, controls: C, ago: Duration) {
        self.make_room();
        let ago = self.earlier.back().map_or(ago, |&(_, last)| ago.min(last));
        self.earlier.push_back((controls, ago));
    }

    /// Adds to an intent's `look` a turn that went steadily from one time until another, or took none.
    pub fn turn(&mut self, look: &mut [f32; 2], degrees: [f32; 2], from: Duration, until: Duration) {
        self.turns.add(look, degrees, from, until);
    }

    /// Takes what happened up to `ago`, as the timeline and the look of an update that ends there.
    pub fn take_until(&mut self, ago: Duration, look: &mut [f32; 2]) -> (Self, [f32; 2]) {
        let count = self.earlier.iter().take_while(|(_, until)| *until >= ago).count();
        let earlier = self.earlier.drain(..count).map(|(controls, until)| (controls, until - ago)).collect();
        let (turns, taken_look) = self.turns.take_until(ago, look);
        (Self { earlier, turns }, taken_look)
    }

    /// The controls that hold as the coming update starts, unless they are the intent's own.
    pub fn first_mut(&mut self) -> Option<&mut C> {
        self.earlier.front_mut().map(|(controls, _)| controls)
    }

    fn make_room(&mut self) {
        if self.earlier.len() >= MOST_CHANGES {
            self.earlier.pop_front();
        }
    }
}

/// Changes in any order of time. `latest` is the intent's own controls, which hold after all that is recorded.
impl<C: Controls> Timeline<C> {
    /// Changes something that is held, from `ago` on.
    pub fn hold(&mut self, latest: &mut C, ago: Duration, same_instant: SameInstant, change: impl Fn(&mut C)) {
        let mut changed = *latest;
        change(&mut changed);
        if self.earlier.is_empty() && changed == *latest {
            return;
        }
        let first = self.cut(latest, ago, same_instant);
        for (controls, _) in self.earlier.range_mut(first..) {
            change(controls);
        }
        change(latest);
    }

    /// Makes a request at `ago`.
    pub fn request(&mut self, latest: &mut C, ago: Duration, change: impl FnOnce(&mut C)) {
        let first = self.cut(latest, ago, SameInstant::Follows);
        change(self.earlier.get_mut(first).map_or(latest, |(controls, _)| controls));
    }

    /// Makes controls start at `ago`, and returns their index. Past the end, they are `latest`.
    fn cut(&mut self, latest: &mut C, ago: Duration, same_instant: SameInstant) -> usize {
        self.make_room();
        let before = self.earlier.partition_point(|&(_, until)| until > ago);
        let through = self.earlier.partition_point(|&(_, until)| until >= ago);
        if same_instant == SameInstant::Joins && before < through {
            return before + 1;
        }
        let first_part = self.earlier.get_mut(through).map_or(latest, |(controls, _)| controls).take();
        self.earlier.insert(through, (first_part, ago));
        through + 1
    }
}
