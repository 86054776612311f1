//! What happened between the start and the end of the latest update, besides its events.

use crate::base::clone::clone_by_field;
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::program::{ActionIndex, BindingIndex};

/// A displacement as it reached a binding, before any modifier.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub time: Nanos,
    pub binding: BindingIndex,
    pub by: Vector,
}

/// A value that an action had until `time`.
#[derive(Clone, Copy)]
pub(crate) struct EarlierValue {
    pub until: Nanos,
    pub action: ActionIndex,
    pub value: Vector,
}

/// Both lists are in time order. They grow once, to the busiest update.
#[derive(Default)]
pub(crate) struct Trail {
    start: Nanos,
    moves: Vec<Move>,
    values: Vec<EarlierValue>,
    /// The update is closing. What changes now, such as a value that eases, counts for the time before.
    is_closed: bool,
}

clone_by_field!(Trail { start, moves, values, is_closed });

impl Trail {
    #[inline]
    pub fn begin_update(&mut self, start: Nanos) {
        self.start = start;
        self.moves.clear();
        self.values.clear();
        self.is_closed = false;
    }

    #[inline]
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn start(&self) -> Nanos {
        self.start
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn values(&self) -> &[EarlierValue] {
        &self.values
    }

    #[inline]
    pub fn note_move(&mut self, moved: Move) {
        debug_assert!(self.moves.last().is_none_or(|last| last.time <= moved.time));
        self.moves.push(moved);
    }

    /// A value that ends as the update starts was never in force, and is kept only if `is_wanted_anyway`.
    #[inline]
    pub fn note_value(&mut self, earlier: EarlierValue, is_wanted_anyway: bool) {
        if (earlier.until > self.start || is_wanted_anyway) && !self.is_closed {
            self.values.push(earlier);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::index::TableIndex;

    #[test]
    fn only_changes_inside_the_update_are_kept() {
        let until = |until| EarlierValue { until, action: ActionIndex::from_usize(0), value: Vector::ZERO };
        let mut trail = Trail::default();
        trail.begin_update(10);
        trail.note_value(until(10), false);
        trail.note_value(until(15), false);
        trail.close();
        trail.note_value(until(20), true);
        assert_eq!(Vec::from_iter(trail.values().iter().map(|earlier| earlier.until)), [15]);
    }
}
