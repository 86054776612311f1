//! Builds a [`Program`] from a definition.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::axis_contests::axis_contests;
use super::bound::MODIFIER_KEYS;
use super::derived::Derived;
use super::direct::direct_readers;
use super::draft::{BindingDraft, ControlDraft, draft_bindings};
use super::order::order;
use super::overlap::{KeyMaker, Overlaps};
use super::value_table::ValueTables;
use super::{
    ActionIndex, ActionPlan, BindingIndex, BindingPlan, BoundControl, BoundIndex, ChordCycle, Condition,
    EvaluationPath, OverlapKey, Program,
};
use crate::base::handle::{ActionId, AnyAction};
use crate::base::index::{Span, TableIndex};
use crate::base::lists::Lists;
use crate::base::pool::Pool;
use crate::base::threshold::Threshold;
use crate::definition::{ActionDef, BindingDef, Combine, Definition, Part, Role};
use crate::device::{COMMAND, InputKind, Key, Layout, Physical, SidedKey, Source};
use crate::modifier::{Chain, ModifierOp, Traits};
use crate::trigger::{GateTraits, PressTrigger, TriggerRule, TriggerSet, is_explicit};

/// Takes the next entry of a side table.
fn reserve<I: TableIndex>(count: &mut usize) -> I {
    *count += 1;
    I::from_usize(*count - 1)
}

struct Compiler {
    program: Program,
    keys: Vec<(BoundIndex, OverlapKey)>,
    value_tables: ValueTables,
    chains: Pool<ModifierOp>,
    presses: Pool<PressTrigger>,
    /// The actions that some binding has as its input.
    inputs: HashSet<ActionId>,
}

impl Program {
    pub fn compile(def: Arc<Definition>, family: u32, layout: &Layout) -> Self {
        let mut key_maker = KeyMaker::new(Derived::of(&def));
        let mut drafts = draft_bindings(&def, layout, &mut key_maker);
        let order = order(&def, &drafts, key_maker.len());

        let mut program = Self { def: def.clone(), family, characters: characters(&def), ..Self::default() };
        program.counts.overlap_keys = key_maker.len();
        program.derived = key_maker.derived;
        let names_pads = !program.derived.pads().is_empty() || !def.named_pads.is_empty();
        program.has_pad_rules = names_pads || !program.derived.travels().is_empty() || !def.calibrations.is_empty();
        program.action_indices = vec![None; def.action_index.len()];
        for (index, &place) in order.actions.iter().enumerate() {
            program.action_indices[def.actions[place].id.0 as usize] = Some(ActionIndex::from_usize(index));
        }
        let index = |place: usize| program.action_index(def.actions[place].id);
        let edges = def.dependency_edges().into_iter().filter_map(|(needed, by)| index(needed).zip(index(by)));
        program.dependents = Lists::new(edges);
        let own = def.actions.iter().flat_map(|action| action.dependencies().map(|needed| (needed, action.id)));
        let own = own.filter_map(|(needed, by)| program.action_index(needed).zip(program.action_index(by)));
        program.dependents_everywhere = Lists::new(own);

        let mut compiler = Compiler {
            program,
            keys: Vec::new(),
            value_tables: ValueTables::default(),
            chains: Pool::default(),
            presses: Pool::default(),
            inputs: def.bindings().flat_map(|(_, binding)| binding.source_actions()).collect(),
        };
        for place in order.actions {
            compiler.add_action(&def.actions[place], std::mem::take(&mut drafts[place]), order.chord_cycles[place]);
        }
        compiler.finish()
    }
}

impl Compiler {
    fn add_action(&mut self, def: &ActionDef, drafts: Vec<BindingDraft<'_>>, chord_cycle: Option<ChordCycle>) {
        let program = &mut self.program;
        let index = program.actions.next_index();
        let own_gates = def.triggers.iter().map(TriggerRule::gate_traits);
        let gate_traits: GateTraits = own_gates.chain(drafts.iter().map(|draft| draft.gate_traits)).collect();
        let is_looked_at =
            gate_traits.contains(GateTraits::READS_COMPLETION) || !program.dependents.row(index).is_empty();
        let modifiers = drafts.iter().flat_map(|draft| &draft.def.modifiers).chain(&def.modifiers);
        let modifier_traits: Traits = modifiers.map(ModifierOp::traits).collect();
        let has_displacement = modifier_traits.contains(Traits::MAKES_DISPLACEMENT)
            || drafts.iter().any(|draft| draft.input_kind != InputKind::Steady);
        if modifier_traits.contains(Traits::READS_FOV) {
            program.fov_readers.push(index);
        }
        let mut action = ActionPlan {
            path: EvaluationPath::Full,
            handle: AnyAction { family: program.family, id: def.id },
            kind: def.kind,
            combine: def.combine,
            bindings: Span::new(program.bindings.next_index(), drafts.len()),
            bound: Span::new(program.bound.next_index(), drafts.iter().map(|draft| draft.controls.len()).sum()),
            chain: Chain::new(&def.modifiers, &mut program.blank_chains, &mut self.chains),
            triggers: TriggerSet::new(&def.triggers, &mut program.blank_triggers, &mut self.presses),
            dependency: is_looked_at.then(|| reserve(&mut program.counts.dependencies)),
            displacement: has_displacement.then(|| reserve(&mut program.counts.action_displacements)),
            chord_cycle,
            gate_traits,
            waits_when_held: def.waits_when_held(),
            works_while_paused: def.while_paused,
            has_longer_shortcuts: false,
            is_in_axis_contest: false,
            is_input: self.inputs.contains(&def.id),
            reads_delta: modifier_traits.contains(Traits::READS_DELTA),
            has_timed_chains: modifier_traits.intersects(Traits::TIMED),
            has_binding_triggers: drafts.iter().any(|draft| is_explicit(&draft.def.triggers)),
        };
        let has_many_contexts = drafts.windows(2).any(|pair| pair[0].context != pair[1].context);
        let written: Vec<_> = drafts.iter().map(|draft| draft.def).collect();
        for draft in drafts {
            self.add_binding(def, &action, draft);
        }
        if has_many_contexts {
            self.link_twins(action.bindings.iter().zip(written));
        }
        action.path = EvaluationPath::of(&action, &self.program.bindings[action.bindings]);
        if has_displacement || action.reads_delta {
            self.program.with_amounts.push(action.handle);
        }
        self.program.actions.push(action);
        if self.program.trigger_sets(index).any(TriggerSet::watches_pointer) {
            self.program.pointer_readers.push(index);
        }
    }

    fn add_binding(&mut self, action_def: &ActionDef, action: &ActionPlan, draft: BindingDraft<'_>) {
        let program = &mut self.program;
        let def = draft.def;
        let has_chord = draft.has_chord();
        let index = program.bindings.next_index();
        let first_bound = program.bound.next_index();
        let input_kind = draft.input_kind;
        let unwanted_keys = if def.exact { unnamed_modifier_keys(&draft.controls) } else { 0 };
        let needs_recency = matches!(action.combine, Combine::Latest | Combine::First);
        let sets_dead_zone = def.modifier_traits(action_def).contains(Traits::SETS_DEAD_ZONE);
        let displacement = (input_kind == InputKind::Displacement || def.is_converted())
            .then(|| reserve(&mut program.counts.binding_displacements));
        for control in draft.controls {
            let is_digital = control.is_digital;
            let is_watched = action.has_watching_gates();
            let condition = match (def.exact || !control.held.is_empty(), control.is_axis) {
                (false, _) => Condition::None,
                (true, false) => Condition::AtPress,
                (true, true) => Condition::Throughout,
            };
            let bound = program.bound.push(BoundControl {
                binding: index,
                action: program.actions.next_index(),
                probe: control.probe,
                direction: control.direction,
                part: control.part,
                is_alternative: control.is_alternative,
                condition,
                unwanted_keys,
                is_digital,
                has_default_dead_zone: control.is_stick && !sets_dead_zone,
                has_rivals: false,
                is_watched,
                is_plain_button: is_digital && condition == Condition::None && !needs_recency && !is_watched,
                held: control.held,
                devices: control.devices,
                displacement,
                recency: needs_recency.then(|| reserve(&mut program.counts.recencies)),
            });
            self.keys.extend(control.keys.into_iter().map(|key| (bound, key)));
        }
        let bound = program.bound.span_from(first_bound);
        let chain = Chain::new(&def.modifiers, &mut program.blank_chains, &mut self.chains);
        let is_planar = |part: &Part| matches!(part.role, Role::Toward(_)) || part.input.last.is_whole_hat();
        let is_round = !def.square && def.parts.iter().any(is_planar);
        program.bindings.push(BindingPlan {
            action: program.actions.next_index(),
            bound,
            input_kind,
            is_round,
            has_chord,
            has_dependencies: def.dependencies().next().is_some(),
            is_followed: def.is_followed(action_def),
            is_converted: def.is_converted() && input_kind == InputKind::Steady,
            consumes: action_def.consume
                && def.parts.iter().all(|part| part.input.last != Source::Any)
                && !draft.gate_traits.contains(GateTraits::SHARES_INPUT),
            is_analog: program.bound[bound].iter().any(|control| !control.is_digital),
            values: self.value_tables.add(action_def, &program.bound[bound], &chain, is_round),
            chain,
            triggers: TriggerSet::new(&def.triggers, &mut program.blank_triggers, &mut self.presses),
            threshold: def.threshold(action_def).unwrap_or(Threshold::ANY),
            twin: index,
            displacement,
            recency: needs_recency.then(|| reserve(&mut program.counts.recencies)),
            last_actuated: is_explicit(&def.triggers).then(|| reserve(&mut program.counts.last_actuated)),
            context: draft.context,
            place_in_context: draft.place_in_context,
        });
    }

    /// Joins each set of one action's bindings that are written alike into a circle.
    fn link_twins<'a>(&mut self, written: impl Iterator<Item = (BindingIndex, &'a BindingDef)>) {
        /// Looking only a little way back keeps loading linear, whatever the file.
        const LOOK_BACK: usize = 16;
        let bindings = &mut self.program.bindings;
        let mut by_inputs: HashMap<_, Vec<(BindingIndex, &BindingDef)>> = HashMap::new();
        for (index, def) in written {
            let known = by_inputs.entry((&def.parts, bindings[index].input_kind == InputKind::Steady)).or_default();
            match known.iter().rev().take(LOOK_BACK).find(|(_, other)| other.acts_like(def)) {
                Some(&(twin, _)) => bindings[index].twin = std::mem::replace(&mut bindings[twin].twin, index),
                None => known.push((index, def)),
            }
        }
    }

    fn finish(self) -> Program {
        let Self { mut program, keys, value_tables, .. } = self;
        program.values = value_tables.values;
        let all = || program.bound.iter();
        let binding = |index: BoundIndex| &program.bindings[program.bound[index].binding];
        program.readers = Lists::new(all().map(|(index, bound)| (bound.probe.control, index)));
        let held = all().flat_map(|(index, bound)| bound.conditions().map(move |control| (control, index)));
        program.holders = Lists::new(held);
        program.in_context = Lists::new(all().map(|(index, _)| (binding(index).context, index)));
        program.overlaps = Overlaps::new(keys, |index| binding(index).has_chord);
        let shortcut_ends: HashSet<_> =
            all().filter(|(_, bound)| bound.is_shortcut()).map(|(_, bound)| bound.probe.control).collect();
        let needs = program.bindings.iter().flat_map(|(index, binding)| {
            program.binding_def(binding).dependencies().map(move |needed| (needed, index))
        });
        program.dependent_bindings =
            Lists::new(needs.filter_map(|(needed, by)| Some((program.action_index(needed)?, by))));
        let contests = axis_contests(&program);
        program.outranked_by = Lists::new(contests.iter().map(|&(longer, shorter)| (shorter, longer)));
        program.outranks = Lists::new(contests.iter().copied());
        for index in contests.into_iter().flat_map(<[BoundIndex; 2]>::from) {
            program.actions[program.bound[index].action].is_in_axis_contest = true;
        }
        for index in program.bound.indices() {
            let bound = &program.bound[index];
            program.actions[bound.action].has_longer_shortcuts |= shortcut_ends.contains(&bound.probe.control);
            let is_plain = !program.bindings[program.bound[index].binding].has_chord;
            program.bound[index].has_rivals = is_plain && program.overlaps.contested(index).next().is_some();
        }
        program.direct_readers = direct_readers(&program);
        program
    }
}

/// See [`BoundControl::unwanted_keys`].
fn unnamed_modifier_keys(controls: &[ControlDraft]) -> u8 {
    let probes = || controls.iter().flat_map(|control| control.held.iter().flatten().chain([&control.probe]));
    let is_named = |key: Key| probes().any(|probe| probe.control == Physical::Key(key).into());
    MODIFIER_KEYS.into_iter().rfold(0, |bits, key| bits << 1 | u8::from(!is_named(key)))
}

fn characters(def: &Definition) -> Vec<char> {
    let typed = |source: &Source| match *source {
        Source::Character(typed) => Some(typed),
        Source::EitherSide(SidedKey::Primary) => Some(COMMAND),
        _ => None,
    };
    let mut characters: Vec<_> = def.sources().filter_map(typed).collect();
    characters.sort_unstable();
    characters.dedup();
    characters
}
