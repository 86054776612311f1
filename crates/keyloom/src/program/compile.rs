//! Builds a [`Program`] from a definition.

use std::collections::HashMap;
use std::sync::Arc;

use super::leaf::{Atoms, leaves_of};
use super::order::{Contest, order};
use super::{ActionPlan, BindingPlan, Leaf, Mixer, Program, Tier};
use crate::base::graph::Graph;
use crate::base::handle::AnyAction;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::definition::{ActionDef, BindingDef, Combine, Definition, Part, Role, WhenHeld};
use crate::device::{Component, Lane, Layout, Source};
use crate::modifier::{Chain, ModifierOp, Surroundings};
use crate::trigger::{DEFAULT_THRESHOLD, Gate, TriggerRole, TriggerRule, TriggerSet, lowest_threshold};

/// A binding that has been broken into leaves, and has no place in the program yet.
struct Draft<'a> {
    def: &'a BindingDef,
    context: u32,
    index: u32,
    has_chord: bool,
    leaves: Vec<Leaf>,
    /// `(index in leaves, atom)`
    atoms: Vec<(u32, u32)>,
}

/// Takes the next `size` places of a side table.
fn reserve(count: &mut usize, size: usize) -> u32 {
    *count += size;
    (*count - size) as u32
}

impl Program {
    pub fn compile(def: Arc<Definition>, family: u32, layout: &Layout) -> Self {
        let mut atoms = Atoms::default();
        let mut drafts = draft_bindings(&def, layout, &mut atoms);
        let dependencies = def.dependency_edges();
        let order = order(def.actions.len(), &dependencies, &contest(&def, &drafts, atoms.len()));

        let mut program =
            Self { def: def.clone(), family, ranks: vec![None; def.action_index.len()], ..Self::default() };
        program.counts.atoms = atoms.len();
        let mut rank_of = vec![0; def.actions.len()];
        for (rank, &index) in order.actions.iter().enumerate() {
            rank_of[index as usize] = rank as u32;
            program.ranks[def.actions[index as usize].id.0 as usize] = Some(rank as u32);
        }
        let ranked = dependencies.iter().map(|&(needed, by)| (rank_of[needed as usize], rank_of[by as usize]));
        program.dependents = Graph::new(def.actions.len(), ranked);
        let mut leaf_atoms = Vec::new();
        for index in order.actions.into_iter().map(|index| index as usize) {
            program.add_action(
                &def.actions[index],
                std::mem::take(&mut drafts[index]),
                order.rings[index],
                &mut leaf_atoms,
            );
        }
        program.index_leaves(leaf_atoms);
        let sources = def.bindings().flat_map(|(_, binding)| &binding.parts).flat_map(|part| part.input.sources());
        program.characters.extend(
            sources.filter_map(|source| if let Source::Character(typed) = source { Some(typed) } else { None }),
        );
        program.characters.sort_unstable();
        program.characters.dedup();
        program
    }

    fn add_action(
        &mut self,
        def: &ActionDef,
        drafts: Vec<Draft<'_>>,
        ring: Option<u32>,
        leaf_atoms: &mut Vec<(u32, u32)>,
    ) {
        let rules = || def.triggers.iter().chain(drafts.iter().flat_map(|draft| &draft.def.triggers));
        let cooldown = |rule: &TriggerRule| match *rule {
            TriggerRule::Gate(Gate::Cooldown { time, scaled }) => Some((time, scaled)),
            _ => None,
        };
        let cooldowns: Box<[_]> = rules().filter_map(cooldown).collect();
        let is_linked = !cooldowns.is_empty() || !self.dependents.row(self.actions.len()).is_empty();
        let has_flow = drafts.iter().any(|draft| draft.def.lane() != Lane::Steady);
        let mut action = ActionPlan {
            tier: Tier::Anything,
            handle: AnyAction { family: self.family, id: def.id },
            kind: def.kind,
            combine: def.combine,
            bindings: self.bindings.len()..self.bindings.len() + drafts.len(),
            chain: Chain::new(&def.modifiers, &mut self.blank_chains),
            triggers: TriggerSet::new(&def.triggers, &mut self.blank_triggers),
            cooldowns,
            link: is_linked.then(|| reserve(&mut self.counts.links, 1)),
            flow: has_flow.then(|| reserve(&mut self.counts.action_flows, 1)),
            ring,
            waits_when_held: def.when_held.map_or(def.kind == ValueKind::Bool, |rule| rule == WhenHeld::Wait),
            works_while_paused: def.while_paused,
            has_binding_triggers: drafts.iter().any(|draft| !draft.def.triggers.iter().all(TriggerRule::is_gate)),
            has_custom_gates: rules()
                .any(|rule| matches!(rule, TriggerRule::Custom { role, .. } if *role != TriggerRole::Explicit)),
        };
        if drafts
            .iter()
            .flat_map(|draft| &draft.def.modifiers)
            .chain(&def.modifiers)
            .any(|op| *op == ModifierOp::FovScale)
        {
            self.fov_users.push(self.actions.len() as u32);
        }
        let has_many_contexts = drafts.windows(2).any(|pair| pair[0].context != pair[1].context);
        let mut alike: HashMap<_, Vec<(&BindingDef, usize)>> = HashMap::new();
        for draft in drafts {
            let (binding, written) = (self.bindings.len(), draft.def);
            leaf_atoms.extend(draft.atoms.iter().map(|&(leaf, atom)| (self.leaves.len() as u32 + leaf, atom)));
            self.add_binding(def, &action, draft);
            if has_many_contexts {
                let known = alike.entry(&written.parts).or_default();
                // Looking only a little way back keeps loading linear, whatever the file.
                match known.iter().rev().take(16).find(|(other, _)| other.acts_like(written)) {
                    Some(&(_, twin)) => {
                        self.bindings[binding].twin = std::mem::replace(&mut self.bindings[twin].twin, binding as u32);
                    }
                    None => known.push((written, binding)),
                }
            }
        }
        action.tier = Tier::of(&action, &self.bindings[action.bindings.clone()]);
        self.actions.push(action);
    }

    fn add_binding(&mut self, action_def: &ActionDef, action: &ActionPlan, draft: Draft<'_>) {
        let Draft { def, context, index, has_chord, leaves, .. } = draft;
        let (first_leaf, binding, lane) = (self.leaves.len(), self.bindings.len() as u32, def.lane());
        let is_latest = action.combine == Combine::Latest;
        let sets_dead_zone = def.modifiers.iter().chain(&action_def.modifiers).any(ModifierOp::sets_dead_zone);
        let flow = (lane == Lane::Flow).then(|| reserve(&mut self.counts.binding_flows, 1));
        for leaf in leaves {
            self.leaves.push(Leaf {
                binding,
                action: self.actions.len() as u32,
                has_default_dead_zone: leaf.has_default_dead_zone && !sets_dead_zone,
                is_watched: action.has_custom_gates,
                stamp: is_latest.then(|| reserve(&mut self.counts.stamps, 1)),
                is_plain_button: leaf.is_digital && leaf.held.is_empty() && !is_latest && !action.has_custom_gates,
                flow,
                ..leaf
            });
        }
        let chain = Chain::new(&def.modifiers, &mut self.blank_chains);
        let is_planar =
            |part: &Part| matches!(part.role, Role::Toward(_)) || part.input.last == Source::Dpad(Component::Whole);
        let is_round = !def.square && def.parts.iter().any(is_planar);
        let values = value_table(action, &self.leaves[first_leaf..], &chain, is_round);
        let shares_input = |rule: &TriggerRule| matches!(rule, TriggerRule::Gate(Gate::Chord(_) | Gate::While(_)));
        let threshold = lowest_threshold(&def.triggers).or(lowest_threshold(&action_def.triggers));
        self.bindings.push(BindingPlan {
            leaves: first_leaf..self.leaves.len(),
            lane,
            is_round,
            has_chord,
            consumes: action_def.consume && !def.triggers.iter().chain(&action_def.triggers).any(shares_input),
            is_analog: self.leaves[first_leaf..].iter().any(|leaf| !leaf.is_digital),
            chain,
            triggers: TriggerSet::new(&def.triggers, &mut self.blank_triggers),
            values,
            held_level: threshold.unwrap_or(if action.kind == ValueKind::Bool { DEFAULT_THRESHOLD } else { 0.0 }),
            twin: binding,
            flow,
            stamps: is_latest.then(|| reserve(&mut self.counts.stamps, 3)),
            context,
            index,
        });
    }

    fn index_leaves(&mut self, leaf_atoms: Vec<(u32, u32)>) {
        let numbered = || self.leaves.iter().zip(0u32..);
        let by_control = |pairs: Vec<(u32, u32)>| {
            Graph::new(pairs.iter().map(|&(control, _)| control as usize + 1).max().unwrap_or(0), pairs)
        };
        self.listeners = by_control(numbered().map(|(leaf, index)| (leaf.probe.control.0, index)).collect());
        let held =
            numbered().flat_map(|(leaf, index)| leaf.held.iter().flatten().map(move |probe| (probe.control.0, index)));
        self.holders = by_control(held.collect());
        let binding = |leaf: &Leaf| &self.bindings[leaf.binding as usize];
        self.context_leaves =
            Graph::new(self.def.contexts.len(), numbered().map(|(leaf, index)| (binding(leaf).context, index)));

        let by_atom = || leaf_atoms.iter().map(|&(leaf, atom)| (atom, leaf));
        let has_chord = |leaf: u32| binding(&self.leaves[leaf as usize]).has_chord;
        self.chorded_leaves = Graph::new(self.counts.atoms, by_atom().filter(|&(_, leaf)| has_chord(leaf)));
        let rivalled: Vec<_> = by_atom()
            .filter(|&(atom, leaf)| !has_chord(leaf) && !self.chorded_leaves.row(atom as usize).is_empty())
            .collect();
        for &(_, leaf) in &rivalled {
            self.leaves[leaf as usize].has_rivals = true;
        }
        self.plain_leaves = Graph::new(self.counts.atoms, rivalled);
        self.leaf_atoms = Graph::new(self.leaves.len(), leaf_atoms);
    }
}

/// See [`BindingPlan::values`].
fn value_table(action: &ActionPlan, leaves: &[Leaf], chain: &Chain, is_round: bool) -> Box<[Vector]> {
    const MOST_LEAVES: usize = 4;
    let varies = chain.is_timed || chain.has_remap || chain.ops.contains(&ModifierOp::FovScale);
    let is_simple = |leaf: &Leaf| leaf.is_digital && !leaf.is_other_side;
    if varies || action.combine == Combine::Latest || leaves.len() > MOST_LEAVES || !leaves.iter().all(is_simple) {
        return Box::default();
    }
    let value = |down: usize| {
        let mut mixer = Mixer::new(action.combine);
        for (_, leaf) in leaves.iter().enumerate().filter(|(place, _)| down >> place & 1 == 1) {
            mixer.add(Vector::along(leaf.direction, 1.0), Default::default);
        }
        let raw = if is_round { mixer.result().limit_length(1.0) } else { mixer.result() };
        action.kind.cut(chain.shape(raw, &Surroundings::START, true))
    };
    (0..1 << leaves.len()).map(value).collect()
}

/// By action, in file order.
fn draft_bindings<'a>(def: &'a Definition, layout: &Layout, atoms: &mut Atoms) -> Vec<Vec<Draft<'a>>> {
    let mut drafts: Vec<Vec<_>> = def.actions.iter().map(|_| Vec::new()).collect();
    for (context_def, context) in def.contexts.iter().zip(0..) {
        for (binding, index) in context_def.bindings.iter().zip(0..) {
            let Some(action) = def.action_position(binding.action) else { continue };
            let of_part =
                |(written, part)| leaves_of(written, layout).into_iter().map(move |leaf| Leaf { part, ..leaf });
            let leaves: Vec<_> = binding.parts.iter().zip(0..).flat_map(of_part).collect();
            let mut found = Vec::new();
            for (leaf, index) in leaves.iter().zip(0..) {
                atoms.of(leaf, |atom| found.push((index, atom)));
            }
            let has_chord =
                binding.triggers.iter().chain(&def.actions[action].triggers).any(|rule| rule.chord().is_some());
            drafts[action].push(Draft { def: binding, context, index, has_chord, leaves, atoms: found });
        }
    }
    drafts
}

fn contest(def: &Definition, drafts: &[Vec<Draft<'_>>], atoms: usize) -> Contest {
    let mut contest = Contest { atoms, ..Contest::default() };
    for ((action, drafts), index) in def.actions.iter().zip(drafts).zip(0..) {
        for draft in drafts {
            let atoms = || draft.atoms.iter().map(|&(_, atom)| atom);
            if draft.has_chord {
                let gates = action.triggers.iter().chain(&draft.def.triggers).filter(|rule| rule.is_gate());
                let gates = gates.flat_map(TriggerRule::dependencies).filter_map(|id| def.action_position(id));
                contest.gates.extend(gates.flat_map(|gate| atoms().map(move |atom| (gate as u32, atom))));
            } else {
                contest.plain.extend(atoms().map(|atom| (index, atom)));
            }
        }
    }
    contest
}
