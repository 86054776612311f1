//! A regate: one action's bindings become live, are ended by force, or hand over to their twins.

use super::{Closed, Engine, Flags};
use crate::base::event::ActionState;
use crate::base::time::NEVER;
use crate::base::vector::Vector;
use crate::program::{ActionPlan, Program};
use crate::trigger::Phase;

impl Engine {
    #[inline(never)]
    pub(super) fn regate(&mut self, program: &Program, rank: usize) {
        let action = &program.actions[rank];
        if action.has_custom_gates {
            self.step_custom_gates(program, rank);
        }
        let closed = self.closed_gates(program, rank, &action.triggers);
        self.plan_liveness(program, rank, closed);
        self.deliver_before_end(program, rank);
        // Openings come first, while the bindings that they may take over from are still as they were.
        let mut has_input = false;
        for binding in action.bindings.clone() {
            has_input |= self.open_binding(program, action, binding);
        }
        let (mut has_lost_driver, mut was_in_context, mut is_in_context) = (false, false, false);
        for binding in action.bindings.clone() {
            was_in_context |= self.bindings[binding].is_in_context;
            let was_driving = self.is_driving(program, action, binding);
            if self.close_binding(program, binding) {
                has_lost_driver |= was_driving || self.actions[rank].driver == binding as u32;
                has_input |= self.bindings[binding].state == ActionState::Triggered;
            } else {
                has_input |= was_driving;
            }
            is_in_context |= self.bindings[binding].is_in_context;
        }
        let slot = &mut self.actions[rank];
        let is_paused = self.world.switches.paused && !action.works_while_paused;
        has_lost_driver |= is_paused && !slot.is_paused;
        (slot.is_closed, slot.is_paused) = (closed != Closed::NONE, is_paused);
        has_input |= slot.is_injected && !is_paused;
        let has_lost_context = was_in_context && !is_in_context && !slot.is_injected;
        if slot.is_closed || is_paused {
            action.triggers.cancel_combos(&mut self.triggers, self.world.serial);
        }
        if slot.is_closed || has_lost_context || (has_lost_driver && !has_input) {
            self.interrupt_action(program, rank, closed == Closed::NONE && !has_lost_context);
        } else if let Some(flow) =
            action.flow.filter(|_| has_lost_driver && !self.any_binding_holds_motion(program, action))
        {
            self.action_flows[flow as usize].held = Vector::ZERO;
        }
    }

    fn plan_liveness(&mut self, program: &Program, rank: usize, action_closed: Closed) {
        for index in program.actions[rank].bindings.clone() {
            let binding = &program.bindings[index];
            let closed = action_closed | self.closed_gates(program, rank, &binding.triggers);
            let slot = &mut self.bindings[index];
            slot.opens_as_press = slot.closed == Closed::UNTIL_PRESSED;
            slot.closed = closed;
            for leaf in binding.leaves.clone() {
                let mut is_reachable = self.leaves[leaf].has(Flags::VISIBLE);
                if is_reachable && program.leaves[leaf].has_rivals {
                    let mut search = std::mem::take(&mut self.search);
                    is_reachable = self.chord_over(program, leaf, &mut search).is_none();
                    self.search = search;
                }
                self.leaves[leaf].set(Flags::SOON_REACHABLE, is_reachable);
                self.leaves[leaf].set(Flags::SOON_LIVE, is_reachable && closed == Closed::NONE);
            }
        }
    }

    pub(super) fn is_ending(&self, leaf: usize) -> bool {
        let flags = self.leaves[leaf];
        flags.has(Flags::LIVE) && (!flags.has(Flags::SOON_LIVE) || flags.has(Flags::CUT))
    }

    /// Decides what a held input does on each leaf that becomes live. Says whether the binding picks anything up.
    fn open_binding(&mut self, program: &Program, action: &ActionPlan, index: usize) -> bool {
        let binding = &program.bindings[index];
        let is_opening = |flags: Flags| flags.has(Flags::SOON_LIVE) && !flags.has(Flags::LIVE);
        if !self.leaves[binding.leaves.clone()].iter().any(|&flags| is_opening(flags)) {
            return false;
        }
        let twin = self.twin_to_follow(program, index);
        let mut has_input = twin.is_some_and(|twin| self.follow_twin(program, index, twin));
        self.bindings[index].is_dirty = true;
        for leaf_index in binding.leaves.clone() {
            let (leaf, flags) = (&program.leaves[leaf_index], self.leaves[leaf_index]);
            if !is_opening(flags) || !self.is_held(program, leaf_index, twin.is_some()) || flags.has(Flags::SILENCED) {
                continue;
            }
            let is_press = self.bindings[index].opens_as_press && flags.has(Flags::REACHABLE);
            let is_under_way = twin.is_some() || self.actions[leaf.action as usize].state != ActionState::None;
            let overlaps = |other: usize| program.leaves_overlap(leaf_index, other);
            let carries_on = || {
                is_under_way
                    && program.leaves_of(action).any(|other| self.leaves[other].is_passing() && overlaps(other))
            };
            if self.world.switches.all_must_wait || (action.waits_when_held && !is_press && !carries_on()) {
                self.leaves[leaf_index].set(Flags::WAITING, true);
                continue;
            }
            has_input = true;
            self.bindings[index].is_involuntary |= !is_press;
            if !leaf.held.is_empty() {
                self.silence_shorter(program, leaf, true);
            }
        }
        has_input
    }

    /// A binding written alike in another context, which is live or has a toggle on.
    fn twin_to_follow(&self, program: &Program, index: usize) -> Option<usize> {
        let is_live = |binding: usize| {
            self.leaves[program.bindings[binding].leaves.clone()].iter().any(|flags| flags.has(Flags::LIVE))
        };
        let next = |&binding: &usize| Some(program.bindings[binding].twin as usize).filter(|&twin| twin != index);
        let mut twins = std::iter::successors(next(&index), next).filter(|_| !is_live(index));
        twins.find(|&twin| is_live(twin) || self.bindings[twin].state != ActionState::None)
    }

    /// Takes over a twin's timers and easing. Says whether it was in use.
    fn follow_twin(&mut self, program: &Program, index: usize, twin_index: usize) -> bool {
        let (binding, twin) = (&program.bindings[index], &program.bindings[twin_index]);
        let was_in_use = self.is_in_use(program, twin_index);
        binding.chain.imitate(&mut self.chains, &twin.chain);
        binding.triggers.imitate(&mut self.triggers, &twin.triggers);
        let theirs = self.bindings[twin_index];
        let slot = &mut self.bindings[index];
        (slot.value, slot.last_actuated) = (theirs.value, theirs.last_actuated);
        (slot.state, slot.last_part) = (theirs.state, theirs.last_part);
        // The twin may have had a leaf that is hidden here, and losing that is no release.
        slot.is_involuntary = true;
        if let (Some(flow), Some(theirs)) = (binding.flow, twin.flow) {
            self.binding_flows[flow as usize].held = self.binding_flows[theirs as usize].held;
        }
        if let (Some(stamps), Some(theirs)) = (binding.stamps, twin.stamps) {
            self.stamps.copy_within(theirs as usize..theirs as usize + 3, stamps as usize);
        }
        if !self.leaves[twin.leaves.clone()].iter().any(|flags| flags.has(Flags::SOON_LIVE)) {
            self.interrupt_binding(program, twin_index, false);
            let driver = &mut self.actions[program.leaves[binding.leaves.start].action as usize].driver;
            *driver = if *driver == twin_index as u32 { index as u32 } else { *driver };
        }
        was_in_use
    }

    /// Makes the planned liveness real. Says whether that has ended the binding.
    fn close_binding(&mut self, program: &Program, index: usize) -> bool {
        let (binding, was_in_use) = (&program.bindings[index], self.is_in_use(program, index));
        let (mut has_lost_source, mut stays_live) = (false, false);
        let (mut is_cut, mut has_input, mut is_in_context) = (false, false, false);
        for leaf in binding.leaves.clone() {
            if self.is_ending(leaf) {
                is_cut = true;
                has_lost_source |= self.leaves[leaf].has(Flags::NON_ZERO)
                    || program.leaves[leaf].part == self.bindings[index].last_part;
            } else {
                stays_live |= self.leaves[leaf].has(Flags::SOON_LIVE);
            }
            let flags = &mut self.leaves[leaf];
            flags.set(Flags::REACHABLE, flags.has(Flags::SOON_REACHABLE));
            flags.set(Flags::LIVE, flags.has(Flags::SOON_LIVE));
            flags.set(Flags::WAITING, flags.has(Flags::WAITING | Flags::LIVE));
            flags.set(Flags::CUT, false);
            has_input |= flags.is_passing() && flags.has(Flags::NON_ZERO);
            is_in_context |= flags.has(Flags::IN_CONTEXT);
        }
        let slot = &mut self.bindings[index];
        slot.is_in_context = is_in_context;
        slot.is_dirty |= is_cut;
        slot.is_involuntary |= is_cut && was_in_use;
        let keeps_toggles = is_in_context && slot.closed == Closed::NONE;
        let has_ended = (is_cut && !has_input && (has_lost_source || !stays_live))
            || (!keeps_toggles && slot.state != ActionState::None);
        if has_ended {
            self.interrupt_binding(program, index, keeps_toggles);
        }
        has_ended
    }

    fn interrupt_binding(&mut self, program: &Program, index: usize, keeps_toggles: bool) {
        let binding = &program.bindings[index];
        let was_in_use = self.is_in_use(program, index);
        binding.chain.adopt(&mut self.chains, &binding.chain, &program.blank_chains);
        binding.triggers.interrupt(&mut self.triggers, keeps_toggles);
        if let Some(flow) = binding.flow {
            self.binding_flows[flow as usize] = Default::default();
        }
        let slot = &mut self.bindings[index];
        slot.is_dirty = true;
        slot.is_involuntary |= was_in_use;
        let is_on = binding.triggers.input_states(&self.triggers).any(|(_, state)| state.phase == Phase::On);
        slot.state = if is_on { ActionState::Triggered } else { ActionState::None };
    }

    fn interrupt_action(&mut self, program: &Program, rank: usize, keeps_toggles: bool) {
        let action = &program.actions[rank];
        action.chain.adopt(&mut self.chains, &action.chain, &program.blank_chains);
        action.triggers.interrupt(&mut self.triggers, keeps_toggles);
        self.actions[rank].is_actuated = false;
        if let Some(flow) = action.flow {
            self.action_flows[flow as usize].held = Vector::ZERO;
        }
    }

    /// Ends the action, turns its toggles off and forgets its cooldown. What is held must be pressed again.
    pub(super) fn reset_action(&mut self, program: &Program, rank: usize) {
        let action = &program.actions[rank];
        for leaf in program.leaves_of(action) {
            self.leaves[leaf].set(Flags::CUT, true);
        }
        self.deliver_before_end(program, rank);
        for leaf in program.leaves_of(action) {
            let must_wait = self.leaves[leaf].has(Flags::LIVE) && self.is_held(program, leaf, true);
            self.leaves[leaf].set(Flags::WAITING, must_wait);
        }
        action.bindings.clone().for_each(|binding| self.interrupt_binding(program, binding, false));
        self.interrupt_action(program, rank, false);
        action.triggers.cancel_combos(&mut self.triggers, self.world.serial);
        self.inject(program, action.handle.id, None);
        self.actions[rank].fired_at = NEVER;
        if let Some(link) = action.link {
            self.links[link as usize].completed = None;
            self.gates_may_have_changed(program, rank, 0);
            self.settle(program);
        }
    }
}
