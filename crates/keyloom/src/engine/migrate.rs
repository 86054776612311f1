//! Moves a player's state to another program, after a reload or a rebind. What is unchanged carries on.

use super::{ActionSlot, Engine, Flags};
use crate::base::event::ActionState;
use crate::base::time::NEVER;
use crate::program::{ActionPlan, Program};

/// An action of the old program in the new one.
struct Heir {
    rank: usize,
    /// Its modifiers and triggers are as before, so its activation can carry on.
    is_alike: bool,
    /// `(old, new)` for each binding that is as before.
    bindings: Vec<(usize, usize)>,
}

impl Engine {
    /// With `must_wait`, no new binding picks up an input that is held.
    pub fn migrate(&mut self, old: &Program, new: &Program, must_wait: bool) {
        let heirs: Vec<_> = old.actions.iter().map(|action| heir(old, action, new)).collect();
        self.end_what_changes(old, &heirs);
        let mut next = Self::in_world(new, self.world.clone());
        for (index, leaf) in new.leaves.iter().enumerate() {
            next.track(index, leaf, self.world.devices.read(leaf.probe.control).unwrap_or_default());
            next.leaves[index].set(Flags::MATCHED, leaf.held.is_empty());
        }
        for (rank, heir) in heirs.iter().enumerate() {
            heir.iter().for_each(|heir| next.inherit(new, heir, self, old, rank));
        }
        for (rank, action) in new.actions.iter().enumerate() {
            next.actions[rank].is_injected =
                next.world.injections.iter().any(|injection| injection.action == action.handle.id);
            next.active.set(rank, next.actions[rank].state != ActionState::None);
            next.mark_for_regate(rank);
        }
        next.shown.fill(true);
        next.refresh_visibility_waiting(new, must_wait);
        *self = next;
    }

    fn end_what_changes(&mut self, old: &Program, heirs: &[Option<Heir>]) {
        let injections = self.world.injections.clone();
        let mut is_kept = vec![false; old.bindings.len()];
        heirs.iter().flatten().flat_map(|heir| &heir.bindings).for_each(|&(binding, _)| is_kept[binding] = true);
        for (index, _) in old.leaves.iter().enumerate().filter(|(_, leaf)| !is_kept[leaf.binding as usize]) {
            // Hidden but still in its context, so that an action's toggle outlasts a rebind.
            self.show(old, index, self.leaves[index].has(Flags::IN_CONTEXT), false);
        }
        self.settle(old);
        for (rank, heir) in heirs.iter().enumerate() {
            let is_left_on = |binding: usize| !is_kept[binding] && self.bindings[binding].state != ActionState::None;
            if heir.as_ref().is_none_or(|heir| !heir.is_alike) {
                self.reset_action(old, rank);
            } else if old.actions[rank].bindings.clone().any(is_left_on) {
                for leaf in
                    old.leaves_of(&old.actions[rank]).filter(|&leaf| !is_kept[old.leaves[leaf].binding as usize])
                {
                    self.show(old, leaf, false, false);
                }
                self.settle(old);
            }
        }
        // Ending one action can start another that is also going, through a gate or a custom trigger.
        for (rank, heir) in heirs.iter().enumerate() {
            if heir.as_ref().is_none_or(|heir| !heir.is_alike) && self.actions[rank].state != ActionState::None {
                self.transition(old, rank, ActionState::None, Default::default());
            }
        }
        self.world.injections = injections;
    }

    fn inherit(&mut self, new: &Program, heir: &Heir, before: &Self, old: &Program, old_rank: usize) {
        let (action, old_action, slot) = (&new.actions[heir.rank], &old.actions[old_rank], before.actions[old_rank]);
        if let (Some(link), Some(old_link)) = (action.link, old_action.link) {
            self.links[link as usize] = before.links[old_link as usize];
        }
        if let (Some(flow), Some(old_flow)) = (action.flow, old_action.flow) {
            self.action_flows[flow as usize] = before.action_flows[old_flow as usize];
        }
        let driver = heir.bindings.iter().find(|&&(old, _)| old as u32 == slot.driver).map(|&(_, new)| new as u32);
        self.actions[heir.rank] = slot;
        let slot: &mut ActionSlot = &mut self.actions[heir.rank];
        (slot.driver, slot.deadline) = (driver.unwrap_or(u32::MAX), NEVER);
        if !heir.is_alike {
            return action.triggers.cancel_combos(&mut self.triggers, self.world.serial);
        }
        action.chain.adopt(&mut self.chains, &old_action.chain, &before.chains);
        action.triggers.adopt(&mut self.triggers, &old_action.triggers, &before.triggers);
        for &(old_index, index) in &heir.bindings {
            let (binding, old_binding) = (&new.bindings[index], &old.bindings[old_index]);
            self.bindings[index] = before.bindings[old_index];
            self.bindings[index].is_dirty = true;
            binding.chain.adopt(&mut self.chains, &old_binding.chain, &before.chains);
            binding.triggers.adopt(&mut self.triggers, &old_binding.triggers, &before.triggers);
            if let (Some(flow), Some(old_flow)) = (binding.flow, old_binding.flow) {
                self.binding_flows[flow as usize] = before.binding_flows[old_flow as usize];
            }
            if let (Some(stamps), Some(old_stamps)) = (binding.stamps, old_binding.stamps) {
                self.stamps[stamps as usize..][..3].copy_from_slice(&before.stamps[old_stamps as usize..][..3]);
            }
            for (leaf, old_leaf) in binding.leaves.clone().zip(old_binding.leaves.clone()) {
                self.leaves[leaf] = before.leaves[old_leaf];
                if let (Some(stamp), Some(old_stamp)) = (new.leaves[leaf].stamp, old.leaves[old_leaf].stamp) {
                    self.stamps[stamp as usize] = before.stamps[old_stamp as usize];
                }
            }
        }
    }
}

fn heir(old: &Program, action: &ActionPlan, new: &Program) -> Option<Heir> {
    let id = action.handle.id;
    let (rank, is_alike) = (new.rank(id)?, old.def.action(id)?.acts_like(new.def.action(id)?));
    let mut unclaimed: std::collections::VecDeque<_> =
        new.actions[rank].bindings.clone().filter(|_| is_alike).collect();
    let find = |old_index: usize| {
        let before = &old.bindings[old_index];
        let is_same = |&index: &usize| {
            let after = &new.bindings[index];
            let (leaves, old_leaves) = (&new.leaves[after.leaves.clone()], &old.leaves[before.leaves.clone()]);
            old.def.contexts[before.context as usize].id == new.def.contexts[after.context as usize].id
                && old.binding_def(before).acts_like(new.binding_def(after))
                && leaves.len() == old_leaves.len()
                && leaves.iter().zip(old_leaves).all(|(leaf, old_leaf)| leaf.reads_like(old_leaf))
        };
        Some((old_index, unclaimed.remove(unclaimed.iter().position(is_same)?)?))
    };
    Some(Heir { rank, is_alike, bindings: action.bindings.clone().filter_map(find).collect() })
}
