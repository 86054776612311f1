//! Which contexts the game has added and removed.

use crate::base::clone::clone_by_field;
use crate::base::handle::ContextId;
use crate::definition::{ContextDef, Definition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Code has not touched it, so it follows its `active` key, also through a reload.
    AsFile,
    /// With the priority that code gave, if any.
    Added(Option<i32>),
    Removed,
}

#[derive(Default)]
pub(crate) struct Contexts {
    /// By context id. One beyond the end is as its file says.
    presences: Vec<Presence>,
}

clone_by_field!(Contexts { presences });

impl Contexts {
    pub fn make_room(&mut self, def: &Definition) {
        self.grow_to(def.context_index.len());
    }

    /// A context's priority, if it is active.
    #[inline]
    pub fn priority(&self, context: &ContextDef) -> Option<i32> {
        match self.presences.get(context.id.0 as usize)? {
            Presence::AsFile => context.active.then_some(context.priority),
            Presence::Added(priority) => Some(priority.unwrap_or(context.priority)),
            Presence::Removed => None,
        }
    }

    /// Says whether that is a change.
    pub fn set(&mut self, id: ContextId, presence: Presence) -> bool {
        self.grow_to(id.0 as usize + 1);
        std::mem::replace(&mut self.presences[id.0 as usize], presence) != presence
    }

    pub fn iter(&self) -> impl Iterator<Item = (ContextId, Presence)> {
        (0..).map(ContextId).zip(self.presences.iter().copied())
    }

    fn grow_to(&mut self, length: usize) {
        self.presences.resize(self.presences.len().max(length), Presence::AsFile);
    }
}
