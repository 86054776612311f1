//! A definition compiled into indices and tables, so that an update touches only what has changed.

mod axis_contests;
mod bound;
mod compile;
mod derived;
mod direct;
mod draft;
mod mixer;
mod order;
mod overlap;
mod path;
mod plan;
mod probe;
mod value_table;

use std::sync::Arc;

pub(crate) use bound::{BoundControl, Condition, MODIFIER_KEYS};
pub(crate) use derived::{Origin, Travel};
pub(crate) use direct::DirectReader;
pub(crate) use mixer::Mixer;
pub(crate) use overlap::overlap;
pub(crate) use path::{EvaluationPath, FullPath, Path, SteadyPath, TimedPath};
pub(crate) use plan::{ActionPlan, BindingPlan};
pub(crate) use probe::Probe;

use self::derived::Derived;
use self::overlap::Overlaps;
use crate::base::handle::{ActionId, AnyAction};
use crate::base::index::{Table, TableIndex, indices};
use crate::base::lists::Lists;
use crate::base::vector::Vector;
use crate::definition::{BindingDef, ContextDef, Definition};
use crate::device::{Control, PadPlace};
use crate::modifier::ChainMemory;
use crate::trigger::{TriggerMemory, TriggerSet};

indices! {
    /// An action's place in the order of evaluation.
    ActionIndex,
    BindingIndex,
    BoundIndex,
    /// A context's place in the definition.
    ContextIndex,
    /// Two inputs overlap exactly when they share one of these.
    OverlapKey,
    /// Names a set of actions whose chords can hide one another.
    ChordCycle,
    /// For an action that has a cooldown, or that others depend on.
    DependencyIndex,
    /// For an action that is bound to a displacement or a position.
    ActionDisplacementIndex,
    /// For a binding of a displacement.
    BindingDisplacementIndex,
    /// For a binding or a bound control under `combine = "latest"` or `"first"`.
    RecencyIndex,
    /// For a binding that has triggers of its own.
    LastActuatedIndex,
    /// A place in the table of values that were worked out in advance.
    ValueIndex,
}

#[derive(Default)]
pub(crate) struct Program {
    pub def: Arc<Definition>,
    pub family: u32,
    pub actions: Table<ActionIndex, ActionPlan>,
    /// Grouped by action, and in file order within one.
    pub bindings: Table<BindingIndex, BindingPlan>,
    /// Grouped by binding.
    pub bound: Table<BoundIndex, BoundControl>,
    /// By action id.
    action_indices: Vec<Option<ActionIndex>>,
    /// The bound controls that read a control.
    pub readers: Lists<Control, BoundIndex>,
    /// The same, for a button that needs no agenda. Otherwise its row is empty.
    pub direct_readers: Lists<Control, DirectReader>,
    pub values: Table<ValueIndex, Vector>,
    /// The shortcuts that need a control held.
    pub holders: Lists<Control, BoundIndex>,
    /// The shortcuts that end in an axis and take a bound control's input while they match, and the reverse.
    pub outranked_by: Lists<BoundIndex, BoundIndex>,
    pub outranks: Lists<BoundIndex, BoundIndex>,
    pub in_context: Lists<ContextIndex, BoundIndex>,
    pub overlaps: Overlaps,
    pub derived: Derived,
    /// The actions whose triggers or gates look at an action.
    pub dependents: Lists<ActionIndex, ActionIndex>,
    /// Those that do so in every context, by their own triggers.
    pub dependents_everywhere: Lists<ActionIndex, ActionIndex>,
    /// The bindings through which the others do.
    pub dependent_bindings: Lists<ActionIndex, BindingIndex>,
    /// The actions that the field of view affects.
    pub fov_readers: Vec<ActionIndex>,
    /// The actions with a displacement, or with a rate that comes through `delta_time`.
    pub with_amounts: Vec<AnyAction>,
    /// The actions with a trigger that each move of the pointer steps.
    pub pointer_readers: Vec<ActionIndex>,
    /// The characters of its `char:` inputs, and `⌘` for `primary`, whose keys depend on the layout.
    pub characters: Vec<char>,
    pub blank_chains: ChainMemory,
    pub blank_triggers: TriggerMemory,
    pub counts: Counts,
    /// It does more with pads than merge their reports: it names one, calibrates an axis or reads a pedal.
    pub has_pad_rules: bool,
}

/// The sizes of a player's side tables, in which only the actions and bindings that need it have an entry.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub overlap_keys: usize,
    pub dependencies: usize,
    pub action_displacements: usize,
    pub binding_displacements: usize,
    pub recencies: usize,
    pub last_actuated: usize,
}

impl Program {
    /// `None` for an action that a reload has removed.
    #[inline]
    pub fn action_index(&self, id: ActionId) -> Option<ActionIndex> {
        self.action_indices.get(id.0 as usize).copied().flatten()
    }

    /// Whether this pad's control is kept from the plain input. A mapping that names a pad keeps back all of its
    /// numbered controls, and a player's rebind only the one.
    pub fn withdraws(&self, pad: PadPlace, control: Control) -> bool {
        control.is_numbered()
            && (self.def.named_pads.contains(&pad) || self.derived.control(&Origin::OnPad(pad, control)).is_some())
    }

    pub fn contexts(&self) -> impl Iterator<Item = (ContextIndex, &ContextDef)> + Clone {
        self.def.contexts.iter().enumerate().map(|(index, context)| (ContextIndex::from_usize(index), context))
    }

    pub fn context_of(&self, binding: &BindingPlan) -> &ContextDef {
        &self.def.contexts[binding.context.to_usize()]
    }

    pub fn binding_def(&self, binding: &BindingPlan) -> &BindingDef {
        &self.context_of(binding).bindings[binding.place_in_context as usize]
    }

    /// Whether a bound control reads what one of another program does, whatever each calls its derived controls.
    pub fn reads_like(&self, own: &BoundControl, other: &Self, theirs: &BoundControl) -> bool {
        let is_alike = |(own, theirs): (&Probe, &Probe)| {
            own.component == theirs.component
                && self.derived.control_in(own.control, &other.derived) == Some(theirs.control)
        };
        let mut held = own.held.iter().flatten().zip(theirs.held.iter().flatten());
        is_alike((&own.probe, &theirs.probe))
            && own.held.len() == theirs.held.len()
            && held.all(is_alike)
            && own.unwanted_keys == theirs.unwanted_keys
    }

    /// Whether one movement, or one action, drives both.
    pub fn have_same_input(&self, first: BoundIndex, second: BoundIndex) -> bool {
        let [own, other] = [first, second].map(|index| &self.bound[index]);
        self.overlaps.between(first, second) || (own.probe == other.probe && own.held == other.held)
    }

    /// The action's own triggers, and then those of each of its bindings.
    pub fn trigger_sets(&self, action: ActionIndex) -> impl Iterator<Item = &TriggerSet> {
        let action = &self.actions[action];
        [&action.triggers].into_iter().chain(self.bindings[action.bindings].iter().map(|binding| &binding.triggers))
    }
}
