//! The order in which actions are evaluated: file order, except that an action follows whatever can affect it.
//!
//! Here an action is its place in the definition.

use super::draft::BindingDraft;
use super::{ChordCycle, OverlapKey};
use crate::base::graph::Graph;
use crate::base::index::TableIndex;
use crate::definition::Definition;
use crate::trigger::TriggerRule;

pub(super) struct Order {
    pub actions: Vec<usize>,
    /// By action.
    pub chord_cycles: Vec<Option<ChordCycle>>,
}

/// Chords that can take an input from plain bindings.
#[derive(Default)]
struct Rivalries {
    /// The action opens or closes a gate of a chorded binding on that key.
    gates: Vec<(usize, OverlapKey)>,
    /// The action has a plain binding on that key.
    plain: Vec<(usize, OverlapKey)>,
}

impl Rivalries {
    fn new(def: &Definition, drafts: &[Vec<BindingDraft<'_>>]) -> Self {
        let mut rivalries = Self::default();
        for (index, (action, drafts)) in def.actions.iter().zip(drafts).enumerate() {
            for draft in drafts {
                if draft.has_chord() {
                    let gates = action.triggers.iter().chain(&draft.def.triggers).filter(|rule| rule.is_gate());
                    let gates = gates.flat_map(TriggerRule::dependencies).filter_map(|id| def.action_position(id));
                    rivalries.gates.extend(gates.flat_map(|gate| draft.keys().map(move |key| (gate, key))));
                } else {
                    rivalries.plain.extend(draft.keys().map(|key| (index, key)));
                }
            }
        }
        rivalries
    }
}

pub(super) fn order(def: &Definition, drafts: &[Vec<BindingDraft<'_>>], key_count: usize) -> Order {
    let count = def.actions.len();
    let dependencies = def.dependency_edges();
    let mut actions = Graph::new(count, dependencies.iter().copied()).sorted();
    let rivalries = Rivalries::new(def, drafts);
    if rivalries.gates.is_empty() {
        return Order { actions, chord_cycles: vec![None; count] };
    }
    // A plain action goes after the gates of its rivals, so that it never shows a state that they then take back.
    // Keys stand between the two to keep the edges few, and have the lowest numbers so that they delay nothing.
    let node = |action: usize| action + key_count;
    let edges: Vec<_> = (dependencies.iter().map(|&(needed, by)| (node(needed), node(by))))
        .chain(rivalries.gates.iter().map(|&(gate, key)| (node(gate), key.to_usize())))
        .chain(rivalries.plain.iter().map(|&(action, key)| (key.to_usize(), node(action))))
        .collect();
    let nodes = key_count + count;
    let components = Graph::new(nodes, edges.iter().copied()).components();
    let between = edges.iter().map(|&(from, to)| (components[from], components[to])).filter(|(from, to)| from != to);
    let mut places = vec![0; nodes];
    for (place, component) in Graph::new(nodes, between).sorted().into_iter().enumerate() {
        places[component] = place;
    }
    // The sort is stable, so inside a cycle the real dependencies still come first.
    actions.sort_by_key(|&action| places[components[node(action)]]);
    let mut members = vec![0u32; nodes];
    for &action in &actions {
        members[components[node(action)]] += 1;
    }
    let cycle = |action| Some(components[node(action)]).filter(|&cycle| members[cycle] > 1).map(ChordCycle::from_usize);
    Order { actions, chord_cycles: (0..count).map(cycle).collect() }
}
