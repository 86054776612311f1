//! What triggers say: to the evaluator, and to a person.

use crate::base::event::ActionState;
use crate::base::handle::{ActionId, Names};
use crate::base::time::{MILLISECOND, NEVER, Nanos};
use crate::base::value::rounded;
use crate::base::vector::Vector;

/// What one or more triggers say at an instant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// The state once any momentary firing is over.
    pub state: ActionState,
    /// It fires for this instant only.
    pub is_momentary: bool,
    pub is_actuated: bool,
    /// The firing came from letting go, so it carries the last actuated value.
    pub is_on_release: bool,
    /// When to step it again though nothing changes, in real time. It may be this very instant.
    pub deadline: Nanos,
}

impl Outcome {
    pub const IDLE: Self = Self {
        state: ActionState::None,
        is_momentary: false,
        is_actuated: false,
        is_on_release: false,
        deadline: NEVER,
    };

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.state = self.state.max(other.state);
        self.is_momentary |= other.is_momentary;
        self.is_actuated |= other.is_actuated;
        self.is_on_release |= other.is_on_release;
        self.deadline = self.deadline.min(other.deadline);
    }
}

/// What an action does at an instant.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    /// With any momentary firing.
    pub state: ActionState,
    pub value: Vector,
    /// The value that it would have if it were held back from firing.
    pub value_if_ongoing: Vector,
    /// To deliver on top of the value.
    pub displacement: Vector,
    /// It must be evaluated again at this instant.
    pub is_momentary: bool,
}

impl Verdict {
    pub const NOTHING: Self = Self {
        state: ActionState::None,
        value: Vector::ZERO,
        value_if_ongoing: Vector::ZERO,
        displacement: Vector::ZERO,
        is_momentary: false,
    };
}

/// Where a trigger stands, for explanations.
pub(crate) struct Status<'a> {
    pub name: &'a str,
    pub state: ActionState,
    pub text: String,
}

/// Actions in an explanation.
pub(super) fn quoted_names(actions: impl Iterator<Item = ActionId>, names: &Names) -> String {
    Vec::from_iter(actions.map(|action| format!("`{}`", names.name(action.0)))).join(" and ")
}

/// A time in an explanation.
pub(super) fn milliseconds(time: Nanos) -> String {
    format!("{} ms", rounded((time as f64 / MILLISECOND as f64) as f32))
}
