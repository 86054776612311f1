//! What a press trigger implements, and the state that it works on.

use crate::base::event::ActionState;
use crate::base::time::{NEVER, Nanos};

/// A small state machine. Stepping it twice with the same input at the same time must change nothing.
pub(super) trait PressRule {
    /// Moves `state` on, and says whether it fires momentarily. It runs when the input changes and when its timer is up.
    fn step(&self, state: &mut PressState, press: Press) -> bool;

    /// Where it stands, if the usual words for its phase will not do. `left` is the time on its timer.
    fn describe(&self, _state: &PressState, _left: Nanos) -> Option<String> {
        None
    }

    /// How far it has come, from 0 to 1.
    fn progress(&self, _state: &PressState, _left: Nanos) -> Option<f32> {
        None
    }

    /// Whether it stays on through a forced end.
    fn is_latched(&self) -> bool {
        false
    }

    /// Why it could never fire, for a warning. An instant input is released as it is pressed, like a wheel's notch.
    fn never_fires(&self, _is_instant: bool) -> Option<&'static str> {
        None
    }
}

/// The input at one instant.
#[derive(Clone, Copy)]
pub(super) struct Press {
    /// On the trigger's own clock.
    pub now: Nanos,
    pub is_down: bool,
    /// It went down just now.
    pub began: bool,
    /// The player let go just now.
    pub ended: bool,
    /// It was found down, and not pressed.
    pub is_involuntary: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    #[default]
    Idle,
    /// Down, and not yet decided.
    Timing,
    /// Up, and waiting for another press.
    Gap,
    /// Triggered until further notice.
    On,
}

impl Phase {
    #[inline]
    pub fn state(self) -> ActionState {
        match self {
            Self::Idle => ActionState::None,
            Self::Timing | Self::Gap => ActionState::Ongoing,
            Self::On => ActionState::Triggered,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PressState {
    /// When the timer is up.
    pub(super) due: Nanos,
    /// Taps or pulses so far.
    pub(super) count: u32,
    pub phase: Phase,
    pub(super) is_down: bool,
}

impl PressState {
    /// Enters a phase, with the timer running until `due`.
    #[inline]
    pub(super) fn enter(&mut self, phase: Phase, due: Nanos) {
        self.phase = phase;
        self.due = due;
    }

    /// Whether it is Timing, and the timer is up.
    #[inline]
    pub(super) fn is_time_up(&self, now: Nanos) -> bool {
        self.phase == Phase::Timing && now >= self.due
    }

    pub(super) fn left(&self, now: Nanos) -> Nanos {
        self.due.saturating_sub(now)
    }

    /// Always in the future.
    #[inline]
    pub(super) fn deadline(&self, now: Nanos) -> Nanos {
        if self.phase.state() == ActionState::Ongoing && self.due > now { self.due } else { NEVER }
    }
}

/// For the unit tests of the kinds. It steps one through `(time, is down)` pairs, and gives a letter for each step:
/// `.` for None, `o` for Ongoing, `T` for Triggered and `!` for a momentary firing.
#[cfg(test)]
pub(super) fn played(rule: &impl PressRule, steps: &[(Nanos, bool)]) -> String {
    let mut state = PressState::default();
    let step = |&(now, is_down): &(Nanos, bool)| {
        let was_down = std::mem::replace(&mut state.is_down, is_down);
        let press =
            Press { now, is_down, began: is_down && !was_down, ended: was_down && !is_down, is_involuntary: false };
        if rule.step(&mut state, press) { '!' } else { ['.', 'o', 'T'][state.phase.state() as usize] }
    };
    steps.iter().map(step).collect()
}
