//! The built-in triggers that read an input, each a small state machine.
//!
//! Stepping one twice with the same input at the same time changes nothing, and every deadline is in the future.

use super::{InputTrigger, Outcome, is_actuated};
use crate::base::event::ActionState;
use crate::base::time::{NEVER, Nanos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Down,
    Pressed,
    Released,
    Toggle,
    Hold { time: Nanos, once: bool },
    HoldAndRelease { time: Nanos },
    Tap { time: Nanos },
    MultiTap { count: u32, time: Nanos, gap: Nanos, then_hold: bool },
    Pulse { interval: Nanos, on_start: bool, delay: Nanos, limit: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    #[default]
    Idle,
    /// Down, with a timer running.
    Timing,
    /// Between the taps of a `multi_tap`.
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
pub(crate) struct PatternState {
    /// When the running timer is up.
    pub due: Nanos,
    /// Taps or pulses so far.
    pub count: u32,
    pub phase: Phase,
    pub actuated: bool,
}

impl Pattern {
    pub fn name(self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::Pressed => "pressed",
            Self::Released => "released",
            Self::Toggle => "toggle",
            Self::Hold { .. } => "hold",
            Self::HoldAndRelease { .. } => "hold_and_release",
            Self::Tap { .. } => "tap",
            Self::MultiTap { .. } => "multi_tap",
            Self::Pulse { .. } => "pulse",
        }
    }

    /// How far a hold or a series of taps has come.
    pub fn progress(self, state: &PatternState, now: Nanos) -> Option<f32> {
        match (self, state.phase) {
            (_, Phase::Idle) => None,
            (Self::Hold { time, .. } | Self::HoldAndRelease { time }, _) => {
                Some(1.0 - (state.due.saturating_sub(now) as f64 / time.max(1) as f64) as f32)
            }
            (Self::MultiTap { count, .. }, _) => Some(state.count as f32 / count as f32),
            _ => None,
        }
    }
}

impl PatternState {
    /// A forced end, which a toggle outlasts.
    pub fn interrupt(&mut self, pattern: Pattern) {
        let phase = if pattern == Pattern::Toggle { self.phase } else { Phase::Idle };
        *self = Self { phase, ..Self::default() };
    }

    fn time(&mut self, phase: Phase, due: Nanos) {
        (self.phase, self.due) = (phase, due);
    }
}

impl InputTrigger {
    /// `involuntary` says that a change of level is not the player's doing: it is no release, and flips no toggle.
    #[inline(always)]
    pub fn step(&self, state: &mut PatternState, level: f32, now: Nanos, involuntary: bool) -> Outcome {
        let actuated = is_actuated(level, self.threshold, state.actuated);
        if involuntary && state.actuated && !actuated {
            state.interrupt(self.pattern);
        }
        let (pressed, released) = (actuated && !state.actuated, state.actuated && !actuated);
        state.actuated = actuated;
        let mut flash = false;
        match self.pattern {
            Pattern::Down => state.phase = if actuated { Phase::On } else { Phase::Idle },
            Pattern::Pressed => flash = pressed,
            Pattern::Released => {
                flash = released;
                state.time(if actuated { Phase::Timing } else { Phase::Idle }, NEVER);
            }
            Pattern::Toggle if pressed && !involuntary => {
                state.phase = if state.phase == Phase::On { Phase::Idle } else { Phase::On };
            }
            Pattern::Toggle => {}
            Pattern::Hold { time, .. } | Pattern::HoldAndRelease { time } | Pattern::Tap { time } => {
                if pressed {
                    state.time(Phase::Timing, now + time);
                }
                flash = self.pattern.step_timed(state, now, released);
            }
            Pattern::MultiTap { count, time, gap, then_hold } => {
                if state.phase != Phase::On && now >= state.due {
                    state.phase = Phase::Idle;
                }
                if pressed {
                    state.count = if state.phase == Phase::Gap { state.count + 1 } else { 1 };
                    state.time(if then_hold && state.count == count { Phase::On } else { Phase::Timing }, now + time);
                } else if released && state.phase == Phase::Timing && state.count < count {
                    state.time(Phase::Gap, now + gap);
                } else if released {
                    flash = state.phase == Phase::Timing;
                    state.phase = Phase::Idle;
                }
                if state.phase != Phase::On && now >= state.due {
                    state.phase = Phase::Idle;
                }
            }
            Pattern::Pulse { interval, on_start, delay, limit } => {
                if pressed {
                    flash = on_start;
                    state.count = 0;
                    state.time(Phase::Timing, now + delay);
                }
                if state.phase == Phase::Timing && now >= state.due {
                    flash = true;
                    state.due = now + interval;
                }
                state.count = state.count.saturating_add(flash.into());
                if !actuated || (limit > 0 && state.count >= limit) {
                    state.phase = Phase::Idle;
                }
            }
        }
        let deadline = if state.phase.state() == ActionState::Ongoing && state.due > now { state.due } else { NEVER };
        Outcome { state: state.phase.state(), flash, actuated, on_release: flash && released, deadline }
    }
}

impl Pattern {
    /// The three patterns that time one press. Says whether it fires momentarily.
    #[inline]
    fn step_timed(self, state: &mut PatternState, now: Nanos, released: bool) -> bool {
        let (timing, is_up) = (state.phase == Phase::Timing, now >= state.due);
        let (flash, after_time) = match self {
            Self::Hold { once: false, .. } => (false, Phase::On),
            Self::Hold { once: true, .. } => (is_up, Phase::Idle),
            Self::HoldAndRelease { .. } => (released && is_up, Phase::Timing),
            _ => (released && !is_up, Phase::Idle),
        };
        if released {
            state.phase = Phase::Idle;
        } else if timing && is_up {
            state.phase = after_time;
        }
        timing && flash
    }
}
