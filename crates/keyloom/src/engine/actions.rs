//! From an action's value to its state.

use super::Engine;
use super::bindings::Summary;
use super::combine::Combined;
use super::state::{EarlierValue, Pass};
use crate::base::event::ActionState;
use crate::base::threshold::Threshold;
use crate::base::time::Nanos;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::modifier::Delivery;
use crate::program::{ActionIndex, ActionPlan, EvaluationPath, FullPath, Path, Program, SteadyPath, TimedPath};
use crate::trigger::{Outcome, Signal, TriggerSet, Verdict};

#[derive(PartialEq, Eq)]
pub(super) enum Conclusion {
    Final,
    /// It has fired momentarily, and must be resolved again to end that.
    Momentary,
}

impl Engine {
    #[inline]
    pub(super) fn evaluate(&mut self, program: &Program, index: ActionIndex) {
        if self.is_showing_momentary_firing(index) {
            return;
        }
        if self.actions[index].must_update_liveness {
            if self.waits_for_longer_shortcut(program, index) {
                return self.agenda.mark(index, Pass::Next);
            }
            self.actions[index].must_update_liveness = false;
            self.update_liveness(program, index);
        }
        let status = &mut self.actions[index];
        let is_due = std::mem::take(&mut status.must_deliver);
        let delivery = is_due.then_some(Delivery { elapsed: self.world.time.length, is_last: false });
        match program.actions[index].path {
            EvaluationPath::Steady if !status.is_injected => self.resolve::<SteadyPath>(program, index, None),
            EvaluationPath::Timed if !status.is_injected => self.resolve::<TimedPath>(program, index, delivery),
            EvaluationPath::Steady | EvaluationPath::Timed | EvaluationPath::Full => {
                if program.actions[index].triggers.has_unless() {
                    self.give_way(program, index);
                }
                self.resolve_fully(program, index, delivery)
            }
        }
    }

    /// A momentary firing lasts until all that depend on it have seen it, so nothing may evaluate its action meanwhile.
    #[inline]
    pub(super) fn is_showing_momentary_firing(&self, index: ActionIndex) -> bool {
        self.actions[index].is_firing_momentarily() && self.agenda.waits_for_next_pass(index)
    }

    pub(super) fn resolve_fully(&mut self, program: &Program, index: ActionIndex, delivery: Option<Delivery>) {
        self.resolve::<FullPath>(program, index, delivery);
    }

    #[inline(never)]
    fn resolve<P: Path>(&mut self, program: &Program, index: ActionIndex, mut delivery: Option<Delivery>) {
        let action = &program.actions[index];
        loop {
            let mut all = Summary::NOTHING;
            self.refresh_bindings::<P>(program, action, index, delivery, &mut all);
            if self.conclude::<P>(program, action, index, delivery, &mut all) == Conclusion::Final {
                return;
            }
            delivery = delivery.filter(|delivery| delivery.is_last);
        }
    }

    /// From bindings that are up to date to the action's state. Kept out of line, or the loops around it would set up
    /// for every branch in it.
    #[inline(never)]
    pub(super) fn conclude<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) -> Conclusion {
        let combined = self.combine::<P>(program, action, index, delivery, all);
        let outcome = self.step_action::<P>(program, action, index, &combined, all);
        let mut verdict = self.verdict::<P>(action, index, outcome, &combined, all);
        if P::FULL && action.triggers.has_unless() {
            verdict = self.overrule(program, index, verdict);
        }
        let Verdict { state, value, is_momentary, .. } = verdict;
        let status = &mut self.actions[index];
        status.count_evaluation(is_momentary);
        if state != status.state() {
            self.transition(program, index, state, value);
        }
        self.set_value(index, value, P::TIMED && action.reads_delta);
        if P::TIMED
            && !verdict.displacement.is_zero()
            && action.kind != ValueKind::Bool
            && let Some(displacement) = self.displacements.of_action(action)
        {
            displacement.deliver(verdict.displacement, self.world.log.update(), state);
        }
        if P::FULL && action.is_input {
            self.publish(program, index, verdict.displacement, all.is_involuntary);
        }
        if is_momentary {
            // It ends at once if nothing depends on it, or if a forced end follows.
            if action.dependency.is_none() || delivery.is_some_and(|delivery| delivery.is_last) {
                return Conclusion::Momentary;
            }
            self.agenda.mark(index, Pass::Next);
        }
        self.schedule::<P>(program, action, index, all.deadline.min(outcome.deadline), all.is_continuous);
        Conclusion::Final
    }

    /// The state and the value that the triggers' outcome comes to.
    #[inline(always)]
    fn verdict<P: Path>(
        &mut self,
        action: &ActionPlan,
        index: ActionIndex,
        outcome: Outcome,
        combined: &Combined,
        all: &Summary,
    ) -> Verdict {
        let status = &mut self.actions[index];
        let is_bool = action.kind == ValueKind::Bool;
        let fires_now = outcome.is_momentary && status.may_fire_momentarily();
        let state = if fires_now { ActionState::Triggered } else { outcome.state };
        let value = if is_bool {
            Vector::x((state == ActionState::Triggered || outcome.is_actuated).into())
        } else if fires_now && outcome.is_on_release {
            status.last_actuated
        } else {
            combined.parts.steady
        };
        if !is_bool && outcome.is_actuated && !outcome.is_on_release {
            status.last_actuated = combined.parts.steady;
        }
        Verdict {
            state,
            value,
            value_if_ongoing: if is_bool { Vector::x(outcome.is_actuated.into()) } else { combined.parts.steady },
            displacement: combined.parts.displacement,
            is_momentary: fires_now || (P::FULL && all.any_momentary),
        }
    }

    #[inline(always)]
    fn set_value(&mut self, action: ActionIndex, value: Vector, reads_delta: bool) {
        let now = self.now();
        let status = &mut self.actions[action];
        if value != status.value() {
            self.world.trail.note_value(EarlierValue { until: now, action, value: status.value() }, reads_delta);
            status.set_value(value, now);
        }
    }

    #[inline(always)]
    fn step_action<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        combined: &Combined,
        all: &mut Summary,
    ) -> Outcome {
        let status = &mut self.actions[index];
        let any_triggered = P::FULL && all.any_triggered;
        let level = || match (any_triggered, combined.is_direct) {
            (true, _) => f32::INFINITY,
            (false, true) => combined.with_held.length(),
            (false, false) => 0.0,
        };
        let mut outcome = Outcome::IDLE;
        if action.triggers.has_presses() || (P::FULL && action.triggers.is_explicit()) {
            let signal = Signal { value: combined.with_held, level: level(), is_involuntary: all.is_involuntary };
            let is_open = P::FULL && !status.is_closed && !status.is_paused;
            outcome = action.triggers.step_presses(&mut self.triggers, &signal, &self.world.time.clock);
            if P::FULL && action.triggers.has_followers() {
                let (scene, memory) = self.scene_and_memory(program, index);
                outcome.merge(action.triggers.step_followers(memory, &signal, &scene));
            }
            if is_open && action.triggers.has_sequences() {
                let (scene, memory) = self.scene_and_memory(program, index);
                outcome.merge(action.triggers.step_sequences(memory, &signal, &scene));
            }
            if is_open && action.triggers.has_customs() {
                outcome.merge(self.step_customs(program, index, &action.triggers, &signal, all));
            }
        } else {
            status.is_actuated = if action.kind == ValueKind::Bool {
                Threshold::DEFAULT.is_actuated(level(), status.is_actuated)
            } else {
                any_triggered || (combined.is_direct && combined.is_non_zero)
            };
            outcome.is_actuated = status.is_actuated;
            outcome.state = if status.is_actuated { ActionState::Triggered } else { ActionState::None };
        }
        if P::FULL && all.any_ongoing {
            outcome.state = outcome.state.max(ActionState::Ongoing);
            outcome.is_actuated |= all.any_actuated && action.kind == ValueKind::Bool;
        }
        outcome
    }

    /// A custom trigger that is active also runs at the end of each update.
    pub(super) fn step_customs(
        &mut self,
        program: &Program,
        action: ActionIndex,
        set: &TriggerSet,
        signal: &Signal,
        all: &mut Summary,
    ) -> Outcome {
        let (scene, memory) = self.scene_and_memory(program, action);
        let outcome = set.step_customs(memory, signal, &scene);
        all.is_continuous |= outcome.is_actuated || outcome.state != ActionState::None;
        outcome
    }

    /// Says when the action must next be looked at though its inputs stay as they are.
    #[inline(always)]
    fn schedule<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        mut deadline: Nanos,
        mut is_continuous: bool,
    ) {
        if P::FULL && deadline == self.now() {
            self.agenda.mark(index, Pass::Next);
        }
        if P::FULL && action.has_timed_gates() {
            let gate_deadline = self.gate_deadline(program, index);
            self.actions[index].waits_for_gate = gate_deadline < deadline;
            deadline = deadline.min(gate_deadline);
            let bindings = &self.bindings[action.bindings];
            let is_in_context = || bindings.is_empty() || bindings.iter().any(|status| status.is_in_context);
            is_continuous |= action.has_watching_gates() && is_in_context();
        }
        // On the shorter paths, only a press trigger has a timer.
        if P::FULL || action.triggers.has_presses() {
            self.agenda.set_deadline(index, deadline);
        }
        if P::TIMED {
            self.agenda.set_continuous(index, is_continuous);
        }
    }
}
