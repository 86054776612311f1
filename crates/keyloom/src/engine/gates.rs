//! Whether gates are open, and which plain bindings an open chord takes its input from.

use super::{BoundStatus, Engine};
use crate::base::bit_set::BitSet;
use crate::base::event::ActionState;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;
use crate::device::InputKind;
use crate::program::{ActionIndex, BindingPlan, BoundControl, BoundIndex, OverlapKey, Program};
use crate::trigger::{Closed, Signal, TriggerSet};

impl Engine {
    #[inline]
    pub(super) fn closed_gates(&self, program: &Program, action: ActionIndex, set: &TriggerSet) -> Closed {
        set.closed(&self.triggers, &self.scene(program, action))
    }

    /// When one of the action's gates next changes by itself.
    pub(super) fn gate_deadline(&self, program: &Program, action: ActionIndex) -> Nanos {
        let scene = self.scene(program, action);
        let deadline = |set: &TriggerSet| set.gate_deadline(&self.triggers, &scene);
        // Watching gates keep a state, and so run in inactive contexts too.
        let earliest = if program.actions[action].has_watching_gates() {
            program.trigger_sets(action).map(deadline).min()
        } else {
            self.sets_in_context(program, action).map(deadline).min()
        };
        earliest.unwrap_or(NEVER)
    }

    /// The action has entered or left Triggered.
    pub(super) fn wake_dependents(&mut self, program: &Program, index: ActionIndex) {
        for &dependent in program.dependents_everywhere.row(index) {
            self.actions[dependent].must_sample = true;
            self.gates_may_have_changed(program, dependent, Some(index));
        }
        for &binding in program.dependent_bindings.row(index) {
            let binding = &program.bindings[binding];
            let is_in_context = self.is_in_context(binding);
            self.actions[binding.action].must_sample |= is_in_context;
            if is_in_context || program.actions[binding.action].has_watching_gates() {
                self.gates_may_have_changed(program, binding.action, Some(index));
            }
        }
    }

    /// An action's triggers, without those of inactive contexts.
    pub(super) fn sets_in_context<'p>(
        &self,
        program: &'p Program,
        index: ActionIndex,
    ) -> impl Iterator<Item = &'p TriggerSet> {
        let action = &program.actions[index];
        let bindings = program.bindings[action.bindings].iter().filter(|binding| self.is_in_context(binding));
        [&action.triggers].into_iter().chain(bindings.map(|binding| &binding.triggers))
    }

    fn is_in_context(&self, binding: &BindingPlan) -> bool {
        self.bound[binding.bound].iter().any(|status| status.is_in_context())
    }

    /// All that depend on an action as the contexts stand, directly or not. They come later in the order, so a walk
    /// upward meets each once.
    fn find_dependents(&self, program: &Program, action: ActionIndex, found: &mut BitSet<ActionIndex>) {
        found.clear();
        let mut next = Some(action);
        while let Some(current) = next {
            let bindings = program.dependent_bindings.row(current).iter().map(|&binding| &program.bindings[binding]);
            let in_context = bindings.filter(|binding| self.is_in_context(binding)).map(|binding| binding.action);
            for dependent in in_context.chain(program.dependents_everywhere.row(current).iter().copied()) {
                debug_assert!(dependent > current);
                found.insert(dependent);
            }
            next = found.first_after(current);
        }
    }

    /// These gates see the value that there would be with all gates open; the action's see its strongest binding.
    pub(super) fn step_watching_gates(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        let mut strongest = Vector::ZERO;
        for binding in &program.bindings[action.bindings] {
            let is_read = |_, status: BoundStatus| {
                binding.input_kind == InputKind::Steady && status.is_visible() && status.is_matched()
            };
            let raw = self.raw_value(program, action.combine, binding, is_read);
            let is_reported = self.is_reported(program, binding, is_read);
            let value = action.kind.truncate(binding.chain.shape(raw, &self.world.around, is_reported));
            if value.length() > strongest.length() {
                strongest = value;
            }
            let (scene, memory) = self.scene_and_memory(program, index);
            binding.triggers.step_custom_gates(memory, &Signal::of(value), &scene);
        }
        let value = action.kind.truncate(action.chain.shape(strongest, &self.world.around, true));
        let (scene, memory) = self.scene_and_memory(program, index);
        action.triggers.step_custom_gates(memory, &Signal::of(value), &scene);
        self.liveness_marker().mark_rivals_of_chords(program, index, None);
    }

    /// The bound control with an open chord that has taken this plain one's input, if any. `search` is scratch space.
    pub fn chord_over<'p>(
        &self,
        program: &'p Program,
        plain: BoundIndex,
        search: &mut BitSet<ActionIndex>,
    ) -> Option<&'p BoundControl> {
        let victim = program.bound[plain].action;
        let unknown = |key: OverlapKey| &program.overlaps.chorded(key)[self.rivalries.known_closed(key)..];
        let rivals = program.overlaps.contested(plain).flat_map(unknown);
        let mut open = rivals.filter(|&&rival| self.is_open_chord(program, rival)).peekable();
        open.peek()?;
        self.find_dependents(program, victim, search);
        open.map(|&rival| &program.bound[rival]).find(|rival| {
            !search.contains(rival.action)
                && !self.opened_first_in_cycle(program, victim, search, gates_of(program, rival))
        })
    }

    pub(super) fn is_taken_by_chord(&mut self, program: &Program, plain: BoundIndex) -> bool {
        for key in program.overlaps.contested(plain) {
            let known = self.rivalries.known_closed(key);
            let closed =
                program.overlaps.chorded(key)[known..].iter().take_while(|&&rival| !self.is_open_chord(program, rival));
            self.rivalries.set_known_closed(key, known + closed.count());
            self.rivalries.plain_looked_at(key);
        }
        let mut search = self.dependencies.take_search();
        let is_taken = self.bound[plain].is_visible() && self.chord_over(program, plain, &mut search).is_some();
        self.dependencies.return_search(search);
        is_taken
    }

    fn is_open_chord(&self, program: &Program, index: BoundIndex) -> bool {
        let bound = &program.bound[index];
        self.bound[index].is_visible()
            && gates_of(program, bound).iter().all(|set| self.closed_gates(program, bound.action, set).is_empty())
    }

    /// Whether `victim` is holding open a chord that is in a cycle with these gates, and has been since before them.
    fn opened_first_in_cycle(
        &self,
        program: &Program,
        victim: ActionIndex,
        dependents: &BitSet<ActionIndex>,
        sets: [&TriggerSet; 2],
    ) -> bool {
        let cycle = program.actions[victim].chord_cycle;
        if cycle.is_none() || self.actions[victim].state() != ActionState::Triggered {
            return false;
        }
        let gates = || sets.iter().flat_map(|set| set.gate_actions()).filter_map(|id| program.action_index(id));
        let changed = |action: ActionIndex| self.dependencies.history(&program.actions[action]).changed();
        let dependents = || std::iter::successors(dependents.first_after(victim), |&last| dependents.first_after(last));
        // The cycle was found in all the contexts together, and may have a gap in those that are active.
        let is_in_cycle = |&plain: &BoundIndex| {
            self.bound[plain].is_visible() && program.actions[program.bound[plain].action].chord_cycle == cycle
        };
        let takes_from_cycle = |dependent: ActionIndex| {
            program.bound.within(program.actions[dependent].bound).any(|(index, bound)| {
                self.bound[index].is_visible()
                    && program.bindings[bound.binding].has_chord
                    && program.overlaps.contested(index).flat_map(|key| program.overlaps.plain(key)).any(is_in_cycle)
            })
        };
        gates().any(|gate| program.actions[gate].chord_cycle == cycle)
            && gates().any(|gate| changed(gate) > changed(victim))
            && dependents().any(takes_from_cycle)
    }
}

fn gates_of<'p>(program: &'p Program, bound: &BoundControl) -> [&'p TriggerSet; 2] {
    [&program.actions[bound.action].triggers, &program.bindings[bound.binding].triggers]
}
