//! From a binding's leaves to its value and the state of its own triggers.

use super::{Closed, Engine, Flags};
use crate::base::event::ActionState;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;
use crate::definition::Combine;
use crate::device::Lane;
use crate::modifier::Delivery;
use crate::program::{ActionPlan, BindingPlan, Mixer, Needs, Program};
use crate::trigger::{Outcome, Signal, TriggerSet, is_actuated};

#[derive(Clone, Copy)]
pub(crate) struct BindingSlot {
    /// After its modifiers, and cut to the action's type. Zero for a displacement.
    pub value: Vector,
    pub last_actuated: Vector,
    /// Of its own triggers; None if it has none.
    pub state: ActionState,
    pub flash: Flash,
    pub closed: Closed,
    /// The part that changed last, whose easing or tap may still be running.
    pub last_part: u8,
    pub opens_as_press: bool,
    pub is_in_context: bool,
    pub is_dirty: bool,
    /// Its next change of value is not the player's doing.
    pub is_involuntary: bool,
}

/// A momentary firing that is in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flash {
    None,
    Plain,
    OnRelease,
}

impl BindingSlot {
    pub const IDLE: Self = Self {
        value: Vector::ZERO,
        last_actuated: Vector::ZERO,
        state: ActionState::None,
        flash: Flash::None,
        closed: Closed::NONE,
        last_part: 0,
        opens_as_press: false,
        is_in_context: false,
        is_dirty: false,
        is_involuntary: false,
    };

    #[inline]
    pub fn is_triggered(&self) -> bool {
        self.state == ActionState::Triggered || self.flash != Flash::None
    }

    #[inline]
    pub fn contribution(&self) -> Vector {
        if self.flash == Flash::OnRelease { self.last_actuated } else { self.value }
    }
}

/// What an action needs to know about all of its bindings.
pub(super) struct Summary {
    pub deadline: Nanos,
    pub is_continuous: bool,
    pub is_involuntary: bool,
    pub any_triggered: bool,
    pub any_ongoing: bool,
    pub any_flash: bool,
    pub any_actuated: bool,
}

impl Engine {
    /// Brings an action's bindings up to date.
    #[inline(always)]
    pub(super) fn refresh_bindings<N: Needs>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        rank: usize,
        delivery: Option<Delivery>,
    ) -> Summary {
        let mut all = Summary {
            deadline: NEVER,
            is_continuous: false,
            is_involuntary: false,
            any_triggered: false,
            any_ongoing: false,
            any_flash: false,
            any_actuated: false,
        };
        // The delivery before a forced end still belongs to the time before whatever forced it.
        let is_before_end = N::RARE && delivery.is_some_and(|delivery| delivery.is_last);
        for index in action.bindings.clone() {
            let slot = &mut self.bindings[index];
            if !N::MOTION && !slot.is_dirty {
                continue;
            }
            let binding = &program.bindings[index];
            let (mut has_changed, mut is_involuntary) = (false, false);
            if !is_before_end {
                has_changed = std::mem::take(&mut slot.is_dirty);
                is_involuntary = std::mem::take(&mut slot.is_involuntary);
                all.is_involuntary |= is_involuntary;
            }
            if let Some(flow) = binding.flow.filter(|_| N::MOTION) {
                has_changed |= self.refresh_flow::<N>(program, rank, index, flow as usize, delivery, &mut all);
            } else if has_changed || (binding.chain.is_timed && !is_before_end) {
                self.refresh_value::<N>(program, action, binding, rank, index, &mut all);
                has_changed = true;
            }
            if N::RARE && binding.triggers.is_explicit {
                let slot = &self.bindings[index];
                if has_changed
                    || slot.state != ActionState::None
                    || slot.flash != Flash::None
                    || !binding.triggers.customs.is_empty()
                {
                    self.step_binding(program, rank, index, is_involuntary, &mut all);
                }
            }
        }
        all
    }

    #[inline(always)]
    fn refresh_value<N: Needs>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        binding: &BindingPlan,
        rank: usize,
        index: usize,
        all: &mut Summary,
    ) {
        let value = if binding.values.is_empty() {
            self.modified_value::<N>(program, action, binding, all)
        } else {
            let is_on = |flags: &Flags| usize::from(flags.is_passing() & flags.has(Flags::DOWN));
            binding.values[self.leaves[binding.leaves.clone()].iter().rfold(0, |down, flags| down << 1 | is_on(flags))]
        };
        let before = std::mem::replace(&mut self.bindings[index].value, value);
        if value != before && (!N::RARE || binding.lane == Lane::Steady) {
            let counts = |value| self.counts_as_held(action, binding, value, true);
            if !binding.is_analog || counts(value) || counts(before) {
                self.actions[rank].driver = index as u32;
            }
            if let Some(stamps) = binding.stamps.filter(|_| N::RARE) {
                self.restamp(program, binding, stamps as usize, before, value);
            }
        }
    }

    #[inline(never)]
    fn modified_value<N: Needs>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        binding: &BindingPlan,
        all: &mut Summary,
    ) -> Vector {
        let (chain, now) = (&binding.chain, self.now());
        let rule = if N::RARE { action.combine } else { Combine::Balanced };
        let raw = self.raw_value(program, rule, binding, Flags::is_passing);
        if chain.ops.is_empty() {
            return action.kind.cut(raw);
        }
        if N::RARE
            && chain.has_memory
            && !self.leaves[binding.leaves.clone()].iter().any(|flags| flags.has(Flags::LIVE))
        {
            return Vector::ZERO;
        }
        let reported = !raw.is_zero() || (chain.has_remap && self.is_reported(program, binding, Flags::is_passing));
        let value = chain.run(&mut self.chains, raw, now, &self.world.around, reported);
        if N::MOTION && chain.is_timed {
            all.is_continuous |= !raw.is_zero() || !value.is_zero() || chain.is_moving(&self.chains, now);
            all.deadline = all.deadline.min(chain.deadline(&self.chains, now));
        }
        action.kind.cut(value)
    }

    /// The leaves that `is_read` picks, combined.
    #[inline(always)]
    pub fn raw_value(
        &self,
        program: &Program,
        rule: Combine,
        binding: &BindingPlan,
        is_read: impl Fn(Flags) -> bool,
    ) -> Vector {
        let mut mixer = Mixer::new(rule);
        let mut has_counted_key = false;
        for (index, &flags) in binding.leaves.clone().zip(&self.leaves[binding.leaves.clone()]) {
            let leaf = || &program.leaves[index];
            // Both Shift keys at once are no more than one.
            has_counted_key =
                flags.has(Flags::NON_ZERO) && is_read(flags) && !(has_counted_key && leaf().is_other_side);
            if has_counted_key {
                let leaf = leaf();
                mixer.add(self.leaf_value(leaf, flags), || {
                    [leaf.stamp.map_or(0, |stamp| self.stamps[stamp as usize]); 3]
                });
            }
        }
        if binding.is_round { mixer.result().limit_length(1.0) } else { mixer.result() }
    }

    pub fn is_reported(&self, program: &Program, binding: &BindingPlan, is_read: impl Fn(Flags) -> bool) -> bool {
        let has_reported = |leaf: usize| self.world.devices.read(program.leaves[leaf].probe.control).is_some();
        binding.leaves.clone().any(|leaf| is_read(self.leaves[leaf]) && has_reported(leaf))
    }

    /// An axis that turns to a new sign is as recent as the latest key behind it.
    fn restamp(&mut self, program: &Program, binding: &BindingPlan, stamps: usize, before: Vector, value: Vector) {
        for axis in (0..3).filter(|&axis| value.0[axis] != 0.0 && before.0[axis] * value.0[axis].signum() <= 0.0) {
            let pushes_that_way = |&leaf: &usize| {
                let alone = binding.chain.shape(
                    self.leaf_value(&program.leaves[leaf], self.leaves[leaf]),
                    &self.world.around,
                    true,
                );
                self.leaves[leaf].is_passing() && alone.0[axis] * value.0[axis].signum() > 0.0
            };
            // A stick has been off zero for ages, through drift, so its time is now.
            let stamp_of = |leaf: usize| program.leaves[leaf].stamp.filter(|_| program.leaves[leaf].is_digital);
            let pushing = binding.leaves.clone().filter(pushes_that_way);
            let latest = pushing.map(|leaf| stamp_of(leaf).map_or(u64::MAX, |stamp| self.stamps[stamp as usize])).max();
            self.stamps[stamps + axis] =
                latest.filter(|&stamp| stamp != u64::MAX).unwrap_or_else(|| self.next_serial());
        }
    }

    fn step_binding(&mut self, program: &Program, rank: usize, index: usize, involuntary: bool, all: &mut Summary) {
        let binding = &program.bindings[index];
        let steady = if binding.lane == Lane::Steady { self.bindings[index].value } else { Vector::ZERO };
        let value = binding.flow.map_or(steady, |flow| self.binding_flows[flow as usize].held);
        let signal = Signal { value, level: value.length(), involuntary };
        let mut outcome = binding.triggers.step_inputs(&mut self.triggers, &signal, &self.world.time.clock);
        // With nothing live behind it, a custom trigger must not start anything.
        if !binding.triggers.customs.is_empty()
            && self.leaves[binding.leaves.clone()].iter().any(|flags| flags.has(Flags::LIVE))
        {
            let custom = self.step_customs(program, &binding.triggers, false, &signal);
            all.is_continuous |= custom.actuated || custom.state != ActionState::None;
            outcome.merge(custom);
        }
        let slot = &mut self.bindings[index];
        slot.state = outcome.state;
        slot.flash = match outcome {
            Outcome { flash: true, on_release, .. } if self.actions[rank].may_flash() => {
                if on_release {
                    Flash::OnRelease
                } else {
                    Flash::Plain
                }
            }
            _ => Flash::None,
        };
        if outcome.actuated && !outcome.on_release {
            slot.last_actuated = steady;
        }
        all.deadline = all.deadline.min(outcome.deadline);
        all.any_triggered |= slot.is_triggered();
        all.any_ongoing |= slot.state == ActionState::Ongoing;
        all.any_flash |= slot.flash != Flash::None;
        all.any_actuated |= outcome.actuated && slot.state != ActionState::None;
    }

    pub(super) fn step_customs(
        &mut self,
        program: &Program,
        set: &TriggerSet,
        gates: bool,
        signal: &Signal,
    ) -> Outcome {
        let is_triggered = |id| program.rank(id).is_some_and(|rank| self.actions[rank].state == ActionState::Triggered);
        set.step_customs(&mut self.triggers, gates, signal, self.world.time.clock.now, is_triggered)
    }

    /// Whether a binding's value would be more than drift to the triggers that watch it.
    pub(super) fn counts_as_held(
        &self,
        action: &ActionPlan,
        binding: &BindingPlan,
        value: Vector,
        was_held: bool,
    ) -> bool {
        let seen = if binding.triggers.is_explicit {
            value
        } else {
            action.kind.cut(action.chain.shape(value, &self.world.around, true))
        };
        is_actuated(seen.length(), binding.held_level, was_held)
    }

    /// Like `is_in_use`, leaving drift out.
    pub(super) fn is_driving(&self, program: &Program, action: &ActionPlan, index: usize) -> bool {
        let (binding, slot) = (&program.bindings[index], &self.bindings[index]);
        let is_only_a_value = slot.state == ActionState::None && binding.is_analog && binding.lane == Lane::Steady;
        self.is_in_use(program, index) && (!is_only_a_value || self.counts_as_held(action, binding, slot.value, true))
    }

    /// Whether the binding is doing anything for its action.
    pub(super) fn is_in_use(&self, program: &Program, index: usize) -> bool {
        let (binding, slot) = (&program.bindings[index], &self.bindings[index]);
        (binding.lane == Lane::Steady && !slot.value.is_zero())
            || slot.state != ActionState::None
            || self.holds_motion(binding)
    }
}
