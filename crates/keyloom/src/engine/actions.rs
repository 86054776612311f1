//! From an action's value to its state.

use super::bindings::Summary;
use super::combine::Combined;
use super::{Engine, Seen};
use crate::base::event::ActionState;
use crate::base::time::{Instants, NEVER, Nanos};
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::modifier::Delivery;
use crate::program::{ActionPlan, Anything, Needs, OnlySteady, Program, Tier, WithMotion};
use crate::trigger::{DEFAULT_THRESHOLD, Outcome, Signal, is_actuated};

#[derive(Clone, Copy)]
pub(crate) struct ActionSlot {
    /// The final value with no displacement in it; 1 or 0 for a bool.
    pub value: Vector,
    pub last_actuated: Vector,
    pub deadline: Nanos,
    pub started_at: Nanos,
    /// When `value` last changed.
    pub changed_at: Nanos,
    /// The time spent Triggered in this activation. While it is Triggered: the time to count that from.
    pub triggered: Nanos,
    /// The latest firing that the input buffer has not handed out.
    pub fired_at: Nanos,
    /// The binding that changed last, whose forced end also ends what the action's own triggers were waiting for.
    pub driver: u32,
    /// The update that `seen` and `firing` are about.
    pub seen_in: u32,
    /// The index of its latest Triggered event.
    pub firing: u32,
    pub seen: Seen,
    pub state: ActionState,
    pub has_triggered: bool,
    pub is_actuated: bool,
    /// One of its own gates is closed.
    pub is_closed: bool,
    /// A pause stops its injection and combos. Its bindings are hidden, as under a context.
    pub is_paused: bool,
    pub is_injected: bool,
    pub must_regate: bool,
    pub must_deliver: bool,
    /// Momentary firings in a row at this instant.
    flashes: u8,
}

impl ActionSlot {
    pub const IDLE: Self = Self {
        value: Vector::ZERO,
        last_actuated: Vector::ZERO,
        deadline: NEVER,
        started_at: 0,
        changed_at: 0,
        triggered: 0,
        fired_at: NEVER,
        driver: u32::MAX,
        seen_in: 0,
        firing: 0,
        seen: Seen::NOTHING,
        state: ActionState::None,
        has_triggered: false,
        is_actuated: false,
        is_closed: false,
        is_paused: false,
        is_injected: false,
        must_regate: false,
        must_deliver: false,
        flashes: 0,
    };

    #[inline]
    pub fn set_value(&mut self, value: Vector, now: Nanos) {
        if value != self.value {
            (self.value, self.changed_at) = (value, now);
        }
    }

    /// A binding's firing can cause one of the action's, but only a custom trigger could go on for ever.
    #[inline]
    pub fn may_flash(&self) -> bool {
        self.flashes < 4
    }
}

/// For an action that has a cooldown or that others depend on.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub completed: Option<Instants>,
    /// Serial numbers of last entering Triggered, and of last entering or leaving it.
    pub fired: u64,
    pub changed: u64,
}

impl Engine {
    #[inline]
    pub(super) fn evaluate(&mut self, program: &Program, rank: usize) {
        if std::mem::take(&mut self.actions[rank].must_regate) {
            self.regate(program, rank);
        }
        let slot = &mut self.actions[rank];
        let is_due = std::mem::take(&mut slot.must_deliver);
        let delivery = is_due.then_some(Delivery { elapsed: self.world.time.length, is_last: false });
        match program.actions[rank].tier {
            Tier::Steady if !slot.is_injected => self.resolve::<OnlySteady>(program, rank, None),
            Tier::Motion if !slot.is_injected => self.resolve::<WithMotion>(program, rank, delivery),
            _ => self.resolve_anything(program, rank, delivery),
        }
    }

    /// Kept out of line, so that the two lower tiers fit in the loop that calls them.
    #[inline(never)]
    pub(super) fn resolve_anything(&mut self, program: &Program, rank: usize, delivery: Option<Delivery>) {
        self.resolve::<Anything>(program, rank, delivery);
    }

    #[inline(always)]
    fn resolve<N: Needs>(&mut self, program: &Program, rank: usize, mut delivery: Option<Delivery>) {
        let action = &program.actions[rank];
        let is_before_end = N::RARE && delivery.is_some_and(|delivery| delivery.is_last);
        loop {
            let mut all = self.refresh_bindings::<N>(program, action, rank, delivery);
            let combined = self.combine::<N>(program, action, rank, delivery, &mut all);
            let outcome = self.step_action::<N>(program, action, rank, &combined, &mut all);
            let slot = &mut self.actions[rank];
            let has_flashed = outcome.flash && slot.may_flash();
            let state = if has_flashed { ActionState::Triggered } else { outcome.state };
            let value = match action.kind {
                ValueKind::Bool => Vector::x((state == ActionState::Triggered || outcome.actuated).into()),
                _ if has_flashed && outcome.on_release => slot.last_actuated,
                _ => combined.value,
            };
            if outcome.actuated && !outcome.on_release {
                slot.last_actuated = combined.value;
            }
            let is_momentary = has_flashed || all.any_flash;
            slot.flashes = if is_momentary { slot.flashes + 1 } else { 0 };
            if state != slot.state {
                self.transition(program, rank, state, value);
            }
            self.actions[rank].set_value(value, self.world.time.clock.now);
            if N::MOTION && !combined.flow.is_zero() && action.kind != ValueKind::Bool {
                self.note_delivery(action, combined.flow, state);
            }
            if is_momentary && action.link.is_none() {
                delivery = is_before_end.then_some(Delivery { elapsed: 0, is_last: true });
                continue;
            }
            if is_momentary {
                self.deferred.insert(rank);
            }
            return self.schedule::<N>(program, rank, all.deadline.min(outcome.deadline), all.is_continuous);
        }
    }

    #[inline(always)]
    fn step_action<N: Needs>(
        &mut self,
        program: &Program,
        action: &ActionPlan,
        rank: usize,
        combined: &Combined,
        all: &mut Summary,
    ) -> Outcome {
        let slot = &mut self.actions[rank];
        let level = || match (all.any_triggered, combined.is_direct) {
            (true, _) => f32::INFINITY,
            (false, true) => combined.with_motion.length(),
            (false, false) => 0.0,
        };
        let mut outcome = Outcome::IDLE;
        if action.triggers.is_explicit {
            let signal = Signal { value: combined.with_motion, level: level(), involuntary: all.is_involuntary };
            let is_closed = slot.is_closed || slot.is_paused;
            outcome = action.triggers.step_inputs(&mut self.triggers, &signal, &self.world.time.clock);
            if N::RARE && !action.triggers.combos.is_empty() && !is_closed {
                let link = |id| program.rank(id).and_then(|rank| program.actions[rank].link);
                let fired = |id| link(id).map_or(0, |link| self.links[link as usize].fired);
                outcome.merge(action.triggers.step_combos(&mut self.triggers, &self.world.time.clock, fired));
            }
            if N::RARE && !action.triggers.customs.is_empty() && !is_closed {
                let custom = self.step_customs(program, &action.triggers, false, &signal);
                all.is_continuous |= custom.actuated || custom.state != ActionState::None;
                outcome.merge(custom);
            }
        } else {
            slot.is_actuated = match action.kind {
                ValueKind::Bool => is_actuated(level(), DEFAULT_THRESHOLD, slot.is_actuated),
                _ => all.any_triggered || (combined.is_direct && combined.is_non_zero),
            };
            outcome.actuated = slot.is_actuated;
            outcome.state = if slot.is_actuated { ActionState::Triggered } else { ActionState::None };
        }
        if all.any_ongoing {
            outcome.state = outcome.state.max(ActionState::Ongoing);
            outcome.actuated |= all.any_actuated && action.kind == ValueKind::Bool;
        }
        outcome
    }

    /// Says when the action must next be looked at though its inputs stay as they are.
    #[inline(always)]
    fn schedule<N: Needs>(&mut self, program: &Program, rank: usize, mut deadline: Nanos, mut is_continuous: bool) {
        let action = &program.actions[rank];
        if N::RARE && (action.has_custom_gates || !action.cooldowns.is_empty()) {
            deadline = deadline.min(self.gate_deadline(program, rank));
            let bindings = &self.bindings[action.bindings.clone()];
            is_continuous |=
                action.has_custom_gates && (bindings.is_empty() || bindings.iter().any(|slot| slot.is_in_context));
        }
        let slot = &mut self.actions[rank];
        if std::mem::replace(&mut slot.deadline, deadline) != deadline {
            self.timed.set(rank, deadline != NEVER);
            self.next_deadline = self.next_deadline.min(deadline);
        }
        if N::MOTION {
            self.continuous.set(rank, is_continuous);
        }
    }
}
