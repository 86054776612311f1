//! Triggers and gates: when a value counts as its action happening.

mod combo;
mod custom;
mod pattern;
mod set;

pub(crate) use combo::{Combo, ComboState};
pub use custom::{CustomTrigger, TriggerInput, TriggerRole, TriggerState};
pub(crate) use custom::{TriggerObject, TriggerPrototype};
pub(crate) use pattern::{Pattern, PatternState, Phase};
pub(crate) use set::{Signal, TriggerMemory, TriggerSet};

use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::time::{NEVER, Nanos};

pub(crate) const DEFAULT_THRESHOLD: f32 = 0.5;
/// An actuated input stays so down to this share of its threshold.
pub(crate) const RELEASE_SHARE: f32 = 0.8;

/// Whether an input of this size is actuated, given whether it was.
#[inline]
pub(crate) fn is_actuated(level: f32, threshold: f32, was: bool) -> bool {
    // A stick at (0.3, 0.4) reaches 0.5, whichever way its length was rounded.
    const ROUNDING: f32 = 1.0 - 1e-6;
    level > 0.0 && level >= threshold * if was { RELEASE_SHARE * ROUNDING } else { ROUNDING }
}

/// One entry of a `triggers` list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TriggerRule {
    Input(InputTrigger),
    Combo(Combo),
    Gate(Gate),
    Custom { prototype: TriggerPrototype, role: TriggerRole, watches: Vec<ActionId> },
}

/// A built-in trigger that reads the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InputTrigger {
    pub pattern: Pattern,
    pub threshold: f32,
    /// Its times are game time.
    pub scaled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gate {
    Chord(ActionId),
    While(ActionId),
    BlockedBy(ActionId),
    Cooldown { time: Nanos, scaled: bool },
}

impl Gate {
    pub fn action(self) -> Option<ActionId> {
        match self {
            Self::Chord(action) | Self::While(action) | Self::BlockedBy(action) => Some(action),
            Self::Cooldown { .. } => None,
        }
    }
}

impl TriggerRule {
    pub fn name(&self) -> &str {
        match self {
            Self::Input(trigger) => trigger.pattern.name(),
            Self::Combo(_) => "combo",
            Self::Gate(Gate::Chord(_)) => "chord",
            Self::Gate(Gate::While(_)) => "while",
            Self::Gate(Gate::BlockedBy(_)) => "blocked_by",
            Self::Gate(Gate::Cooldown { .. }) => "cooldown",
            Self::Custom { prototype, .. } => &prototype.name,
        }
    }

    /// The actions that must be evaluated before this.
    pub fn dependencies(&self) -> impl Iterator<Item = ActionId> + '_ {
        let (first, second): (&[ActionId], &[ActionId]) = match self {
            Self::Gate(Gate::Chord(action) | Gate::While(action) | Gate::BlockedBy(action)) => {
                (std::slice::from_ref(action), &[])
            }
            Self::Combo(combo) => (&combo.steps, &combo.cancel),
            Self::Custom { watches, .. } => (watches, &[]),
            Self::Input(_) | Self::Gate(Gate::Cooldown { .. }) => (&[], &[]),
        };
        first.iter().chain(second).copied()
    }

    /// The action that a `chord` names.
    pub fn chord(&self) -> Option<ActionId> {
        if let Self::Gate(Gate::Chord(action)) = *self { Some(action) } else { None }
    }

    pub fn is_gate(&self) -> bool {
        matches!(self, Self::Gate(_) | Self::Custom { role: TriggerRole::Gating | TriggerRole::Blocking, .. })
    }

    /// The size at which it takes its input for actuated, if it reads one.
    pub fn threshold(&self) -> Option<f32> {
        match self {
            Self::Input(trigger) => Some(trigger.threshold),
            Self::Custom { role: TriggerRole::Explicit, .. } => Some(DEFAULT_THRESHOLD),
            _ => None,
        }
    }
}

pub(crate) fn lowest_threshold(rules: &[TriggerRule]) -> Option<f32> {
    rules.iter().filter_map(TriggerRule::threshold).reduce(f32::min)
}

/// What one or more triggers say at an instant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// The state once any momentary firing is over.
    pub state: ActionState,
    /// A momentary firing.
    pub flash: bool,
    pub actuated: bool,
    /// The flash came from letting go, so it carries the last actuated value.
    pub on_release: bool,
    pub deadline: Nanos,
}

impl Outcome {
    pub const IDLE: Self =
        Self { state: ActionState::None, flash: false, actuated: false, on_release: false, deadline: NEVER };

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.state = self.state.max(other.state);
        self.flash |= other.flash;
        self.actuated |= other.actuated;
        self.on_release |= other.on_release;
        self.deadline = self.deadline.min(other.deadline);
    }
}
