//! Whether gates are open, and which plain bindings an open chord takes its input from.

use std::ops::BitOr;

use super::{Engine, Flags};
use crate::base::bit_set::BitSet;
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;
use crate::device::Lane;
use crate::program::{Leaf, Program};
use crate::trigger::{Gate, Signal, TriggerRole, TriggerSet};

/// Which kinds of gate are closed. The kinds differ in what their opening does to an input that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Closed(u8);

impl Closed {
    pub const NONE: Self = Self(0);
    /// `chord` and `while`: opening counts as a press.
    pub const UNTIL_PRESSED: Self = Self(1);
    /// `blocked_by` and `cooldown`: opening is as becoming live.
    pub const UNTIL_LIVE: Self = Self(2);
}

impl BitOr for Closed {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Engine {
    #[inline]
    pub(super) fn mark_for_regate(&mut self, rank: usize) {
        self.actions[rank].must_regate = true;
        self.dirty.insert(rank);
    }

    /// `evaluated` is how many ranks this instant's pass has been through already.
    pub(super) fn gates_may_have_changed(&mut self, program: &Program, rank: usize, evaluated: usize) {
        self.mark_for_regate(rank);
        self.mark_all_rivals(program, rank, evaluated);
    }

    fn mark_all_rivals(&mut self, program: &Program, rank: usize, evaluated: usize) {
        let action = &program.actions[rank];
        for binding in program.bindings[action.bindings.clone()].iter().filter(|binding| binding.has_chord) {
            binding.leaves.clone().for_each(|leaf| self.mark_rivals(program, leaf, evaluated));
        }
    }

    /// A rival that the pass has left behind waits for the next, or a chain of chords would revisit it at each link.
    pub(super) fn mark_rivals(&mut self, program: &Program, chorded_leaf: usize, evaluated: usize) {
        for plain in program.overlapping(chorded_leaf, &program.plain_leaves) {
            let rank = program.leaves[plain].action as usize;
            self.actions[rank].must_regate = true;
            if rank < evaluated { &mut self.deferred } else { &mut self.dirty }.insert(rank);
        }
    }

    pub fn is_triggered(&self, program: &Program, action: ActionId) -> bool {
        program.rank(action).is_some_and(|rank| self.actions[rank].state == ActionState::Triggered)
    }

    /// How much longer a cooldown of the action lasts, on its own clock, with when that will be.
    pub fn cooldown_left(&self, program: &Program, rank: usize, time: Nanos, scaled: bool) -> Option<(Nanos, Nanos)> {
        let completed = self.links[program.actions[rank].link? as usize].completed?;
        let (clock, end) = (&self.world.time.clock, time + if scaled { completed.game } else { completed.real });
        end.checked_sub(clock.read(scaled)).filter(|&left| left > 0).map(|left| (left, clock.when(scaled, end)))
    }

    pub fn closed_gate(&self, program: &Program, rank: usize, gate: Gate) -> Closed {
        match gate {
            Gate::Chord(other) | Gate::While(other) if !self.is_triggered(program, other) => Closed::UNTIL_PRESSED,
            Gate::BlockedBy(other) if self.is_triggered(program, other) => Closed::UNTIL_LIVE,
            Gate::Cooldown { time, scaled } if self.cooldown_left(program, rank, time, scaled).is_some() => {
                Closed::UNTIL_LIVE
            }
            _ => Closed::NONE,
        }
    }

    pub(super) fn closed_gates(&self, program: &Program, rank: usize, set: &TriggerSet) -> Closed {
        let customs = set.custom_states(&self.triggers).filter(|(rule, custom)| rule.closes_gate(custom));
        let customs = customs
            .map(|(rule, _)| if rule.role == TriggerRole::Gating { Closed::UNTIL_PRESSED } else { Closed::UNTIL_LIVE });
        set.gates
            .iter()
            .map(|&gate| self.closed_gate(program, rank, gate))
            .chain(customs)
            .fold(Closed::NONE, Closed::bitor)
    }

    /// When one of the action's gates next changes by itself.
    pub(super) fn gate_deadline(&self, program: &Program, rank: usize) -> Nanos {
        let action = &program.actions[rank];
        let cooldowns =
            action.cooldowns.iter().filter_map(|&(time, scaled)| self.cooldown_left(program, rank, time, scaled));
        let sets =
            program.bindings[action.bindings.clone()].iter().map(|binding| &binding.triggers).chain([&action.triggers]);
        let customs = sets.filter(|_| action.has_custom_gates).flat_map(|set| set.custom_states(&self.triggers));
        cooldowns
            .map(|(_, when)| when)
            .chain(customs.map(|(_, custom)| custom.deadline(self.now())))
            .min()
            .unwrap_or(NEVER)
    }

    /// Custom gates see the value that there would be with all gates open; the action's see its strongest binding.
    pub(super) fn step_custom_gates(&mut self, program: &Program, rank: usize) {
        let action = &program.actions[rank];
        let mut strongest = Vector::ZERO;
        for binding in &program.bindings[action.bindings.clone()] {
            let is_read = |flags: Flags| binding.lane == Lane::Steady && flags.has(Flags::VISIBLE | Flags::MATCHED);
            let raw = self.raw_value(program, action.combine, binding, is_read);
            let reported = self.is_reported(program, binding, is_read);
            let value = action.kind.cut(binding.chain.shape(raw, &self.world.around, reported));
            strongest = if value.length() > strongest.length() { value } else { strongest };
            self.step_customs(
                program,
                &binding.triggers,
                true,
                &Signal { value, level: value.length(), involuntary: false },
            );
        }
        let value = action.kind.cut(action.chain.shape(strongest, &self.world.around, true));
        self.step_customs(
            program,
            &action.triggers,
            true,
            &Signal { value, level: value.length(), involuntary: false },
        );
        self.mark_all_rivals(program, rank, 0);
    }

    /// The leaf with an open chord that has taken this plain leaf's input, if any. `search` is scratch space.
    pub fn chord_over<'p>(&self, program: &'p Program, plain: usize, search: &mut BitSet) -> Option<&'p Leaf> {
        let victim = program.leaves[plain].action as usize;
        find_dependents(program, victim, search);
        let visible =
            program.overlapping(plain, &program.chorded_leaves).filter(|&index| self.leaves[index].has(Flags::VISIBLE));
        visible.map(|index| &program.leaves[index]).find(|leaf| {
            let rank = leaf.action as usize;
            let sets = [&program.actions[rank].triggers, &program.bindings[leaf.binding as usize].triggers];
            !search.contains(rank)
                && sets.iter().all(|set| self.closed_gates(program, rank, set) == Closed::NONE)
                && !self.opened_first_in_ring(program, victim, sets)
        })
    }

    /// Whether `victim` is holding open a chord that is in a ring with these gates, and has been since before them.
    fn opened_first_in_ring(&self, program: &Program, victim: usize, sets: [&TriggerSet; 2]) -> bool {
        let Some(ring) = program.actions[victim].ring.filter(|_| self.actions[victim].state == ActionState::Triggered)
        else {
            return false;
        };
        let gates = || sets.iter().flat_map(|set| &set.gates).filter_map(|gate| program.rank(gate.action()?));
        let changed = |rank: usize| program.actions[rank].link.map_or(0, |link| self.links[link as usize].changed);
        let is_in_use = |&dependent: &u32| {
            program.leaves_of(&program.actions[dependent as usize]).any(|leaf| self.leaves[leaf].has(Flags::VISIBLE))
        };
        gates().any(|gate| program.actions[gate].ring == Some(ring))
            && gates().any(|gate| changed(gate) > changed(victim))
            && program.dependents.row(victim).iter().any(is_in_use)
    }
}

/// All that depend on an action, directly or not. They have higher ranks, so a walk upward meets each once.
fn find_dependents(program: &Program, rank: usize, found: &mut BitSet) {
    found.clear();
    let mut next = Some(rank);
    while let Some(current) = next {
        program.dependents.row(current).iter().for_each(|&dependent| found.insert(dependent as usize));
        next = found.first_after(current);
    }
}
