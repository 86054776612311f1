//! Displacements: summed as they arrive, and delivered once, at the end of the update or before a forced end.

use super::bindings::Summary;
use super::{Engine, Flags};
use crate::base::event::ActionState;
use crate::base::vector::Vector;
use crate::device::Control;
use crate::modifier::Delivery;
use crate::program::{ActionPlan, BindingPlan, Needs, Program};

#[derive(Clone, Copy, Default)]
pub(super) struct BindingFlow {
    /// Raw motion since the latest delivery.
    pub sum: Vector,
    /// The raw motion of the latest delivery, for explanations.
    pub latest: Vector,
    /// The latest delivery, which keeps the binding actuated until the next.
    pub held: Vector,
    /// What the delivery under way hands to the action.
    pub outgoing: Vector,
    pub is_ending: bool,
}

/// For an action that is bound to a displacement or a place.
#[derive(Clone, Copy, Default)]
pub(super) struct ActionFlow {
    /// The latest delivery, which keeps the action actuated until the next.
    pub held: Vector,
    /// Delivered, and not yet on a Triggered event.
    pub unsent: Vector,
    /// All that was delivered in the update `delivered_in`, for polling.
    pub delivered: Vector,
    pub delivered_in: u32,
    pub place: Vector,
}

impl Engine {
    /// Adds a displacement to each binding that is listening for it.
    #[inline]
    pub(super) fn displace(&mut self, program: &Program, control: Control, by: Vector) {
        for &index in program.listeners.row(control.index()) {
            let leaf = &program.leaves[index as usize];
            if let Some(flow) = leaf.flow
                && self.leaves[index as usize].has(Flags::LIVE)
            {
                let sum = &mut self.binding_flows[flow as usize].sum;
                *sum = (*sum + leaf.probe.pick(by, false)).bounded();
                self.continuous.insert(leaf.action as usize);
            }
        }
    }

    /// Says whether this is a delivery of the binding's.
    #[inline(always)]
    pub(super) fn refresh_flow<N: Needs>(
        &mut self,
        program: &Program,
        rank: usize,
        index: usize,
        place: usize,
        delivery: Option<Delivery>,
        all: &mut Summary,
    ) -> bool {
        let (chain, now) = (&program.bindings[index].chain, self.now());
        let flow = &mut self.binding_flows[place];
        let delivery = delivery.filter(|delivery| !delivery.is_last || flow.is_ending);
        flow.outgoing = Vector::ZERO;
        if let Some(due) = delivery {
            let (sum, around) = (std::mem::take(&mut flow.sum), &self.world.around);
            flow.latest = sum;
            let outgoing = match N::RARE && chain.has_memory {
                _ if sum.is_zero() && !chain.is_moving(&self.chains, now) => sum,
                true => {
                    // A custom modifier that runs on after the motion gives its rest as a steady value.
                    let [rest, flow] =
                        chain.run_both(&mut self.chains, [Vector::ZERO, sum], delivery, now, around, false);
                    rest + flow
                }
                false => chain.shape(sum, around, true),
            };
            flow.outgoing = program.actions[rank].kind.cut(outgoing);
            // An update of no length ends nothing.
            if !flow.outgoing.is_zero() || due.elapsed > 0 {
                flow.held = flow.outgoing;
            }
            if !flow.outgoing.is_zero() {
                self.actions[rank].driver = index as u32;
            }
        }
        all.is_continuous |= !flow.sum.is_zero() || !flow.held.is_zero() || chain.is_moving(&self.chains, now);
        delivery.is_some()
    }

    #[inline]
    pub(super) fn note_delivery(&mut self, action: &ActionPlan, by: Vector, state: ActionState) {
        let Some(flow) = action.flow.map(|flow| &mut self.action_flows[flow as usize]) else { return };
        let is_first = std::mem::replace(&mut flow.delivered_in, self.world.time.update) != self.world.time.update;
        flow.delivered = if is_first { by } else { flow.delivered + by };
        if state == ActionState::Triggered {
            flow.unsent += by;
        }
    }

    /// Motion that arrived while a binding was live belongs to it, so it goes out before the binding ends.
    pub(super) fn deliver_before_end(&mut self, program: &Program, rank: usize) {
        let action = &program.actions[rank];
        if action.flow.is_none() {
            return;
        }
        let mut is_owed = false;
        for binding in &program.bindings[action.bindings.clone()] {
            let is_ending = binding.leaves.clone().any(|leaf| self.is_ending(leaf));
            is_owed |= is_ending && action.chain.owes_displacement(&self.chains);
            if let Some(flow) = binding.flow.map(|flow| &mut self.binding_flows[flow as usize]) {
                flow.is_ending = is_ending;
                is_owed |= is_ending && (!flow.sum.is_zero() || binding.chain.owes_displacement(&self.chains));
            }
        }
        if is_owed {
            self.resolve_anything(program, rank, Some(Delivery { elapsed: 0, is_last: true }));
        }
    }

    #[inline]
    pub(super) fn holds_motion(&self, binding: &BindingPlan) -> bool {
        binding.flow.is_some_and(|flow| !self.binding_flows[flow as usize].held.is_zero())
    }

    pub(super) fn any_binding_holds_motion(&self, program: &Program, action: &ActionPlan) -> bool {
        program.bindings[action.bindings.clone()].iter().any(|binding| self.holds_motion(binding))
    }

    pub fn latest_motion(&self, binding: &BindingPlan) -> Vector {
        binding.flow.map_or(Vector::ZERO, |flow| self.binding_flows[flow as usize].latest)
    }
}
