//! From a binding's controls to its value and the state of its own triggers.

use super::state::Momentary;
use super::{BoundStatus, Engine};
use crate::base::event::ActionState;
use crate::base::index::Span;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;
use crate::definition::Combine;
use crate::device::InputKind;
use crate::modifier::{Delivery, Moment, Motion, Parts, Traits};
use crate::program::{
    ActionIndex, ActionPlan, BindingIndex, BindingPlan, BoundControl, BoundIndex, Mixer, Path, Program, ValueIndex,
};
use crate::trigger::Signal;

/// What an action needs to know about all of its bindings.
pub(super) struct Summary {
    pub deadline: Nanos,
    pub is_continuous: bool,
    pub is_involuntary: bool,
    pub is_sample_due: bool,
    pub any_triggered: bool,
    pub any_ongoing: bool,
    pub any_momentary: bool,
    pub any_actuated: bool,
}

impl Summary {
    pub const NOTHING: Self = Self {
        deadline: NEVER,
        is_continuous: false,
        is_involuntary: false,
        is_sample_due: false,
        any_triggered: false,
        any_ongoing: false,
        any_momentary: false,
        any_actuated: false,
    };

    #[inline]
    pub fn add_motion(&mut self, motion: Motion) {
        self.is_continuous |= motion.is_moving;
        self.deadline = self.deadline.min(motion.deadline);
    }
}

impl Engine {
    /// Brings an action's bindings up to date.
    #[inline(always)]
    pub(super) fn refresh_bindings<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) {
        all.is_sample_due = P::TIMED && action.has_timed_chains && self.take_due_sample(action, index, delivery);
        // The delivery before a forced end still belongs to the time before whatever forced it.
        let is_before_end = P::FULL && delivery.is_some_and(|delivery| delivery.is_last);
        for index in action.bindings.iter() {
            let status = &mut self.bindings[index];
            if !P::TIMED && !status.is_dirty {
                continue;
            }
            let binding = &program.bindings[index];
            let mut has_changed = !is_before_end && std::mem::take(&mut status.is_dirty);
            let is_involuntary = !is_before_end && std::mem::take(&mut status.is_involuntary);
            all.is_involuntary |= is_involuntary;
            if let Some(displacement) = binding.displacement.filter(|_| P::TIMED) {
                has_changed |= if P::FULL && binding.is_converted {
                    self.refresh_conversion(program, index, displacement, delivery, is_involuntary, all)
                } else {
                    self.refresh_displacement::<P>(action, binding, index, displacement, delivery, all)
                };
            } else if has_changed || (binding.chain.is_timed() && !is_before_end) {
                self.refresh_value::<P>(program, action, binding, index, all);
                has_changed = true;
            }
            if P::FULL && binding.triggers.is_explicit() {
                let status = &self.bindings[index];
                let is_active = status.state != ActionState::None || status.momentary != Momentary::None;
                let triggers = &binding.triggers;
                let sees_more = || triggers.has_followers() || triggers.has_sequences() || triggers.has_customs();
                if has_changed || is_active || sees_more() {
                    self.step_binding(program, index, is_involuntary, all);
                }
            }
        }
    }

    /// Timed modifiers catch up only when something has happened to their own action. It may also be evaluated to see
    /// whether something has, and that must change nothing.
    #[inline]
    fn take_due_sample(&mut self, action: &ActionPlan, index: ActionIndex, delivery: Option<Delivery>) -> bool {
        std::mem::take(&mut self.actions[index].must_sample)
            || delivery.is_some()
            || self.bindings[action.bindings].iter().any(|status| status.is_dirty)
    }

    #[inline(always)]
    fn refresh_value<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        binding: &BindingPlan,
        index: BindingIndex,
        all: &mut Summary,
    ) {
        let value = match binding.values {
            Some(values) => self.tabled_value(program, values, binding.bound),
            None => self.modified_value::<P>(program, action, binding, all),
        };
        let before = std::mem::replace(&mut self.bindings[index].value, value);
        if value != before && (!P::FULL || binding.input_kind == InputKind::Steady) {
            let counts = |value| self.counts_as_held(action, binding, value, true);
            if !binding.is_analog || counts(value) || counts(before) {
                self.actions[binding.action].driver = Some(index);
            }
        }
        if P::FULL && binding.recency.is_some() && binding.input_kind == InputKind::Steady {
            let passing = program.bound.within(binding.bound).filter(|&(bound, _)| self.bound[bound].is_passing());
            let change = [before, value];
            self.recency.follow(
                binding,
                action.combine,
                change,
                passing.map(|(_, bound)| bound),
                &mut self.world.serial,
            );
        }
    }

    #[inline(always)]
    pub(super) fn tabled_value(
        &self,
        program: &Program,
        values: Span<ValueIndex>,
        buttons: Span<BoundIndex>,
    ) -> Vector {
        let bit = |status: &BoundStatus| usize::from(status.is_passing() & status.is_down());
        program.values[values][self.bound[buttons].iter().rfold(0, |down, status| down << 1 | bit(status))]
    }

    #[inline(never)]
    fn modified_value<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        binding: &BindingPlan,
        all: &mut Summary,
    ) -> Vector {
        let chain = &binding.chain;
        let rule = if P::FULL { action.combine } else { Combine::Balanced };
        let raw = self.raw_value(program, rule, binding, |_, status| status.is_passing());
        if chain.is_empty() {
            return action.kind.truncate(raw);
        }
        if P::FULL && chain.has_memory() && !self.is_live(binding) {
            return Vector::ZERO;
        }
        let is_reported = !raw.is_zero()
            || (chain.has(Traits::READS_REPORT) && self.is_reported(program, binding, |_, status| status.is_passing()));
        if !(P::TIMED && chain.is_timed()) {
            return action.kind.truncate(chain.shape(raw, &self.world.around, is_reported));
        }
        let moment = Moment { is_sample_due: all.is_sample_due, ..self.world.moment(None, is_reported) };
        let value = chain.run(&mut self.chains, Parts::steady(raw), &moment).steady;
        all.add_motion(chain.motion(&self.chains));
        all.is_continuous |= !(raw.is_zero() && value.is_zero());
        action.kind.truncate(value)
    }

    /// The bound controls that `is_read` picks, combined.
    #[inline(always)]
    pub fn raw_value(
        &self,
        program: &Program,
        rule: Combine,
        binding: &BindingPlan,
        is_read: impl Fn(BoundIndex, BoundStatus) -> bool,
    ) -> Vector {
        let mut mixer = Mixer::new(rule);
        // Of the alternatives so far, the strongest.
        let mut strongest: Option<(Vector, &BoundControl)> = None;
        let mut add = |(value, bound)| mixer.add(value, || [self.recency.non_zero_since(bound); 3]);
        for ((index, &status), bound) in self.bound.within(binding.bound).zip(&program.bound[binding.bound]) {
            if let Some(last) = strongest.take_if(|_| !bound.is_alternative) {
                add(last);
            }
            if status.is_non_zero() && is_read(index, status) {
                let value = self.bound_value(bound, status);
                if strongest.is_none_or(|(best, _)| value.length() > best.length()) {
                    strongest = Some((value, bound));
                }
            }
        }
        if let Some(last) = strongest {
            add(last);
        }
        if binding.is_round { mixer.result().limit_length(1.0) } else { mixer.result() }
    }

    pub fn is_reported(
        &self,
        program: &Program,
        binding: &BindingPlan,
        is_read: impl Fn(BoundIndex, BoundStatus) -> bool,
    ) -> bool {
        let has_reported = |index: BoundIndex| self.world.devices.read(program.bound[index].probe.control).is_some();
        self.bound.within(binding.bound).any(|(index, &status)| is_read(index, status) && has_reported(index))
    }

    /// Whether any of its controls is.
    pub(super) fn is_live(&self, binding: &BindingPlan) -> bool {
        self.bound[binding.bound].iter().any(|status| status.is_live())
    }

    fn step_binding(&mut self, program: &Program, index: BindingIndex, is_involuntary: bool, all: &mut Summary) {
        let binding = &program.bindings[index];
        let steady = if binding.input_kind == InputKind::Steady { self.bindings[index].value } else { Vector::ZERO };
        let value = if binding.displacement.is_some() { self.displacements.held_by(binding) } else { steady };
        let signal = Signal { is_involuntary, ..Signal::of(value) };
        let mut outcome = binding.triggers.step_presses(&mut self.triggers, &signal, &self.world.time.clock);
        if binding.triggers.has_followers() || binding.triggers.has_sequences() {
            let (scene, memory) = self.scene_and_memory(program, binding.action);
            let scene = scene.of_binding(index);
            outcome.merge(binding.triggers.step_followers(memory, &signal, &scene));
            outcome.merge(binding.triggers.step_sequences(memory, &signal, &scene));
        }
        // With nothing live behind it, a custom trigger must not start anything.
        if binding.triggers.has_customs() && self.is_live(binding) {
            outcome.merge(self.step_customs(program, binding.action, &binding.triggers, &signal, all));
        }
        let fires_now = outcome.is_momentary && self.actions[binding.action].may_fire_momentarily();
        let status = &mut self.bindings[index];
        // A toggled axis keeps the furthest that it was pushed, and not where it was on its way back.
        let keeps_peak = binding.triggers.has_player_toggle() && status.state == ActionState::Triggered;
        status.state = outcome.state;
        status.momentary = match (fires_now, outcome.is_on_release) {
            (false, _) => Momentary::None,
            (true, false) => Momentary::Plain,
            (true, true) => Momentary::OnRelease,
        };
        if let Some(own) = binding.last_actuated.filter(|_| outcome.is_actuated && !outcome.is_on_release)
            && !(keeps_peak && steady.length() <= self.last_actuated[own].length())
        {
            self.last_actuated[own] = steady;
        }
        all.deadline = all.deadline.min(outcome.deadline);
        all.any_triggered |= status.is_triggered();
        all.any_ongoing |= status.state == ActionState::Ongoing;
        all.any_momentary |= fires_now;
        all.any_actuated |= outcome.is_actuated && status.state != ActionState::None;
    }

    /// Whether a binding's value would be more than drift to the triggers that watch it.
    pub(super) fn counts_as_held(
        &self,
        action: &ActionPlan,
        binding: &BindingPlan,
        value: Vector,
        was_held: bool,
    ) -> bool {
        let seen = if binding.triggers.is_explicit() {
            value
        } else {
            action.kind.truncate(action.chain.shape(value, &self.world.around, true))
        };
        binding.threshold.is_actuated(seen.length(), was_held)
    }

    /// Like `is_in_use`, leaving drift out.
    pub(super) fn is_driving(&self, program: &Program, action: &ActionPlan, index: BindingIndex) -> bool {
        let binding = &program.bindings[index];
        let status = &self.bindings[index];
        let is_only_a_value =
            status.state == ActionState::None && binding.is_analog && binding.input_kind == InputKind::Steady;
        self.is_in_use(program, index) && (!is_only_a_value || self.counts_as_held(action, binding, status.value, true))
    }

    /// Whether the binding is doing anything for its action.
    pub(super) fn is_in_use(&self, program: &Program, index: BindingIndex) -> bool {
        let binding = &program.bindings[index];
        let status = &self.bindings[index];
        (binding.input_kind == InputKind::Steady && !status.value.is_zero())
            || status.state != ActionState::None
            || !self.displacements.held_by(binding).is_zero()
    }
}
