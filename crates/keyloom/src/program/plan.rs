//! What is known of an action or a binding before any input comes.

use super::{
    ActionDisplacementIndex, ActionIndex, BindingDisplacementIndex, BindingIndex, BoundIndex, ChordCycle, ContextIndex,
    DependencyIndex, EvaluationPath, LastActuatedIndex, RecencyIndex, ValueIndex,
};
use crate::base::handle::AnyAction;
use crate::base::index::Span;
use crate::base::threshold::Threshold;
use crate::base::value::ValueKind;
use crate::definition::Combine;
use crate::device::InputKind;
use crate::modifier::Chain;
use crate::trigger::{GateTraits, TriggerSet};

/// It fills two cache lines, and the first has all that a repeated event needs.
#[repr(C, align(64))]
pub(crate) struct ActionPlan {
    pub triggers: TriggerSet,
    pub handle: AnyAction,
    pub bindings: Span<BindingIndex>,
    pub displacement: Option<ActionDisplacementIndex>,
    pub dependency: Option<DependencyIndex>,
    pub chain: Chain,
    /// Those of all its bindings.
    pub bound: Span<BoundIndex>,
    pub chord_cycle: Option<ChordCycle>,
    pub kind: ValueKind,
    pub path: EvaluationPath,
    pub combine: Combine,
    /// Those of its own gates and of its bindings'.
    pub gate_traits: GateTraits,
    pub waits_when_held: bool,
    pub works_while_paused: bool,
    pub has_binding_triggers: bool,
    /// A shortcut ends in one of the controls that it reads.
    pub has_longer_shortcuts: bool,
    /// A binding reads it as `action:NAME`.
    pub is_input: bool,
    /// It has a shortcut that ends in an axis, or an input that such a shortcut can take.
    pub is_in_axis_contest: bool,
    /// A modifier of its own or of a binding's reads the length of the update.
    pub reads_delta: bool,
    /// Its own chain or a binding's is [timed](Chain::is_timed).
    pub has_timed_chains: bool,
}

impl ActionPlan {
    /// Whether it has a gate that sees its input even while it is closed.
    #[inline]
    pub fn has_watching_gates(&self) -> bool {
        self.gate_traits.contains(GateTraits::READS_INPUT)
    }

    /// Whether it has a gate that can change as time passes.
    #[inline]
    pub fn has_timed_gates(&self) -> bool {
        self.gate_traits.intersects(GateTraits::READS_INPUT | GateTraits::READS_COMPLETION)
    }
}

pub(crate) struct BindingPlan {
    pub action: ActionIndex,
    pub bound: Span<BoundIndex>,
    pub input_kind: InputKind,
    /// Its value is limited to length 1 before its modifiers.
    pub is_round: bool,
    pub has_chord: bool,
    /// Its inputs or its own triggers name another action.
    pub has_dependencies: bool,
    /// A trigger follows its value wherever it goes, so it never waits for a fresh press.
    pub is_followed: bool,
    /// Its modifiers make a displacement of a steady input.
    pub is_converted: bool,
    /// It hides its input from lower contexts.
    pub consumes: bool,
    pub is_analog: bool,
    pub chain: Chain,
    pub triggers: TriggerSet,
    /// For a few buttons whose modifiers always give the same: its value for each set of them that is down, with the
    /// first as the lowest bit.
    pub values: Option<Span<ValueIndex>>,
    /// The size at which its input counts as held.
    pub threshold: Threshold,
    /// The next binding of this action that is written alike, round to this one.
    pub twin: BindingIndex,
    pub displacement: Option<BindingDisplacementIndex>,
    pub recency: Option<RecencyIndex>,
    pub last_actuated: Option<LastActuatedIndex>,
    pub context: ContextIndex,
    pub place_in_context: u32,
}
