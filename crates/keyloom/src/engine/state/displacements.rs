//! Displacements on their way from a binding to an event. Each is delivered exactly once.

use super::event_log::UpdateNumber;
use crate::base::clone::clone_by_field;
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::index::Table;
use crate::base::vector::Vector;
use crate::modifier::Delivery;
use crate::program::{ActionDisplacementIndex, ActionPlan, BindingDisplacementIndex, BindingPlan, Counts};

pub(crate) struct Displacements {
    pub actions: Table<ActionDisplacementIndex, ActionDisplacement>,
    pub bindings: Table<BindingDisplacementIndex, BindingDisplacement>,
    /// For actions that a reload or a rebind has left with nothing that moves, in the update of their last delivery.
    left_over: Vec<(ActionId, ActionDisplacement)>,
}

clone_by_field!(Displacements { actions, bindings, left_over });

impl Displacements {
    pub fn new(counts: &Counts) -> Self {
        Self {
            actions: Table::filled(ActionDisplacement::default(), counts.action_displacements),
            bindings: Table::filled(BindingDisplacement::default(), counts.binding_displacements),
            left_over: Vec::new(),
        }
    }

    #[inline]
    pub fn of_action(&mut self, action: &ActionPlan) -> Option<&mut ActionDisplacement> {
        match action.displacement {
            Some(own) => Some(&mut self.actions[own]),
            None if self.left_over.is_empty() => None,
            None => self.left_over_of(action),
        }
    }

    #[cold]
    fn left_over_of(&mut self, action: &ActionPlan) -> Option<&mut ActionDisplacement> {
        self.left_over.iter_mut().find(|(id, _)| *id == action.handle.id).map(|(_, own)| own)
    }

    #[inline]
    pub fn read(&self, action: &ActionPlan) -> Option<&ActionDisplacement> {
        match action.displacement {
            Some(own) => Some(&self.actions[own]),
            None => self.left_over.iter().find(|(id, _)| *id == action.handle.id).map(|(_, own)| own),
        }
    }

    /// What has been delivered to the action, and is on none of its events yet.
    #[inline]
    pub fn take_unsent(&mut self, action: &ActionPlan) -> Vector {
        self.of_action(action).map_or(Vector::ZERO, |own| own.take_unsent())
    }

    /// Takes over what the action had in another program.
    pub fn inherit(&mut self, action: &ActionPlan, theirs: ActionDisplacement, update: UpdateNumber) {
        if let Some(own) = action.displacement {
            self.actions[own] = theirs;
        } else if theirs.delivered_in == update {
            self.left_over.push((action.handle.id, theirs));
        }
    }

    #[inline]
    pub fn of_binding(&mut self, binding: &BindingPlan) -> Option<&mut BindingDisplacement> {
        Some(&mut self.bindings[binding.displacement?])
    }

    /// The binding's latest delivery, while that keeps it actuated.
    #[inline]
    pub fn held_by(&self, binding: &BindingPlan) -> Vector {
        binding.displacement.map_or(Vector::ZERO, |index| self.bindings[index].held.get())
    }

    pub fn forget_update_numbers(&mut self) {
        self.left_over.clear();
        for action in self.actions.as_mut_slice() {
            action.delivered_in = UpdateNumber::default();
        }
    }
}

/// The latest delivery, which keeps its binding or action actuated until the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct Held(Vector);

impl Held {
    #[inline]
    pub fn get(self) -> Vector {
        self.0
    }

    /// An update of no length ends nothing.
    #[inline]
    pub fn deliver(&mut self, by: Vector, delivery: Delivery) {
        if !by.is_zero() || delivery.elapsed > 0 {
            self.0 = by;
        }
    }

    pub fn clear(&mut self) {
        self.0 = Vector::ZERO;
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BindingDisplacement {
    /// Raw motion since the latest delivery.
    sum: Vector,
    /// The raw motion of the latest delivery, for explanations.
    latest: Vector,
    pub held: Held,
    /// What the delivery under way hands to the action.
    pub outgoing: Vector,
    /// The binding is about to be ended by force.
    pub is_ending: bool,
}

impl BindingDisplacement {
    #[inline]
    pub fn add(&mut self, by: Vector) {
        self.sum = (self.sum + by).bounded();
    }

    #[inline]
    pub fn is_pending(&self) -> bool {
        !self.sum.is_zero()
    }

    #[inline]
    pub fn take_sum(&mut self) -> Vector {
        self.latest = std::mem::take(&mut self.sum);
        self.latest
    }

    pub fn latest(&self) -> Vector {
        self.latest
    }
}

/// For an action that is bound to a displacement or a position.
#[derive(Clone, Copy, Default)]
pub(crate) struct ActionDisplacement {
    pub held: Held,
    /// Delivered, and not yet on a Triggered event.
    unsent: Vector,
    /// All that was delivered in the update `delivered_in`, for polling.
    delivered: Vector,
    delivered_in: UpdateNumber,
    pub position: Vector,
}

impl ActionDisplacement {
    #[inline]
    pub fn deliver(&mut self, by: Vector, update: UpdateNumber, state: ActionState) {
        self.delivered = self.delivered_in(update).map_or(by, |earlier| earlier + by);
        self.delivered_in = update;
        if state == ActionState::Triggered {
            self.unsent += by;
        }
    }

    #[inline]
    pub fn delivered_in(&self, update: UpdateNumber) -> Option<Vector> {
        (self.delivered_in == update).then_some(self.delivered)
    }

    #[inline]
    pub fn take_unsent(&mut self) -> Vector {
        std::mem::take(&mut self.unsent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::state::event_log::EventLog;

    #[test]
    fn polling_sees_all_of_one_update_and_events_only_what_came_while_triggered() {
        let mut log = EventLog::new();
        let mut action = ActionDisplacement::default();
        action.deliver(Vector::x(1.0), log.update(), ActionState::Ongoing);
        action.deliver(Vector::x(2.0), log.update(), ActionState::Triggered);
        assert_eq!(action.delivered_in(log.update()), Some(Vector::x(3.0)));
        assert_eq!([action.take_unsent(), action.take_unsent()], [Vector::x(2.0), Vector::ZERO]);
        assert!(!log.begin_update());
        assert_eq!(action.delivered_in(log.update()), None);
    }

    #[test]
    fn an_update_of_no_length_ends_nothing() {
        let mut held = Held(Vector::x(1.0));
        held.deliver(Vector::ZERO, Delivery { elapsed: 0, is_last: false });
        assert_eq!(held.get(), Vector::x(1.0));
        held.deliver(Vector::ZERO, Delivery { elapsed: 1, is_last: false });
        assert_eq!(held.get(), Vector::ZERO);
    }
}
