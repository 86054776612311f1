//! What is kept of an action for the triggers and gates that look at it.

use crate::base::bit_set::BitSet;
use crate::base::clone::clone_by_field;
use crate::base::index::Table;
use crate::base::serial::Serial;
use crate::base::time::Instants;
use crate::program::{ActionIndex, ActionPlan, DependencyIndex};

#[derive(Clone, Copy, Default)]
pub(crate) struct History {
    /// Kept only for an action with a gate that reads it.
    pub completed: Option<Instants>,
    fired: Serial,
    changed: Serial,
}

impl History {
    /// When it last entered Triggered.
    pub fn fired(&self) -> Serial {
        self.fired
    }

    /// When it last entered or left Triggered.
    pub fn changed(&self) -> Serial {
        self.changed
    }

    pub fn note_change(&mut self, is_triggered: bool, now: Serial) {
        debug_assert!(now > self.changed);
        self.changed = now;
        if is_triggered {
            self.fired = now;
        }
    }
}

pub(crate) struct Dependencies {
    histories: Table<DependencyIndex, History>,
    /// Scratch space, so that a search allocates nothing.
    search: BitSet<ActionIndex>,
}

clone_by_field!(Dependencies { histories, search });

impl Dependencies {
    pub fn new(histories: usize, actions: usize) -> Self {
        Self { histories: Table::filled(History::default(), histories), search: BitSet::new(actions) }
    }

    /// An action that nothing looks at has an empty one.
    #[inline]
    pub fn history(&self, action: &ActionPlan) -> History {
        action.dependency.map(|index| self.histories[index]).unwrap_or_default()
    }

    #[inline]
    pub fn history_mut(&mut self, action: &ActionPlan) -> Option<&mut History> {
        Some(&mut self.histories[action.dependency?])
    }

    /// Lends out the scratch space, which must come back.
    pub fn take_search(&mut self) -> BitSet<ActionIndex> {
        std::mem::take(&mut self.search)
    }

    pub fn return_search(&mut self, search: BitSet<ActionIndex>) {
        self.search = search;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_end_is_a_change_but_no_firing() {
        let mut serial = Serial::default();
        let mut history = History::default();
        history.note_change(true, serial.advance());
        let fired = serial;
        history.note_change(false, serial.advance());
        assert_eq!([history.fired(), history.changed()], [fired, serial]);
    }
}
