//! The order in which actions are evaluated: file order, except that an action follows whatever can affect it.

use crate::base::graph::Graph;

/// Chords that can take an input from plain bindings, as `(action index, atom)` pairs.
#[derive(Default)]
pub(super) struct Contest {
    pub atoms: usize,
    /// The action opens or closes a gate of a chorded binding on that atom.
    pub gates: Vec<(u32, u32)>,
    /// The action has a plain binding on that atom.
    pub plain: Vec<(u32, u32)>,
}

pub(super) struct Order {
    /// Indices into the definition's actions.
    pub actions: Vec<u32>,
    /// By index: the ring of chords that can hide one another's actions, if it is in one.
    pub rings: Vec<Option<u32>>,
}

pub(super) fn order(count: usize, dependencies: &[(u32, u32)], contest: &Contest) -> Order {
    let mut actions = Graph::new(count, dependencies.iter().copied()).sorted();
    if contest.gates.is_empty() {
        return Order { actions, rings: vec![None; count] };
    }
    // A plain action goes after the gates of its rivals, so that it never shows a state that they then take back.
    // Atoms stand between the two to keep the edges few, and have the lowest numbers so that they delay nothing.
    let node = |action: u32| action + contest.atoms as u32;
    let edges: Vec<_> = (dependencies.iter().map(|&(needed, by)| (node(needed), node(by))))
        .chain(contest.gates.iter().map(|&(gate, atom)| (node(gate), atom)))
        .chain(contest.plain.iter().map(|&(action, atom)| (atom, node(action))))
        .collect();
    let nodes = contest.atoms + count;
    let components = Graph::new(nodes, edges.iter().copied()).components();
    let component = |node: u32| components[node as usize];
    let between = edges.iter().map(|&(from, to)| (component(from), component(to))).filter(|(from, to)| from != to);
    let mut place = vec![0; nodes];
    for (position, component) in Graph::new(nodes, between).sorted().into_iter().enumerate() {
        place[component as usize] = position;
    }
    // The sort is stable, so inside a ring the real dependencies still come first.
    actions.sort_by_key(|&action| place[component(node(action)) as usize]);
    let mut members = vec![0u32; nodes];
    for &action in &actions {
        members[component(node(action)) as usize] += 1;
    }
    let ring = |action| Some(component(node(action))).filter(|&ring| members[ring as usize] > 1);
    Order { actions, rings: (0..count as u32).map(ring).collect() }
}
