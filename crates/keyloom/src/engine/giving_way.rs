//! An action that gives way to others: it is ended by force when one of them fires, and held back while one may.

use super::Engine;
use super::state::Pass;
use crate::base::event::ActionState;
use crate::program::{ActionIndex, Program};
use crate::trigger::{Toggles, Verdict};

impl Engine {
    /// Comes before the action's triggers step, so that what ends it is no release to them.
    #[inline(never)]
    pub(super) fn give_way(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        let Some((unless, &before)) = action.triggers.unless(&self.triggers) else { return };
        let after = unless.look(before, self.actions[index].is_injected, &self.scene(program, index));
        if after.is_giving_way() != before.is_giving_way() {
            self.deliver_so_far(program, index);
        }
        if let Some((_, state)) = action.triggers.unless_mut(&mut self.triggers) {
            *state = after;
        }
        if after.is_giving_way() {
            self.end_until_fresh_press(program, index);
        }
        if after.is_giving_way() || before.is_giving_way() {
            self.drop_displacements(program, index);
        }
    }

    /// What the action does, given what its triggers say.
    #[inline(never)]
    pub(super) fn overrule(&mut self, program: &Program, index: ActionIndex, own: Verdict) -> Verdict {
        let triggers = &program.actions[index].triggers;
        let before = self.actions[index].state();
        let (scene, memory) = self.scene_and_memory(program, index);
        let Some((unless, state)) = triggers.unless_mut(memory) else { return own };
        let verdict = unless.overrule(state, own, before, &scene);
        // An injection cannot be made to wait, so whatever it has just begun is ended again.
        if state.is_giving_way() {
            triggers.give_way(&mut self.triggers, self.world.serial);
            self.actions[index].is_actuated = false;
        }
        verdict
    }

    /// The action is no longer Ongoing, which a firing may have been waiting for.
    pub(super) fn wake_those_that_wait(&mut self, program: &Program, index: ActionIndex) {
        for &dependent in program.dependents_everywhere.row(index) {
            if program.actions[dependent].triggers.has_unless() {
                self.actions[dependent].must_sample = true;
                self.agenda.mark(dependent, Pass::This);
            }
        }
    }

    /// Motion belongs to the time in which it came. What came while the action gave way is overruled, and so dropped.
    fn deliver_so_far(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        for status in &mut self.bound[action.bound] {
            status.interrupt();
        }
        self.flush_sources(program, action);
        self.deliver_before_end(program, index);
        for status in &mut self.bound[action.bound] {
            status.commit();
        }
    }

    fn end_until_fresh_press(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        for (own, binding) in program.bindings.within(action.bindings).filter(|(_, binding)| !binding.is_followed) {
            for bound in binding.bound.iter() {
                if self.bound[bound].is_live() && self.is_held(program, bound, true) {
                    self.bound[bound].set_waiting(true);
                }
            }
            self.interrupt_binding(program, own, Toggles::TurnOff);
        }
        action.chain.adopt(&mut self.chains, &action.chain, &program.blank_chains);
        action.triggers.give_way(&mut self.triggers, self.world.serial);
        let status = &mut self.actions[index];
        status.was_interrupted |= action.is_input && status.state() != ActionState::None;
    }

    fn drop_displacements(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        for binding in &program.bindings[action.bindings] {
            if let Some(displacement) = self.displacements.of_binding(binding) {
                *displacement = Default::default();
            }
        }
        if let Some(displacement) = self.displacements.of_action(action) {
            displacement.held.clear();
        }
    }
}
