//! Which actions must be evaluated, and when.

use crate::base::bit_set::{BitSet, Walk};
use crate::base::clone::clone_by_field;
use crate::base::index::Table;
use crate::base::limits;
use crate::base::time::{NEVER, Nanos};
use crate::program::ActionIndex;

/// Which walk through the actions, at one instant, is to evaluate one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    This,
    /// After all others have seen what this one has done.
    Next,
}

pub(crate) struct Agenda {
    this_pass: BitSet<ActionIndex>,
    next_pass: BitSet<ActionIndex>,
    /// To evaluate at the end of the update.
    continuous: BitSet<ActionIndex>,
    /// Those whose deadline is not `NEVER`.
    timed: BitSet<ActionIndex>,
    deadlines: Table<ActionIndex, Nanos>,
    /// No deadline comes before this.
    earliest: Nanos,
    /// How many more deadlines this update may keep exactly.
    allowance: u32,
}

clone_by_field!(Agenda { this_pass, next_pass, continuous, timed, deadlines, earliest, allowance });

impl Agenda {
    pub fn new(actions: usize) -> Self {
        Self {
            this_pass: BitSet::new(actions),
            next_pass: BitSet::new(actions),
            continuous: BitSet::new(actions),
            timed: BitSet::new(actions),
            deadlines: Table::filled(NEVER, actions),
            earliest: NEVER,
            allowance: limits::DEADLINES_PER_UPDATE,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.timed.is_empty() && self.continuous.is_empty() && self.this_pass.is_empty()
    }

    #[inline]
    pub fn begin_update(&mut self) {
        self.allowance = limits::DEADLINES_PER_UPDATE;
    }

    /// Has the action evaluated at this instant.
    #[inline]
    pub fn mark(&mut self, action: ActionIndex, pass: Pass) {
        match pass {
            Pass::This => self.this_pass.insert(action),
            Pass::Next => self.next_pass.insert(action),
        }
    }

    #[inline]
    pub fn has_marks(&self) -> bool {
        !self.this_pass.is_empty() || !self.next_pass.is_empty()
    }

    /// The next action to evaluate at this instant.
    #[inline]
    pub fn pop(&mut self) -> Option<ActionIndex> {
        if let Some(action) = self.this_pass.pop_first() {
            return Some(action);
        }
        let first = self.next_pass.pop_first()?;
        while let Some(action) = self.next_pass.pop_first() {
            self.this_pass.insert(action);
        }
        Some(first)
    }

    #[inline]
    pub fn waits_for_next_pass(&self, action: ActionIndex) -> bool {
        self.next_pass.contains(action)
    }

    pub fn clear_instant(&mut self) {
        self.this_pass.clear();
        self.next_pass.clear();
    }

    #[inline]
    pub fn set_continuous(&mut self, action: ActionIndex, is_continuous: bool) {
        self.continuous.set(action, is_continuous);
    }

    /// Marks each continuous action, and tells `each` of it.
    #[inline]
    pub fn mark_continuous(&mut self, mut each: impl FnMut(ActionIndex)) {
        let mut walk = self.continuous.walk();
        while let Some(action) = walk.next(&self.continuous) {
            self.this_pass.insert(action);
            each(action);
        }
    }

    /// In place of the one that it had.
    #[inline(always)]
    pub fn set_deadline(&mut self, action: ActionIndex, deadline: Nanos) {
        if std::mem::replace(&mut self.deadlines[action], deadline) != deadline {
            self.timed.set(action, deadline != NEVER);
            self.earliest = self.earliest.min(deadline);
        }
    }

    #[inline]
    pub fn may_be_due_by(&self, time: Nanos) -> bool {
        self.earliest <= time
    }

    /// The time at which to stop next on the way to `until`, and a walk for [`next_due`](Self::next_due).
    /// An absurdly long update runs its remaining timers once each, at its end.
    pub fn next_stop(&mut self, until: Nanos) -> Option<(Nanos, Walk)> {
        if !self.may_be_due_by(until) {
            return None;
        }
        self.allowance = self.allowance.saturating_sub(1);
        let earliest = std::mem::replace(&mut self.earliest, NEVER);
        Some((if self.allowance == 0 { until } else { earliest }, self.timed.walk()))
    }

    /// The walk must be taken to its end, as it also finds the next deadline. No deadline may be set meanwhile.
    pub fn next_due(&mut self, walk: &mut Walk, now: Nanos) -> Option<ActionIndex> {
        while let Some(action) = walk.next(&self.timed) {
            let deadline = self.deadlines[action];
            debug_assert_ne!(deadline, NEVER);
            if deadline <= now {
                return Some(action);
            }
            self.earliest = self.earliest.min(deadline);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::index::TableIndex;

    fn action(index: usize) -> ActionIndex {
        ActionIndex::from_usize(index)
    }

    /// Each stop, with the actions that were due there.
    fn stops(agenda: &mut Agenda, until: Nanos) -> Vec<(Nanos, Vec<usize>)> {
        let mut stops = Vec::new();
        while let Some((now, mut walk)) = agenda.next_stop(until) {
            let due = Vec::from_iter(std::iter::from_fn(|| agenda.next_due(&mut walk, now)));
            for &action in &due {
                agenda.set_deadline(action, NEVER);
            }
            stops.push((now, due.into_iter().map(TableIndex::to_usize).collect()));
        }
        stops
    }

    #[test]
    fn the_next_pass_waits_for_all_of_this_one() {
        let mut agenda = Agenda::new(3);
        agenda.mark(action(0), Pass::Next);
        agenda.mark(action(2), Pass::This);
        assert_eq!([agenda.pop(), agenda.pop(), agenda.pop()], [Some(action(2)), Some(action(0)), None]);
    }

    #[test]
    fn a_deadline_that_was_moved_is_kept_at_its_new_time_only() {
        let mut agenda = Agenda::new(3);
        agenda.set_deadline(action(0), 10);
        agenda.set_deadline(action(1), 20);
        agenda.set_deadline(action(0), 30);
        assert_eq!(stops(&mut agenda, 25), [(10, vec![]), (20, vec![1])]);
        assert_eq!(stops(&mut agenda, 30), [(30, vec![0])]);
        assert!(agenda.is_empty());
    }

    #[test]
    fn past_its_allowance_an_update_runs_the_rest_at_its_end() {
        let mut agenda = Agenda { allowance: 2, ..Agenda::new(3) };
        for index in 0..3 {
            agenda.set_deadline(action(index), 10 + index as Nanos);
        }
        assert_eq!(stops(&mut agenda, 99), [(10, vec![0]), (99, vec![1, 2])]);
    }
}
