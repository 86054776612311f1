//! Triggers that time an input going down and up. Each kind has a file, and is listed here.

mod down;
mod hold;
mod hold_and_release;
mod multi_tap;
mod pressed;
mod pulse;
mod released;
mod rule;
mod tap;
mod toggle;

pub(super) use rule::PressState;

use self::down::Down;
use self::hold::Hold;
use self::hold_and_release::HoldAndRelease;
use self::multi_tap::MultiTap;
use self::pressed::Pressed;
use self::pulse::Pulse;
use self::released::Released;
use self::rule::{Phase, Press, PressRule};
use self::tap::Tap;
use self::toggle::Toggle;
use super::{Outcome, Signal, Status};
use crate::base::handle::Names;
use crate::base::threshold::Threshold;
use crate::base::time::Clock;
use crate::text::{Call, Defaulted, Parameter, Parameters, Written, form, kinds};
use crate::trigger::SCALED;

kinds! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum PressKind, match each {
        Down,
        Pressed,
        Released,
        Toggle,
        Hold,
        HoldAndRelease,
        Tap,
        MultiTap,
        Pulse,
    }
}

const THRESHOLD: Defaulted<f32> =
    Parameter::new("threshold", "Pressed from this length, and released below 80% of it.", form::POSITIVE)
        .or(Threshold::DEFAULT.0);

/// The parameters that every kind has, and those that every kind with a timer has.
const UNTIMED: Parameters = &[&THRESHOLD];
const TIMED: Parameters = &[&THRESHOLD, &SCALED];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PressTrigger {
    kind: PressKind,
    pub threshold: Threshold,
    /// Its times are game time.
    scaled: bool,
}

/// The two kinds between which a player can choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Switch {
    Down,
    Toggle,
}

impl From<Switch> for PressKind {
    fn from(switch: Switch) -> Self {
        match switch {
            Switch::Down => Self::Down(Down),
            Switch::Toggle => Self::Toggle(Toggle),
        }
    }
}

impl PressTrigger {
    pub fn new(switch: Switch) -> Self {
        Self { kind: switch.into(), threshold: Threshold::DEFAULT, scaled: SCALED.default }
    }

    pub fn is_switch(&self) -> bool {
        [Switch::Down, Switch::Toggle].map(PressKind::from).contains(&self.kind)
    }

    pub fn name(&self) -> &str {
        each!(&self.kind, kind => kind.name())
    }

    /// See [`PressRule::is_latched`].
    pub fn is_latched(&self) -> bool {
        each!(&self.kind, kind => kind.is_latched())
    }

    pub fn set_switch(&mut self, switch: Switch) {
        debug_assert!(self.is_switch());
        self.kind = switch.into();
    }

    /// See [`PressRule::never_fires`].
    pub fn never_fires(&self, is_instant: bool) -> Option<&'static str> {
        each!(&self.kind, kind => kind.never_fires(is_instant))
    }

    pub(super) fn read(kind: PressKind, call: &mut Call<'_, '_>) -> Self {
        Self { kind, threshold: Threshold(THRESHOLD.read(call)), scaled: SCALED.read(call) }
    }

    pub(super) fn text(&self, actions: &Names) -> String {
        let mut call = each!(&self.kind, kind => kind.to_call(actions));
        THRESHOLD.write(&mut call, self.threshold.0);
        SCALED.write(&mut call, self.scaled);
        call.finish()
    }

    #[inline(always)]
    pub(super) fn step(&self, state: &mut PressState, signal: &Signal, clock: &Clock) -> Outcome {
        let is_down = self.threshold.is_actuated(signal.level, state.is_down);
        if signal.is_involuntary && state.is_down && !is_down {
            self.interrupt(state);
        }
        let press = Press {
            now: clock.read(self.scaled),
            is_down,
            began: is_down && !state.is_down,
            ended: state.is_down && !is_down,
            is_involuntary: signal.is_involuntary,
        };
        state.is_down = is_down;
        let is_momentary = each!(&self.kind, kind => kind.step(state, press));
        Outcome {
            state: state.phase.state(),
            is_momentary,
            is_actuated: is_down,
            is_on_release: is_momentary && press.ended,
            deadline: clock.when(self.scaled, state.deadline(press.now)),
        }
    }

    /// A forced end.
    pub(super) fn interrupt(&self, state: &mut PressState) {
        let phase = if self.is_latched() { state.phase } else { Phase::Idle };
        *state = PressState { phase, ..PressState::default() };
    }

    pub(super) fn progress(&self, state: &PressState, clock: &Clock) -> Option<f32> {
        let left = state.left(clock.read(self.scaled));
        each!(&self.kind, kind => kind.progress(state, left)).filter(|_| state.phase != Phase::Idle)
    }

    pub(super) fn status(&self, state: &PressState, clock: &Clock) -> Status<'_> {
        let left = state.left(clock.read(self.scaled));
        let usual = match state.phase {
            Phase::On => "it is on",
            Phase::Idle if state.is_down => "it has fired for this press, and waits for the next",
            Phase::Idle => "it waits for a press",
            Phase::Timing | Phase::Gap => "it fires on release",
        };
        let text = each!(&self.kind, kind => kind.describe(state, left)).unwrap_or_else(|| usual.to_owned());
        Status { name: self.name(), state: state.phase.state(), text }
    }
}
