//! Displacements: summed as they arrive, and delivered once, at the end of the update or before a forced end.

use super::Engine;
use super::bindings::Summary;
use super::state::Move;
use crate::base::vector::Vector;
use crate::device::Control;
use crate::modifier::{Chain, ChainMemory, Delivery, Parts};
use crate::program::{
    ActionIndex, ActionPlan, BindingDisplacementIndex, BindingIndex, BindingPlan, BoundControl, Path, Program,
};

impl Engine {
    /// Adds a displacement to each binding that is listening for it.
    #[inline]
    pub(super) fn displace(&mut self, program: &Program, control: Control, by: Vector) {
        self.displace_where(program, control, by, |_| true);
    }

    #[inline]
    pub(super) fn displace_where(
        &mut self,
        program: &Program,
        control: Control,
        by: Vector,
        gets_it: impl Fn(&BoundControl) -> bool,
    ) {
        for &index in program.readers.row(control) {
            let bound = &program.bound[index];
            if let Some(displacement) = bound.displacement
                && self.bound[index].is_passing()
                && gets_it(bound)
            {
                let by = bound.probe.pick(by, false);
                self.displacements.bindings[displacement].add(by);
                self.world.trail.note_move(Move { time: self.now(), binding: bound.binding, by });
                self.agenda.set_continuous(bound.action, true);
            }
        }
    }

    /// Says whether this is a delivery of the binding's.
    #[inline(always)]
    pub(super) fn refresh_displacement<P: Path>(
        &mut self,
        action: &ActionPlan,
        binding: &BindingPlan,
        index: BindingIndex,
        displacement: BindingDisplacementIndex,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) -> bool {
        let chain = &binding.chain;
        let has_memory = P::FULL && chain.has_memory();
        let is_moving = |memory: &ChainMemory| has_memory && chain.motion(memory).is_moving;
        let own = &mut self.displacements.bindings[displacement];
        let delivery = delivery.filter(|delivery| !delivery.is_last || own.is_ending);
        own.outgoing = Vector::ZERO;
        if let Some(due) = delivery {
            let sum = own.take_sum();
            let outgoing = if sum.is_zero() && !is_moving(&self.chains) {
                sum
            } else if has_memory {
                let parts = Parts { steady: Vector::ZERO, displacement: sum };
                let parts = chain.run(&mut self.chains, parts, &self.world.moment(delivery, false));
                // A custom modifier that runs on after the motion gives its rest as a steady value.
                parts.steady + parts.displacement
            } else {
                chain.shape(sum, &self.world.around, true)
            };
            own.outgoing = action.kind.truncate(outgoing);
            own.held.deliver(own.outgoing, due);
            if !own.outgoing.is_zero() {
                self.actions[binding.action].driver = Some(index);
            }
        }
        all.is_continuous |= own.is_pending() || !own.held.get().is_zero() || is_moving(&self.chains);
        delivery.is_some()
    }

    /// Motion that arrived while a binding was live belongs to it, so it goes out before the binding ends.
    pub(super) fn deliver_before_end(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        if action.displacement.is_none() {
            return;
        }
        let owes = |chain: &Chain| chain.motion(&self.chains).owes_displacement;
        let mut is_owed = false;
        for binding in &program.bindings[action.bindings] {
            let is_ending = self.bound[binding.bound].iter().any(|status| status.is_ending());
            is_owed |= is_ending && owes(&action.chain);
            if let Some(own) = self.displacements.of_binding(binding) {
                own.is_ending = is_ending;
                is_owed |= is_ending && (own.is_pending() || owes(&binding.chain));
            }
        }
        if is_owed {
            self.resolve_fully(program, index, Some(Delivery::LAST));
        }
    }
}
