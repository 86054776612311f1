//! Values that the game gives to actions itself.

use crate::base::clone::clone_by_field;
use crate::base::handle::ActionId;
use crate::base::vector::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasting {
    OneUpdate,
    UntilStopped,
}

#[derive(Clone, Copy)]
pub(crate) struct Injection {
    pub action: ActionId,
    pub value: Vector,
    pub lasting: Lasting,
}

/// At most one for each action, the latest last.
#[derive(Default)]
pub(crate) struct Injections {
    all: Vec<Injection>,
}

clone_by_field!(Injections { all });

impl Injections {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn as_slice(&self) -> &[Injection] {
        &self.all
    }

    pub fn set(&mut self, action: ActionId, injection: Option<Injection>) {
        debug_assert!(injection.is_none_or(|injection| injection.action == action));
        self.all.retain(|other| other.action != action);
        self.all.extend(injection);
    }

    pub fn value(&self, action: ActionId) -> Option<Vector> {
        self.all.iter().find(|other| other.action == action).map(|found| found.value)
    }
}
