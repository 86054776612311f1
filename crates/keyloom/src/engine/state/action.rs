//! Where one action stands.

use super::Sent;
use crate::base::event::ActionState;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;
use crate::program::BindingIndex;

/// A binding's firing can cause one of the action's, but only a custom trigger could go on for ever.
const MOST_MOMENTARY_IN_A_ROW: u8 = 4;

#[derive(Clone, Copy)]
pub(crate) struct ActionStatus {
    /// The final value with no displacement in it; 1 or 0 for a bool.
    value: Vector,
    /// When `value` last changed.
    changed_at: Nanos,
    pub last_actuated: Vector,
    state: ActionState,
    started_at: Nanos,
    /// The time spent Triggered in this activation. While it is Triggered: the time to count that from.
    triggered: Nanos,
    has_triggered: bool,
    /// The latest firing that the input buffer has not handed out, or `NEVER`.
    buffered_firing: Nanos,
    /// The binding that changed last, whose forced end also ends what the action's own triggers were waiting for.
    pub driver: Option<BindingIndex>,
    pub sent: Sent,
    /// For the implicit trigger.
    pub is_actuated: bool,
    /// One of its own gates is closed.
    pub is_closed: bool,
    /// A pause stops its injection and sequences. Its bindings are hidden, as under a context.
    pub is_paused: bool,
    pub is_injected: bool,
    pub must_update_liveness: bool,
    pub must_deliver: bool,
    /// Something besides its bindings' input has happened to it, so its timed modifiers must catch up.
    pub must_sample: bool,
    /// Its deadline is only that of a gate.
    pub waits_for_gate: bool,
    /// It has had a forced end that the bindings which read it do not know of yet.
    pub was_interrupted: bool,
    momentary_in_a_row: u8,
}

impl ActionStatus {
    pub const IDLE: Self = Self {
        value: Vector::ZERO,
        changed_at: 0,
        last_actuated: Vector::ZERO,
        state: ActionState::None,
        started_at: 0,
        triggered: 0,
        has_triggered: false,
        buffered_firing: NEVER,
        driver: None,
        sent: Sent::NOTHING,
        is_actuated: false,
        is_closed: false,
        is_paused: false,
        is_injected: false,
        must_update_liveness: false,
        must_deliver: false,
        must_sample: false,
        waits_for_gate: false,
        was_interrupted: false,
        momentary_in_a_row: 0,
    };

    #[inline]
    pub fn state(&self) -> ActionState {
        self.state
    }

    #[inline]
    pub fn value(&self) -> Vector {
        self.value
    }

    pub fn changed_at(&self) -> Nanos {
        self.changed_at
    }

    #[inline]
    pub fn set_value(&mut self, value: Vector, now: Nanos) {
        if value != self.value {
            self.value = value;
            self.changed_at = now;
        }
    }

    /// Whether this activation, or the one that has just ended, has been Triggered.
    #[inline]
    pub fn has_triggered(&self) -> bool {
        self.has_triggered
    }

    #[inline]
    pub fn elapsed(&self, now: Nanos) -> Nanos {
        now - self.started_at
    }

    #[inline]
    pub fn triggered_for(&self, now: Nanos) -> Nanos {
        if self.state == ActionState::Triggered { now - self.triggered } else { self.triggered }
    }

    /// To call before leaving None.
    #[inline]
    pub fn begin_activation(&mut self, now: Nanos) {
        debug_assert_eq!(self.state, ActionState::None);
        self.started_at = now;
        self.triggered = 0;
        self.has_triggered = false;
    }

    #[inline]
    pub fn enter(&mut self, state: ActionState, now: Nanos) {
        debug_assert_ne!(self.state, state);
        if self.state == ActionState::Triggered || state == ActionState::Triggered {
            // This turns a total into a time to count from, and back.
            self.triggered = now - self.triggered;
        }
        if state == ActionState::Triggered {
            self.has_triggered = true;
            self.buffered_firing = now;
        }
        self.state = state;
    }

    /// Whether it fired at most `within` before `now`. A yes uses that firing up.
    pub fn take_firing(&mut self, now: Nanos, within: Nanos) -> bool {
        let is_recent = now.checked_sub(self.buffered_firing).is_some_and(|age| age <= within);
        if is_recent {
            self.forget_firing();
        }
        is_recent
    }

    pub fn forget_firing(&mut self) {
        self.buffered_firing = NEVER;
    }

    #[inline]
    pub fn may_fire_momentarily(&self) -> bool {
        self.momentary_in_a_row < MOST_MOMENTARY_IN_A_ROW
    }

    #[inline]
    pub fn is_firing_momentarily(&self) -> bool {
        self.momentary_in_a_row > 0
    }

    #[inline]
    pub fn count_evaluation(&mut self, is_momentary: bool) {
        self.momentary_in_a_row = if is_momentary { self.momentary_in_a_row + 1 } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_time_spent_triggered_adds_up() {
        let mut status = ActionStatus::IDLE;
        status.begin_activation(100);
        status.enter(ActionState::Triggered, 110);
        status.enter(ActionState::Ongoing, 115);
        status.enter(ActionState::Triggered, 130);
        assert_eq!(status.triggered_for(132), 7);
        assert_eq!(status.elapsed(132), 32);
    }

    #[test]
    fn a_firing_is_handed_out_once() {
        let mut status = ActionStatus::IDLE;
        assert!(!status.take_firing(50, 1000));
        status.enter(ActionState::Triggered, 100);
        assert_eq!([19, 20, 20].map(|within| status.take_firing(120, within)), [false, true, false]);
    }
}
