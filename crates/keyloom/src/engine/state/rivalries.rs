//! Remembers enough of each input that chords compete for to keep the work linear, with thousands on one key.

use crate::base::clone::clone_by_field;
use crate::base::index::Table;
use crate::program::{OverlapKey, Program};

#[derive(Clone, Copy, Default)]
struct Rivalry {
    /// Every plain rival is on the agenda, and none has been looked at since.
    are_plain_marked: bool,
    /// This many of its first chorded rivals are known to be closed or hidden.
    closed: u32,
}

/// It is empty for a mapping in which no chord has a rival.
pub(crate) struct Rivalries {
    by_key: Table<OverlapKey, Rivalry>,
}

clone_by_field!(Rivalries { by_key });

impl Rivalries {
    pub fn new(program: &Program) -> Self {
        Self { by_key: Table::filled(Rivalry::default(), program.overlaps.contested_keys()) }
    }

    /// A chord on this key may have opened or closed. Says whether its plain rivals have yet to be marked.
    pub fn chord_changed(&mut self, key: OverlapKey) -> bool {
        let changed = Rivalry { are_plain_marked: true, closed: 0 };
        !std::mem::replace(&mut self.by_key[key], changed).are_plain_marked
    }

    pub fn plain_looked_at(&mut self, key: OverlapKey) {
        self.by_key[key].are_plain_marked = false;
    }

    pub fn known_closed(&self, key: OverlapKey) -> usize {
        self.by_key[key].closed as usize
    }

    pub fn set_known_closed(&mut self, key: OverlapKey, count: usize) {
        debug_assert!(count >= self.known_closed(key));
        self.by_key[key].closed = count as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::index::TableIndex;

    #[test]
    fn rivals_are_marked_once_until_one_is_looked_at() {
        let key = OverlapKey::from_usize(0);
        let mut rivalries = Rivalries { by_key: Table::filled(Rivalry::default(), 1) };
        assert_eq!([rivalries.chord_changed(key), rivalries.chord_changed(key)], [true, false]);
        rivalries.plain_looked_at(key);
        rivalries.set_known_closed(key, 3);
        assert!(rivalries.chord_changed(key));
        assert_eq!(rivalries.known_closed(key), 0);
    }
}
