//! From an action's bindings to its final value.

use super::Engine;
use super::bindings::Summary;
use super::state::{BindingStatus, Momentary};
use crate::base::event::ActionState;
use crate::base::serial::Serial;
use crate::base::vector::Vector;
use crate::definition::Combine;
use crate::device::InputKind;
use crate::modifier::{Delivery, Moment, Parts};
use crate::program::{ActionIndex, ActionPlan, BindingPlan, FullPath, Mixer, Path, Program};

/// An action's bindings, combined and modified.
pub(super) struct Combined {
    pub parts: Parts,
    /// The steady value with the latest delivery on top.
    pub with_held: Vector,
    /// It comes from bindings with no triggers of their own, so its size says whether the action is actuated.
    pub is_direct: bool,
    pub is_non_zero: bool,
}

impl Engine {
    #[inline(always)]
    pub(super) fn combine<P: Path>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) -> Combined {
        let chain = &action.chain;
        let (mut parts, is_direct) = if P::FULL && self.has_binding_triggers_in_use(program, action) {
            self.mix_with_triggers(program, index, all)
        } else {
            (self.mix::<P>(program, action, index, |_, _| true), true)
        };
        if P::FULL && self.actions[index].is_closed {
            parts = Parts::steady(Vector::ZERO);
        } else if !chain.is_empty() {
            all.is_continuous |= P::TIMED && chain.is_timed() && !parts.steady.is_zero();
            if parts.displacement.is_zero() && !(P::TIMED && chain.is_timed()) {
                parts.steady = chain.shape(parts.steady, &self.world.around, true);
            } else {
                let moment = Moment {
                    is_involuntary: all.is_involuntary,
                    is_sample_due: all.is_sample_due,
                    ..self.world.moment(delivery, true)
                };
                parts = chain.run(&mut self.chains, parts, &moment);
                all.add_motion(chain.motion(&self.chains));
            }
            parts = parts.map(|value| action.kind.truncate(value));
        }
        let mut held = Vector::ZERO;
        if let Some(displacement) = action.displacement.filter(|_| P::TIMED) {
            if P::FULL {
                self.displacements.actions[displacement].position = self.position(program, action);
            }
            let displacement = &mut self.displacements.actions[displacement];
            if let Some(delivery) = delivery {
                displacement.held.deliver(parts.displacement, delivery);
            }
            held = displacement.held.get();
            all.is_continuous |= !held.is_zero();
        }
        Combined {
            parts,
            with_held: parts.steady + held,
            is_direct,
            is_non_zero: !parts.steady.is_zero() || !held.is_zero(),
        }
    }

    /// The steady values of the bindings that `adds` picks, combined, and the sum of their displacements.
    #[inline(always)]
    fn mix<P: Path>(
        &self,
        program: &Program,
        action: &ActionPlan,
        index: ActionIndex,
        adds: impl Fn(&BindingPlan, &BindingStatus) -> bool,
    ) -> Parts {
        let mut mixer = Mixer::new(if P::FULL { action.combine } else { Combine::Balanced });
        let mut displacement = Vector::ZERO;
        for (binding, status) in self.bindings.within(action.bindings) {
            if !P::TIMED {
                mixer.add(status.value, Default::default);
                continue;
            }
            let binding = &program.bindings[binding];
            if !adds(binding, status) || (P::FULL && binding.input_kind == InputKind::Position) {
                continue;
            }
            match binding.displacement {
                Some(own) => displacement += self.displacements.bindings[own].outgoing,
                None if P::FULL => mixer.add(self.contribution(binding, status), || self.recency.of_binding(binding)),
                None => mixer.add(status.value, Default::default),
            }
        }
        if P::FULL && self.actions[index].is_injected && !self.actions[index].is_paused {
            mixer.add(self.world.injections.value(action.handle.id).unwrap_or_default(), || [Serial::AFTER_ALL; 3]);
        }
        Parts { steady: mixer.result(), displacement }
    }

    /// What a binding adds to its action's value.
    #[inline]
    fn contribution(&self, binding: &BindingPlan, status: &BindingStatus) -> Vector {
        let is_kept = || binding.triggers.has_player_toggle() && status.state == ActionState::Triggered;
        let earlier = binding.last_actuated.filter(|_| status.momentary == Momentary::OnRelease || is_kept());
        earlier.map_or(status.value, |own| self.last_actuated[own])
    }

    /// What the action's own modifiers start from, for explanations.
    pub fn combined_input(&self, program: &Program, index: ActionIndex) -> Vector {
        let adds = |binding: &BindingPlan, status: &BindingStatus| {
            !binding.triggers.is_explicit() || status.state != ActionState::None
        };
        let parts = self.mix::<FullPath>(program, &program.actions[index], index, adds);
        parts.steady + parts.displacement
    }

    /// Those of an inactive context must make no difference.
    #[inline]
    fn has_binding_triggers_in_use(&self, program: &Program, action: &ActionPlan) -> bool {
        let mut bindings = program.bindings[action.bindings].iter().zip(&self.bindings[action.bindings]);
        action.has_binding_triggers
            && bindings.any(|(binding, status)| binding.triggers.is_explicit() && status.is_in_context)
    }

    /// A binding with triggers adds its value while Triggered, or while Ongoing if nothing else is happening.
    /// It also gives [`Combined::is_direct`].
    fn mix_with_triggers(&self, program: &Program, index: ActionIndex, all: &Summary) -> (Parts, bool) {
        let action = &program.actions[index];
        let is_plain = |binding: &BindingPlan| !binding.triggers.is_explicit();
        let is_moving = |binding: &BindingPlan| is_plain(binding) && !self.displacements.held_by(binding).is_zero();
        let plain = self.mix::<FullPath>(program, action, index, |binding, _| is_plain(binding)).steady;
        let plain_is_on = (!plain.is_zero() && !action.chain.shape(plain, &self.world.around, true).is_zero())
            || program.bindings[action.bindings].iter().any(is_moving);
        let ongoing_adds = !all.any_triggered && !plain_is_on;
        let parts = self.mix::<FullPath>(program, action, index, |binding, status| {
            is_plain(binding) || status.is_triggered() || (ongoing_adds && status.state == ActionState::Ongoing)
        });
        // The action's own `smooth` runs on after a binding's firing, but not after one that never fired.
        let runs_on = self.actions[index].state() == ActionState::Triggered
            && action.chain.has_memory()
            && !all.any_ongoing
            && !action.triggers.is_explicit();
        (parts, plain_is_on || runs_on)
    }

    /// What the action's bindings of a position come to.
    fn position(&self, program: &Program, action: &ActionPlan) -> Vector {
        let mut mixer = None;
        for (binding, status) in self.bindings.within(action.bindings) {
            if program.bindings[binding].input_kind == InputKind::Position && !status.value.is_zero() {
                mixer.get_or_insert(Mixer::new(action.combine)).add(status.value, Default::default);
            }
        }
        mixer.map_or(Vector::ZERO, |mixer| {
            action.kind.truncate(action.chain.shape(mixer.result(), &self.world.around, true))
        })
    }
}
