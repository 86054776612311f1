//! Finds the modifiers that are down as the focus comes, on platforms where winit lists no keys then.
//!
//! Those only say that *a* Ctrl is down, so the left one is presumed until the modifier ends.

use keyloom::{Button, Key};
use winit::keyboard::ModifiersState;

pub(crate) const SHIFTS: [Key; 2] = [Key::LeftShift, Key::RightShift];
pub(crate) const METAS: [Key; 2] = [Key::LeftMeta, Key::RightMeta];

const PAIRS: [(ModifiersState, [Key; 2]); 4] = [
    (ModifiersState::SHIFT, SHIFTS),
    (ModifiersState::CONTROL, [Key::LeftCtrl, Key::RightCtrl]),
    (ModifiersState::ALT, [Key::LeftAlt, Key::RightAlt]),
    (ModifiersState::SUPER, METAS),
];

pub(crate) fn is_modifier(key: Key) -> bool {
    PAIRS.iter().any(|(_, keys)| keys.contains(&key))
}

#[derive(Debug, Default)]
pub(crate) struct Modifiers {
    /// `None` until winit has said.
    state: Option<ModifiersState>,
    /// The focus has come, and since then neither a key nor the modifiers' state.
    is_awaiting_state: bool,
    presumed: ModifiersState,
}

#[derive(Debug, Default)]
pub(crate) struct Change {
    /// Keys that are now presumed to be down.
    pub(crate) presumed: Vec<Key>,
    /// Keys that no longer are.
    pub(crate) ended: Vec<Key>,
}

impl Modifiers {
    pub(crate) fn await_state(&mut self) {
        self.is_awaiting_state = true;
    }

    pub(crate) fn is_shift_up(&self) -> bool {
        self.state.is_some_and(|state| !state.shift_key())
    }

    pub(crate) fn change(&mut self, state: ModifiersState, held: &[Button]) -> Change {
        self.state = Some(state);
        let may_presume = std::mem::take(&mut self.is_awaiting_state);
        let mut change = Change::default();
        for (modifier, keys @ [left, _]) in PAIRS {
            let is_explained = keys.iter().any(|&key| held.contains(&key.into()));
            if may_presume && state.contains(modifier) && !is_explained {
                self.presumed.insert(modifier);
                change.presumed.push(left);
            } else if self.presumed.contains(modifier) && !state.contains(modifier) {
                self.presumed.remove(modifier);
                change.ended.push(left);
            }
        }
        change
    }

    /// Gives the presumed key that this real one takes the place of.
    pub(crate) fn note_press(&mut self, key: Key) -> Option<Key> {
        self.is_awaiting_state = false;
        let &(modifier, [left, _]) = PAIRS.iter().find(|(_, keys)| keys.contains(&key))?;
        let was_presumed = self.presumed.contains(modifier);
        self.presumed.remove(modifier);
        was_presumed.then_some(left)
    }
}
