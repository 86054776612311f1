//! When, inside the coming update, an intent's controls changed and its look happened.
//!
//! A time is an `ago`: how long before the end of that update.

use std::collections::VecDeque;
use std::time::Duration;

use crate::turns::Turns;

/// Bounds the memory of an intent that is filled but never handed to a controller.
const MOST_CHANGES: usize = 4096;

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
        if self.earlier.len() >= MOST_CHANGES {
            self.earlier.pop_front();
        }
        self.earlier.push_back((controls, ago));
    }

    /// Makes a change that is told late: to all that is recorded from `ago` on. Controls that began earlier are cut in
    /// two, and `continued` gives the second part. Returns false, and does nothing, if the record ends before `ago`.
    pub fn revise(&mut self, ago: Duration, continued: impl Fn(&C) -> C, change: impl Fn(&mut C)) -> bool {
        let Some(index) = self.earlier.iter().position(|(_, until)| *until <= ago) else { return false };
        let (controls, until) = &mut self.earlier[index];
        if *until < ago {
            let rest = (continued(controls), std::mem::replace(until, ago));
            self.earlier.insert(index + 1, rest);
        }
        for (controls, _) in self.earlier.range_mut(index + 1..) {
            change(controls);
        }
        true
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
}
