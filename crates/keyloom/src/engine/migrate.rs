//! Moves a player's state to another program, after a reload or a rebind. What is unchanged carries on.

use std::collections::VecDeque;

use super::Engine;
use super::state::{Exposure, Pass, World};
use crate::base::event::ActionState;
use crate::base::index::Table;
use crate::base::vector::Vector;
use crate::program::{ActionIndex, ActionPlan, BindingIndex, BoundIndex, Condition, Program};

/// An action of the old program in the new one.
struct Heir {
    index: ActionIndex,
    /// Its modifiers and triggers are as before, so its activation can carry on.
    is_alike: bool,
    /// `(old, new)` for each binding that is as before.
    bindings: Vec<(BindingIndex, BindingIndex)>,
}

/// By the old program's actions.
type Heirs = Table<ActionIndex, Option<Heir>>;

impl Engine {
    /// With `must_wait`, no new binding picks up an input that is held.
    pub fn migrate(&mut self, old: &Program, new: &Program, must_wait: bool) {
        let heirs: Heirs = old.actions.iter().map(|(_, action)| heir(old, action, new)).collect();
        let assists = self.hand_over_assists(old, new);
        self.end_what_changes(old, &heirs);
        let mut next = Self::in_world(new, World { assists, ..self.world.clone() });
        let changes = next.derive_anew(new, self, old);
        for (index, bound) in new.bound.iter() {
            let value = next.world.devices.read(bound.probe.control).unwrap_or_default();
            next.track(new, index, value);
            let is_matched = bound.condition != Condition::AtPress && next.meets_condition(bound, false);
            next.bound[index].set_matched(is_matched);
        }
        // What fired before the reload is old news to a trigger that is new.
        for (_, action) in new.actions.iter() {
            action.triggers.cancel_sequences(&mut next.triggers, next.world.serial);
        }
        for (old_index, heir) in heirs.iter() {
            if let Some(heir) = heir {
                next.inherit(new, heir, self, old, old_index);
            }
        }
        for (index, action) in new.actions.iter() {
            next.actions[index].is_injected = next.world.injections.value(action.handle.id).is_some();
            next.active.set(index, next.actions[index].state() != ActionState::None);
            next.mark_liveness(index, Pass::This);
        }
        next.announce(new, changes);
        next.refresh_visibility_waiting(new, must_wait);
        next.follow_modifiers(new, false);
        *self = next;
    }

    fn end_what_changes(&mut self, old: &Program, heirs: &Heirs) {
        let injections = self.world.injections.clone();
        let mut is_kept = Table::filled(false, old.bindings.len());
        for &(binding, _) in heirs.iter().filter_map(|(_, heir)| heir.as_ref()).flat_map(|heir| &heir.bindings) {
            is_kept[binding] = true;
        }
        let is_dropped = |&index: &BoundIndex| !is_kept[old.bound[index].binding];
        let carries_on = |index: ActionIndex| heirs[index].as_ref().is_some_and(|heir| heir.is_alike);
        for index in old.bound.indices().filter(is_dropped) {
            // Hidden but still in its context, so that an action's toggle outlasts a rebind.
            if self.bound[index].is_in_context() {
                self.expose(old, index, Exposure::Hidden);
            }
        }
        self.settle(old);
        for (index, action) in old.actions.iter() {
            let is_left_on =
                |binding: BindingIndex| !is_kept[binding] && self.bindings[binding].state != ActionState::None;
            if !carries_on(index) {
                self.reset_action(old, index);
            } else if action.bindings.iter().any(is_left_on) {
                for bound in action.bound.iter().filter(is_dropped) {
                    self.expose(old, bound, Exposure::OutOfContext);
                }
                self.settle(old);
            }
        }
        // Ending one action can start another that is also going, through a gate or a custom trigger.
        for index in old.actions.indices() {
            if !carries_on(index) && self.actions[index].state() != ActionState::None {
                self.transition(old, index, ActionState::None, Vector::ZERO);
            }
        }
        self.world.injections = injections;
    }

    fn inherit(&mut self, new: &Program, heir: &Heir, before: &Self, old: &Program, old_index: ActionIndex) {
        let action = &new.actions[heir.index];
        let old_action = &old.actions[old_index];
        if let Some(history) = self.dependencies.history_mut(action) {
            *history = before.dependencies.history(old_action);
        }
        if let Some(&theirs) = before.displacements.read(old_action) {
            self.displacements.inherit(action, theirs, self.world.log.update());
        }
        let status = &mut self.actions[heir.index];
        *status = before.actions[old_index];
        status.waits_for_gate = false;
        status.driver = heir.bindings.iter().find(|&&(old, _)| Some(old) == status.driver).map(|&(_, new)| new);
        if !heir.is_alike {
            return;
        }
        action.chain.adopt(&mut self.chains, &old_action.chain, &before.chains);
        action.triggers.adopt(&mut self.triggers, &old_action.triggers, &before.triggers);
        for &(old_index, index) in &heir.bindings {
            let binding = &new.bindings[index];
            let old_binding = &old.bindings[old_index];
            self.bindings[index] = before.bindings[old_index];
            binding.chain.adopt(&mut self.chains, &old_binding.chain, &before.chains);
            binding.triggers.adopt(&mut self.triggers, &old_binding.triggers, &before.triggers);
            if let Some((own, theirs)) = binding.displacement.zip(old_binding.displacement) {
                self.displacements.bindings[own] = before.displacements.bindings[theirs];
            }
            if let Some((own, theirs)) = binding.last_actuated.zip(old_binding.last_actuated) {
                self.last_actuated[own] = before.last_actuated[theirs];
            }
            self.recency.adopt(binding.recency, Some(&before.recency), old_binding.recency);
            for (bound, old_bound) in binding.bound.iter().zip(old_binding.bound.iter()) {
                self.bound[bound] = before.bound[old_bound];
                self.recency.adopt(new.bound[bound].recency, Some(&before.recency), old.bound[old_bound].recency);
            }
        }
    }
}

fn heir(old: &Program, action: &ActionPlan, new: &Program) -> Option<Heir> {
    let id = action.handle.id;
    let index = new.action_index(id)?;
    let is_alike = old.def.action(id)?.acts_like(new.def.action(id)?);
    let mut unclaimed: VecDeque<_> = new.actions[index].bindings.iter().filter(|_| is_alike).collect();
    let find = |old_index: BindingIndex| {
        let before = &old.bindings[old_index];
        let is_same = |&index: &BindingIndex| {
            let after = &new.bindings[index];
            let mut pairs = new.bound[after.bound].iter().zip(&old.bound[before.bound]);
            old.context_of(before).id == new.context_of(after).id
                && old.binding_def(before).acts_like(new.binding_def(after))
                && after.bound.len() == before.bound.len()
                && pairs.all(|(bound, old_bound)| new.reads_like(bound, old, old_bound))
        };
        Some((old_index, unclaimed.remove(unclaimed.iter().position(is_same)?)?))
    };
    Some(Heir { index, is_alike, bindings: action.bindings.iter().filter_map(find).collect() })
}
