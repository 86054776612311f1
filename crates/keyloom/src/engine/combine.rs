//! From an action's bindings to its final value.

use super::Engine;
use super::bindings::{BindingSlot, Summary};
use crate::base::event::ActionState;
use crate::base::vector::Vector;
use crate::definition::Combine;
use crate::device::Lane;
use crate::modifier::Delivery;
use crate::program::{ActionPlan, Anything, BindingPlan, Mixer, Needs, Program};

/// An action's bindings, combined and modified.
pub(super) struct Combined {
    pub value: Vector,
    pub flow: Vector,
    /// The value with the latest delivery on top.
    pub with_motion: Vector,
    /// It comes from bindings with no triggers of their own, so its size says whether the action is actuated.
    pub is_direct: bool,
    pub is_non_zero: bool,
}

impl Engine {
    #[inline(always)]
    pub(super) fn combine<N: Needs>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        rank: usize,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) -> Combined {
        let (chain, now) = (&action.chain, self.now());
        let (mut value, mut flow, is_direct) = if N::RARE && action.has_binding_triggers {
            self.mix_with_triggers(program, rank, all)
        } else {
            let (value, flow) = self.mix::<N>(program, action, rank, |_, _| true);
            (value, flow, true)
        };
        if N::RARE && self.actions[rank].is_closed {
            (value, flow) = (Vector::ZERO, Vector::ZERO);
        } else if !chain.ops.is_empty() {
            let has_input = !value.is_zero();
            [value, flow] = if flow.is_zero() && !(N::RARE && chain.has_memory) {
                [chain.shape(value, &self.world.around, true), flow]
            } else {
                chain.run_both(&mut self.chains, [value, flow], delivery, now, &self.world.around, true)
            }
            .map(|value| action.kind.cut(value));
            if N::MOTION && chain.is_timed {
                all.is_continuous |= has_input || chain.is_moving(&self.chains, now);
                all.deadline = all.deadline.min(chain.deadline(&self.chains, now));
            }
        }
        let mut held = Vector::ZERO;
        if let Some(place) = action.flow.filter(|_| N::MOTION) {
            let state = &mut self.action_flows[place as usize];
            if delivery.is_some_and(|due| !flow.is_zero() || due.elapsed > 0) {
                state.held = flow;
            }
            held = state.held;
            all.is_continuous |= !held.is_zero();
            if N::RARE {
                self.refresh_place(program, action, place as usize);
            }
        }
        Combined { value, flow, with_motion: value + held, is_direct, is_non_zero: !value.is_zero() || !held.is_zero() }
    }

    /// The steady values of the bindings that `adds` picks, combined, and the sum of their displacements.
    #[inline(always)]
    fn mix<N: Needs>(
        &self,
        program: &Program,
        action: &ActionPlan,
        rank: usize,
        adds: impl Fn(&BindingPlan, &BindingSlot) -> bool,
    ) -> (Vector, Vector) {
        let (mut mixer, mut flow) =
            (Mixer::new(if N::RARE { action.combine } else { Combine::Balanced }), Vector::ZERO);
        for (index, slot) in action.bindings.clone().zip(&self.bindings[action.bindings.clone()]) {
            if !N::MOTION {
                mixer.add(slot.value, Default::default);
                continue;
            }
            let binding = &program.bindings[index];
            match binding.flow {
                _ if !adds(binding, slot) => {}
                Some(place) => flow += self.binding_flows[place as usize].outgoing,
                None if N::RARE && binding.lane == Lane::Place => {}
                None => mixer.add(if N::RARE { slot.contribution() } else { slot.value }, || {
                    binding
                        .stamps
                        .map_or([0; 3], |first| std::array::from_fn(|axis| self.stamps[first as usize + axis]))
                }),
            }
        }
        if N::RARE && self.actions[rank].is_injected && !self.actions[rank].is_paused {
            mixer.add(self.injected(action.handle.id), || [u64::MAX; 3]);
        }
        (mixer.result(), flow)
    }

    /// What the action's own modifiers start from, for explanations.
    pub fn combined_input(&self, program: &Program, rank: usize) -> Vector {
        let adds = |binding: &BindingPlan, slot: &BindingSlot| {
            !binding.triggers.is_explicit || slot.state != ActionState::None
        };
        let (steady, flow) = self.mix::<Anything>(program, &program.actions[rank], rank, adds);
        steady + flow
    }

    /// A binding with triggers adds its value while Triggered, or while Ongoing if nothing else is happening.
    fn mix_with_triggers(&self, program: &Program, rank: usize, all: &Summary) -> (Vector, Vector, bool) {
        let action = &program.actions[rank];
        let is_plain = |binding: &BindingPlan| !binding.triggers.is_explicit;
        let (plain, _) = self.mix::<Anything>(program, action, rank, |binding, _| is_plain(binding));
        let plain_is_on = (!plain.is_zero() && !action.chain.shape(plain, &self.world.around, true).is_zero())
            || program.bindings[action.bindings.clone()]
                .iter()
                .any(|binding| is_plain(binding) && self.holds_motion(binding));
        let ongoing_adds = !all.any_triggered && !plain_is_on;
        let (value, flow) = self.mix::<Anything>(program, action, rank, |binding, slot| {
            is_plain(binding) || slot.is_triggered() || (ongoing_adds && slot.state == ActionState::Ongoing)
        });
        // The action's own `smooth` runs on after a binding's firing, but not after one that never fired.
        let runs_on = self.actions[rank].state == ActionState::Triggered
            && action.chain.has_memory
            && !all.any_ongoing
            && !action.triggers.is_explicit;
        (value, flow, plain_is_on || runs_on)
    }

    fn refresh_place(&mut self, program: &Program, action: &ActionPlan, place: usize) {
        let bindings = program.bindings[action.bindings.clone()].iter().zip(&self.bindings[action.bindings.clone()]);
        let mut places =
            bindings.filter(|(binding, slot)| binding.lane == Lane::Place && !slot.value.is_zero()).peekable();
        self.action_flows[place].place = if places.peek().is_none() {
            Vector::ZERO
        } else {
            let mut mixer = Mixer::new(action.combine);
            places.for_each(|(_, slot)| mixer.add(slot.value, || [0; 3]));
            action.kind.cut(action.chain.shape(mixer.result(), &self.world.around, true))
        };
    }
}
