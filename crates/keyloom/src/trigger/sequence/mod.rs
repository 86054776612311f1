//! Triggers that follow other actions, and have a state of their own. Each kind has a file, and is listed here.

mod combo;

use self::combo::Combo;
use super::{Outcome, Scene, Signal, Status};
use crate::base::event::ActionState;
use crate::base::handle::{ActionId, Names};
use crate::base::serial::Serial;
use crate::text::{Written, kinds};

kinds! {
    #[derive(Clone, Debug, PartialEq)]
    enum Sequence, state SequenceState: SequenceRule, match each {
        Combo,
    }
}

/// It runs when its action's value changes, when a dependency enters or leaves Triggered, and at its deadline.
/// Stepping it twice with nothing changed must fire nothing more.
pub(crate) trait SequenceRule {
    /// Its `clone_from` must not allocate, since rollback uses it.
    type State: Clone;

    fn start(&self) -> Self::State;

    /// The actions that it looks at.
    fn dependencies(&self) -> Vec<ActionId>;

    fn step(&self, state: &mut Self::State, signal: &Signal, scene: &impl Scene) -> Outcome;

    /// Forgets what it has seen, and all firings up to `now`.
    fn cancel(&self, state: &mut Self::State, now: Serial);

    /// How far it has come, from 0 to 1, while it is under way.
    fn progress(&self, state: &Self::State) -> Option<f32>;

    /// Where it stands.
    fn describe(&self, state: &Self::State, actions: &Names) -> String;
}

impl Sequence {
    pub(super) fn text(&self, actions: &Names) -> String {
        each!(self, kind => kind.to_call(actions).finish())
    }

    pub(super) fn dependencies(&self) -> Vec<ActionId> {
        each!(self, kind => kind.dependencies())
    }

    pub(super) fn step(&self, state: &mut SequenceState, signal: &Signal, scene: &impl Scene) -> Outcome {
        each!(self, state => SequenceState, kind, state => kind.step(state, signal, scene))
    }

    pub(super) fn cancel(&self, state: &mut SequenceState, now: Serial) {
        each!(self, state => SequenceState, kind, state => kind.cancel(state, now));
    }

    pub(super) fn progress(&self, state: &SequenceState) -> Option<f32> {
        each!(self, state => SequenceState, kind, state => kind.progress(state))
    }

    pub(super) fn status(&self, state: &SequenceState, actions: &Names) -> Status<'_> {
        Status {
            name: each!(self, kind => kind.name()),
            state: if self.progress(state).is_some() { ActionState::Ongoing } else { ActionState::None },
            text: each!(self, state => SequenceState, kind, state => kind.describe(state, actions)),
        }
    }
}
