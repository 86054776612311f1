//! Triggers and gates: when a value counts as its action happening.
//!
//! There are three families, each with a folder that lists its kinds. `press` triggers time an input going down and
//! up. `sequence` triggers follow other actions. A `gate` opens and closes bindings. `unless` stands alone: it acts
//! on what the others come to.

mod custom;
mod gate;
mod gesture;
mod outcome;
mod press;
mod rules;
mod scene;
mod sequence;
mod set;
mod threshold;
mod timing;
mod unless;

pub(crate) use custom::{CustomRule, TriggerObject};
pub use custom::{CustomTrigger, TriggerInput, TriggerRole, TriggerState};
pub(crate) use gate::{Closed, Gate, GateTraits};
pub(crate) use gesture::Cue;
pub use gesture::Gesture;
pub(crate) use outcome::{Outcome, Status, Verdict};
pub(crate) use press::{PlayerToggle, PressTrigger, Switch};
pub(crate) use scene::{DeviceBits, Scene, Signal};
pub(crate) use set::{Toggles, TriggerMemory, TriggerSet};
pub(crate) use timing::Timing;

use self::press::PressKind;
use self::sequence::Sequence;
use self::unless::Unless;
use crate::base::handle::{ActionId, Names};
use crate::base::threshold::Threshold;
use crate::base::time::Nanos;
use crate::text::{Call, Defaulted, Kind, KindInfo, Listing, Parameter, Written, form};

const SCALED: Defaulted<bool> =
    Parameter::new("scaled", "Whether its times follow the game's time scale.", form::FLAG).or(false);

/// One entry of a `triggers` list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TriggerRule {
    Press(PressTrigger),
    Sequence(Sequence),
    Gate(Gate),
    Unless(Unless),
    Custom(CustomRule),
}

impl TriggerRule {
    /// Every built-in kind.
    pub fn catalogue() -> impl Iterator<Item = &'static KindInfo> + Clone {
        let presses = PressKind::CATALOGUE.iter().map(|listing| listing.info);
        let sequences = Sequence::CATALOGUE.iter().map(|listing| listing.info);
        let gates = Gate::CATALOGUE.iter().map(|listing| listing.info);
        presses.chain(sequences).chain(gates).chain([Unless::INFO])
    }

    /// Reads a call of a kind in the catalogue.
    pub fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        if call.info.name == Unless::INFO.name {
            return Unless::read(call).map(Self::Unless);
        }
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
            Self::Unless(unless) => unless.to_call(actions).finish(),
            Self::Custom(custom) => custom.prototype.to_call(actions).finish(),
        }
    }

    /// The actions that must be evaluated before this.
    pub fn dependencies(&self) -> Vec<ActionId> {
        match self {
            Self::Press(_) => Vec::new(),
            Self::Sequence(sequence) => sequence.dependencies(),
            Self::Gate(gate) => gate.dependencies().to_vec(),
            Self::Unless(unless) => unless.actions.clone(),
            Self::Custom(custom) => custom.watches.to_vec(),
        }
    }

    pub fn as_press(&self) -> Option<&PressTrigger> {
        if let Self::Press(trigger) = self { Some(trigger) } else { None }
    }

    pub fn as_press_mut(&mut self) -> Option<&mut PressTrigger> {
        if let Self::Press(trigger) = self { Some(trigger) } else { None }
    }

    /// Gives it a player's times. `taps` are the longest presses, as written, of the taps that share its input.
    pub fn retime(&mut self, timing: Timing, taps: &[Nanos]) {
        match self {
            Self::Press(trigger) => trigger.retime(timing, taps),
            Self::Sequence(sequence) => sequence.retime(timing),
            Self::Custom(custom) => custom.timing = timing,
            // A cooldown is a rule of the game, and asks nothing of the player's hands.
            Self::Gate(_) | Self::Unless(_) => {}
        }
    }

    pub fn is_gate(&self) -> bool {
        match self {
            Self::Press(_) | Self::Sequence(_) | Self::Unless(_) => false,
            Self::Gate(_) => true,
            Self::Custom(custom) => custom.is_gate(),
        }
    }

    /// Whether it fires anything itself, and does not only hold the others back.
    pub fn can_fire(&self) -> bool {
        !self.is_gate() && !matches!(self, Self::Unless(_))
    }

    /// Whether it can stay Triggered, and does not only fire momentarily.
    pub fn can_last(&self) -> bool {
        match self {
            Self::Press(trigger) => trigger.can_last(),
            Self::Sequence(sequence) => !sequence.held_actions().is_empty(),
            Self::Gate(_) | Self::Unless(_) => false,
            Self::Custom(custom) => !custom.is_gate(),
        }
    }

    /// The actions that are its input, all held at once.
    pub fn held_actions(&self) -> &[ActionId] {
        self.as_sequence().map_or(&[], Sequence::held_actions)
    }

    /// What it waits for, one after another.
    pub fn cues(&self) -> Vec<Cue> {
        self.as_sequence().map(Sequence::cues).unwrap_or_default()
    }

    /// Whether it follows the value wherever it goes, so that a held input never waits for a fresh press.
    pub fn follows_value(&self) -> bool {
        self.as_sequence().is_some_and(Sequence::follows_value)
    }

    /// Whether it can only fire on a value that goes up or down.
    pub fn needs_y(&self) -> bool {
        self.as_sequence().is_some_and(Sequence::needs_y)
    }

    fn as_sequence(&self) -> Option<&Sequence> {
        if let Self::Sequence(sequence) = self { Some(sequence) } else { None }
    }

    pub fn gate_traits(&self) -> GateTraits {
        match self {
            Self::Press(_) | Self::Sequence(_) | Self::Unless(_) => GateTraits::empty(),
            Self::Gate(gate) => gate.traits(),
            Self::Custom(custom) if custom.is_gate() => GateTraits::READS_INPUT,
            Self::Custom(_) => GateTraits::empty(),
        }
    }

    /// The action whose button is part of this binding's input, as a `chord`'s is.
    pub fn chord(&self) -> Option<ActionId> {
        self.gate_traits().contains(GateTraits::TAKES_INPUT).then(|| self.dependencies().first().copied())?
    }

    /// The action that must stay Triggered for it to be open, as for `chord` and `while`.
    pub fn needs_triggered(&self) -> Option<ActionId> {
        if let Self::Gate(gate @ (Gate::Chord(_) | Gate::While(_))) = self {
            gate.dependencies().first().copied()
        } else {
            None
        }
    }

    /// Whether it can fire an action that has no binding.
    pub fn works_unbound(&self) -> bool {
        match self {
            Self::Press(_) | Self::Gate(_) | Self::Unless(_) => false,
            Self::Sequence(sequence) => !sequence.follows_value(),
            Self::Custom(_) => true,
        }
    }

    /// The size at which it takes its input for actuated, if it reads one.
    fn threshold(&self) -> Option<Threshold> {
        match self {
            Self::Press(trigger) => Some(trigger.threshold),
            Self::Sequence(sequence) => sequence.threshold(),
            Self::Gate(_) | Self::Unless(_) => None,
            Self::Custom(custom) => (!custom.is_gate()).then_some(Threshold::DEFAULT),
        }
    }
}

pub(crate) fn lowest_threshold(rules: &[TriggerRule]) -> Option<Threshold> {
    rules.iter().filter_map(TriggerRule::threshold).reduce(Threshold::min)
}

/// Whether the list has triggers that can fire, so that the implicit one does not apply.
pub(crate) fn is_explicit(rules: &[TriggerRule]) -> bool {
    rules.iter().any(TriggerRule::can_fire)
}
