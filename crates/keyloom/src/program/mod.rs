//! A definition compiled into indices and tables, so that an update touches only what has changed.

mod compile;
mod leaf;
mod mixer;
mod order;
mod probe;
mod tier;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use leaf::{Leaf, overlap};
pub(crate) use mixer::Mixer;
pub(crate) use probe::Probe;
pub(crate) use tier::{Anything, Needs, OnlySteady, Tier, WithMotion};

use crate::base::graph::Graph;
use crate::base::handle::{ActionId, AnyAction};
use crate::base::time::Nanos;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::definition::{BindingDef, Combine, Definition};
use crate::device::Lane;
use crate::modifier::{Chain, ChainMemory};
use crate::trigger::{TriggerMemory, TriggerSet};

#[derive(Default)]
pub(crate) struct Program {
    pub def: Arc<Definition>,
    pub family: u32,
    /// In evaluation order. An index into it is an action's rank.
    pub actions: Vec<ActionPlan>,
    /// Grouped by action, and in file order within one.
    pub bindings: Vec<BindingPlan>,
    pub leaves: Vec<Leaf>,
    /// By action id.
    ranks: Vec<Option<u32>>,
    /// By control: the leaves that read it, and the shortcuts that need it held.
    pub listeners: Graph,
    pub holders: Graph,
    /// By context, in file order: its leaves.
    pub context_leaves: Graph,
    /// By leaf: its atoms. By atom: the leaves with a chord, and the plain ones that those can hide.
    pub leaf_atoms: Graph,
    pub chorded_leaves: Graph,
    pub plain_leaves: Graph,
    /// By rank: the actions whose gates, combos or custom triggers look at it.
    pub dependents: Graph,
    /// The ranks of the actions that `fov_scale` affects.
    pub fov_users: Vec<u32>,
    /// The characters of its `char:` inputs, whose keys depend on the layout.
    pub characters: Vec<char>,
    pub blank_chains: ChainMemory,
    pub blank_triggers: TriggerMemory,
    pub counts: Counts,
}

/// The sizes of a player's side tables.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub atoms: usize,
    pub links: usize,
    pub action_flows: usize,
    pub binding_flows: usize,
    pub stamps: usize,
}

pub(crate) struct ActionPlan {
    pub handle: AnyAction,
    pub kind: ValueKind,
    pub tier: Tier,
    pub combine: Combine,
    pub bindings: Range<usize>,
    pub chain: Chain,
    pub triggers: TriggerSet,
    /// Those of the action and of its bindings, each with whether it runs on game time.
    pub cooldowns: Box<[(Nanos, bool)]>,
    /// Its place in the table for actions that have a cooldown or that others depend on.
    pub link: Option<u32>,
    /// Its place in the table for actions that are bound to a displacement or a place.
    pub flow: Option<u32>,
    pub ring: Option<u32>,
    pub waits_when_held: bool,
    pub works_while_paused: bool,
    pub has_binding_triggers: bool,
    pub has_custom_gates: bool,
}

pub(crate) struct BindingPlan {
    pub leaves: Range<usize>,
    pub lane: Lane,
    /// Its value is limited to length 1 before its modifiers.
    pub is_round: bool,
    pub has_chord: bool,
    /// It hides its input from lower contexts.
    pub consumes: bool,
    pub is_analog: bool,
    pub chain: Chain,
    pub triggers: TriggerSet,
    /// For a few buttons whose modifiers always give the same: its value for each set of leaves that are down, with
    /// the first leaf as the lowest bit. Otherwise it is empty.
    pub values: Box<[Vector]>,
    /// The size at which its input counts as held; 0 for anything at all.
    pub held_level: f32,
    /// The next binding of this action that is written alike, round to this one.
    pub twin: u32,
    pub flow: Option<u32>,
    /// For `combine = "latest"`: where its three axes' times of becoming non-zero are kept.
    pub stamps: Option<u32>,
    /// Its context's index in the definition, and its own in that context.
    pub context: u32,
    pub index: u32,
}

impl Program {
    #[inline]
    pub fn rank(&self, id: ActionId) -> Option<usize> {
        self.ranks.get(id.0 as usize).copied().flatten().map(|rank| rank as usize)
    }

    pub fn binding_def(&self, binding: &BindingPlan) -> &BindingDef {
        &self.def.contexts[binding.context as usize].bindings[binding.index as usize]
    }

    pub fn leaves_of(&self, action: &ActionPlan) -> Range<usize> {
        let bindings = &self.bindings[action.bindings.clone()];
        bindings.first().zip(bindings.last()).map_or(0..0, |(first, last)| first.leaves.start..last.leaves.end)
    }

    pub fn leaves_overlap(&self, first: usize, second: usize) -> bool {
        self.leaf_atoms.row(first).iter().any(|atom| self.leaf_atoms.row(second).contains(atom))
    }

    /// The leaves in `by_atom` whose input overlaps this leaf's. One may come more than once.
    pub fn overlapping<'a>(&'a self, leaf: usize, by_atom: &'a Graph) -> impl Iterator<Item = usize> + 'a {
        self.leaf_atoms.row(leaf).iter().flat_map(|&atom| by_atom.row(atom as usize)).map(|&other| other as usize)
    }
}
