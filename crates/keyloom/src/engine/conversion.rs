//! Bindings whose modifiers make a displacement of a steady input, as `flick_stick` does of a stick.

use super::Engine;
use super::bindings::Summary;
use crate::base::vector::Vector;
use crate::modifier::{Delivery, Moment, Parts};
use crate::program::{BindingDisplacementIndex, BindingIndex, Program};

impl Engine {
    /// Shows the modifiers the input as it is now. Says whether this is a delivery of the binding's.
    #[inline(never)]
    pub(super) fn refresh_conversion(
        &mut self,
        program: &Program,
        index: BindingIndex,
        displacement: BindingDisplacementIndex,
        delivery: Option<Delivery>,
        is_involuntary: bool,
        all: &mut Summary,
    ) -> bool {
        let binding = &program.bindings[index];
        let action = &program.actions[binding.action];
        let is_before_end = delivery.is_some_and(|delivery| delivery.is_last);
        let is_its_turn = !is_before_end || self.displacements.bindings[displacement].is_ending;
        let delivery = delivery.filter(|_| is_its_turn);
        let mut outgoing = Vector::ZERO;
        if is_its_turn && self.is_live(binding) {
            let raw = self.raw_value(program, action.combine, binding, |_, status| status.is_passing());
            let is_reported = self.is_reported(program, binding, |_, status| status.is_passing());
            let moment = Moment {
                is_involuntary: is_involuntary || is_before_end,
                is_sample_due: all.is_sample_due,
                ..self.world.moment(delivery, is_reported)
            };
            let parts = binding.chain.run(&mut self.chains, Parts::steady(raw), &moment);
            outgoing = action.kind.truncate(parts.displacement);
        }
        let own = &mut self.displacements.bindings[displacement];
        own.outgoing = outgoing;
        if let Some(due) = delivery {
            own.held.deliver(outgoing, due);
        }
        all.is_continuous |= !own.held.get().is_zero();
        all.add_motion(binding.chain.motion(&self.chains));
        if !outgoing.is_zero() {
            self.actions[binding.action].driver = Some(index);
        }
        delivery.is_some()
    }
}
