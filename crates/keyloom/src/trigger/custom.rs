//! What a game implements to add a trigger of its own.

use std::sync::Arc;
use std::time::Duration;

use crate::base::prototype::{Prototype, cloneable};

/// A game's own trigger, registered with [`MappingBuilder::trigger`](crate::MappingBuilder::trigger).
///
/// It is cloned as a [`CustomModifier`](crate::CustomModifier) is. To be exact at any frame rate, decide by [`TriggerInput::now`] and ask
/// for a [`deadline`](Self::deadline); never count calls, as it may run several times at one instant.
pub trait CustomTrigger: Send + Sync + 'static {
    /// Gives the trigger's state. It runs when its input or a watched action changes, at its deadline, and at the
    /// end of each update while it is active. A gate runs at the end of every update while its context is active.
    fn update(&mut self, input: &TriggerInput) -> TriggerState;

    /// How the state is used. It is asked once, when the mapping loads.
    fn role(&self) -> TriggerRole {
        TriggerRole::Explicit
    }

    /// The time at which to run next even if nothing changes. One that is not in the future is ignored.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Names of up to 32 actions to evaluate before this trigger, for [`TriggerInput::is_triggered`].
    fn watches(&self) -> Vec<String> {
        Vec::new()
    }

    /// How far along it is, from 0 to 1, for [`Input::progress`](crate::Input::progress).
    fn progress(&self, now: Duration) -> Option<f32> {
        let _ = now;
        None
    }
}

/// How a [`CustomTrigger`]'s state is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TriggerRole {
    /// Like `hold`: of all such triggers, the highest state wins.
    Explicit,
    /// Like `while`: a gate that is open while the state is Triggered.
    Gating,
    /// Like `blocked_by`: a gate that is closed while the state is Triggered.
    Blocking,
}

/// What a [`CustomTrigger`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TriggerState {
    /// Nothing is happening.
    None,
    /// Under way.
    Ongoing,
    /// Firing, until it says otherwise.
    Triggered,
    /// Fires at this instant, and is then None.
    FireAndEnd,
    /// Fires at this instant, and is then Ongoing.
    FireAndContinue,
}

/// What a [`CustomTrigger`] is given.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TriggerInput {
    /// The modified value. A gate sees what the value would be with all gates open.
    pub value: [f32; 3],
    /// The time on the input's clock.
    pub now: Duration,
    /// Whether the input is actuated, at the default threshold.
    pub actuated: bool,
    /// Whether it became actuated just now.
    pub pressed: bool,
    /// Whether the player let go just now. A forced end is no release: it resets the trigger instead.
    pub released: bool,
    pub(crate) watched: u32,
}

impl TriggerInput {
    /// Whether the action at this index of [`CustomTrigger::watches`] is Triggered.
    pub fn is_triggered(&self, index: usize) -> bool {
        index < u32::BITS as usize && self.watched >> index & 1 == 1
    }
}

cloneable!(TriggerObject: CustomTrigger);

pub(crate) type TriggerPrototype = Arc<Prototype<dyn TriggerObject>>;
