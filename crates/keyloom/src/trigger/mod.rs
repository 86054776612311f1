//! Triggers and gates: when a value counts as its action happening.
//!
//! There are three families, each with a folder that lists its kinds. `press` triggers time an input going down and
//! up. `sequence` triggers follow other actions. A `gate` opens and closes bindings.

mod custom;
mod gate;
mod outcome;
mod press;
mod scene;
mod sequence;
mod set;

pub(crate) use custom::{CustomRule, TriggerObject};
pub use custom::{CustomTrigger, TriggerInput, TriggerRole, TriggerState};
pub(crate) use gate::{Closed, Gate, GateTraits};
pub(crate) use outcome::{Outcome, Status};
pub(crate) use press::{PressTrigger, Switch};
pub(crate) use scene::{Scene, Signal};
pub(crate) use set::{Toggles, TriggerMemory, TriggerSet};

use self::press::PressKind;
use self::sequence::Sequence;
use crate::base::handle::{ActionId, Names};
use crate::base::threshold::Threshold;
use crate::text::{Call, Defaulted, KindInfo, Listing, Parameter, Written, form};

const SCALED: Defaulted<bool> =
    Parameter::new("scaled", "Whether its times follow the game's time scale.", form::FLAG).or(false);

/// One entry of a `triggers` list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TriggerRule {
    Press(PressTrigger),
    Sequence(Sequence),
    Gate(Gate),
    Custom(CustomRule),
}

impl TriggerRule {
    /// Every built-in kind.
    pub fn catalogue() -> impl Iterator<Item = &'static KindInfo> + Clone {
        let presses = PressKind::CATALOGUE.iter().map(|listing| listing.info);
        let sequences = Sequence::CATALOGUE.iter().map(|listing| listing.info);
        let gates = Gate::CATALOGUE.iter().map(|listing| listing.info);
        presses.chain(sequences).chain(gates)
    }

    /// Reads a call of a kind in the catalogue.
    pub fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        let press = Listing::read_from(PressKind::CATALOGUE, call).map(|kind| PressTrigger::read(kind, call));
        let sequence = Listing::read_from(Sequence::CATALOGUE, call);
        let gate = Listing::read_from(Gate::CATALOGUE, call);
        press.map(Self::Press).or(sequence.map(Self::Sequence)).or(gate.map(Self::Gate))
    }

    /// As TOML.
    pub fn text(&self, actions: &Names) -> String {
        match self {
            Self::Press(trigger) => trigger.text(actions),
            Self::Sequence(sequence) => sequence.text(actions),
            Self::Gate(gate) => gate.text(actions),
            Self::Custom(custom) => custom.prototype.to_call(actions).finish(),
        }
    }

    /// The actions that must be evaluated before this.
    pub fn dependencies(&self) -> Vec<ActionId> {
        match self {
            Self::Press(_) => Vec::new(),
            Self::Sequence(sequence) => sequence.dependencies(),
            Self::Gate(gate) => gate.dependencies().to_vec(),
            Self::Custom(custom) => custom.watches.to_vec(),
        }
    }

    pub fn as_press(&self) -> Option<&PressTrigger> {
        if let Self::Press(trigger) = self { Some(trigger) } else { None }
    }

    pub fn is_gate(&self) -> bool {
        match self {
            Self::Press(_) | Self::Sequence(_) => false,
            Self::Gate(_) => true,
            Self::Custom(custom) => custom.is_gate(),
        }
    }

    pub fn gate_traits(&self) -> GateTraits {
        match self {
            Self::Press(_) | Self::Sequence(_) => GateTraits::empty(),
            Self::Gate(gate) => gate.traits(),
            Self::Custom(custom) if custom.is_gate() => GateTraits::READS_INPUT,
            Self::Custom(_) => GateTraits::empty(),
        }
    }

    /// The action whose button is part of this binding's input, as a `chord`'s is.
    pub fn chord(&self) -> Option<ActionId> {
        self.gate_traits().contains(GateTraits::TAKES_INPUT).then(|| self.dependencies().first().copied())?
    }

    /// Whether it can fire an action that has no binding.
    pub fn works_unbound(&self) -> bool {
        match self {
            Self::Press(_) | Self::Gate(_) => false,
            Self::Sequence(_) | Self::Custom(_) => true,
        }
    }

    /// The size at which it takes its input for actuated, if it reads one.
    fn threshold(&self) -> Option<Threshold> {
        match self {
            Self::Press(trigger) => Some(trigger.threshold),
            Self::Sequence(_) | Self::Gate(_) => None,
            Self::Custom(custom) => (!custom.is_gate()).then_some(Threshold::DEFAULT),
        }
    }
}

pub(crate) fn lowest_threshold(rules: &[TriggerRule]) -> Option<Threshold> {
    rules.iter().filter_map(TriggerRule::threshold).reduce(Threshold::min)
}

/// Whether the list has triggers other than gates, so that the implicit one does not apply.
pub(crate) fn is_explicit(rules: &[TriggerRule]) -> bool {
    !rules.iter().all(TriggerRule::is_gate)
}
