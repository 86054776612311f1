//! Carries a control's change to the bindings that read it.

use super::state::{Level, Pass};
use super::{BoundStatus, Engine};
use crate::base::threshold::Threshold;
use crate::base::vector::Vector;
use crate::device::{Component, Control};
use crate::program::{BoundControl, BoundIndex, Condition, Probe, Program};

/// An analog control this close to zero has been let go.
const AT_REST: f32 = 0.1;

/// Why a control changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Player,
    FoundHeld,
    /// Unplugging or loss of focus.
    Forced,
}

/// How far a control is pushed, in the way that the probe reads it.
pub(super) fn push(probe: Probe, value: Vector) -> f32 {
    let value = probe.pick(value, false);
    if probe.component == Component::Whole { value.length() } else { value.0[0] }
}

fn level(bound: &BoundControl, value: Vector, was_down: bool) -> Level {
    if bound.is_digital {
        return Level::of_button(value.0[0] != 0.0);
    }
    let push = push(bound.probe, value);
    let is_non_zero = !bound.probe.pick(value, bound.has_default_dead_zone).is_zero();
    Level {
        is_down: Threshold::DEFAULT.is_actuated(push, was_down),
        is_non_zero,
        is_at_rest: push < AT_REST || !is_non_zero,
    }
}

impl Engine {
    #[inline(never)]
    pub(super) fn control_changed(&mut self, program: &Program, control: Control, value: Vector, cause: Cause) {
        let mut longest: Option<&BoundControl> = None;
        for &index in program.readers.row(control) {
            let bound = &program.bound[index];
            if bound.is_plain_button && cause == Cause::Player {
                self.plain_button_changed(index, bound, value.0[0] != 0.0);
                continue;
            }
            let before = self.bound[index];
            if before.is_live() && (cause != Cause::Forced || before.is_non_zero()) {
                self.bindings[bound.binding].last_part = bound.part;
            }
            let is_new_match = self.track(program, index, value);
            let status = self.bound[index];
            if status.is_silenced() && !status.is_down() && !self.is_held(program, index, true) {
                self.bound[index].unsilence();
            }
            if status.is_live() {
                self.disturb(program, index, cause);
                if is_new_match && longest.is_none_or(|longest| bound.held.len() > longest.held.len()) {
                    longest = Some(bound);
                }
            }
            if bound.is_watched {
                self.mark_liveness(bound.action, Pass::This);
            }
        }
        if let Some(winner) = longest {
            // A button's shorter bindings have not seen this press yet; an analog control's have seen it coming.
            self.silence_shorter(program, winner, !winner.is_digital);
            if winner.is_shortcut() {
                self.note_shortcut_match();
            }
        }
        for &index in program.holders.row(control) {
            self.condition_changed(program, index, cause);
        }
    }

    /// What `track` and `disturb` come to for the commonest kind of bound control.
    #[inline(always)]
    fn plain_button_changed(&mut self, index: BoundIndex, bound: &BoundControl, is_down: bool) {
        let status = &mut self.bound[index];
        status.set_button(is_down);
        if status.is_live() {
            let binding = &mut self.bindings[bound.binding];
            binding.is_dirty = true;
            binding.last_part = bound.part;
            self.agenda.mark(bound.action, Pass::This);
        }
    }

    /// Keeps a bound control's status true to its control. Says whether its shortcut has just matched.
    pub(super) fn track(&mut self, program: &Program, index: BoundIndex, value: Vector) -> bool {
        let bound = &program.bound[index];
        let mut status = self.bound[index];
        let was_down = status.is_down();
        let level = level(bound, value, was_down);
        let has_left_zero = level.is_non_zero && !status.is_non_zero();
        status.set_level(level);
        if let Some(recency) = bound.recency {
            let shaped =
                program.bindings[bound.binding].chain.shape(self.bound_value(bound, status), &self.world.around, true);
            self.recency.note_control(recency, has_left_zero, shaped, self.world.serial.advance());
        }
        let mut is_new_match = false;
        if bound.condition == Condition::AtPress && level.is_down != was_down {
            is_new_match = level.is_down && self.meets_condition(bound, false);
            status.set_matched(is_new_match);
        }
        self.bound[index] = status;
        is_new_match
    }

    /// The input of a live bound control has changed.
    pub(super) fn disturb(&mut self, program: &Program, index: BoundIndex, cause: Cause) {
        let bound = &program.bound[index];
        if self.bound[index].is_waiting() && !self.is_held(program, index, true) {
            self.bound[index].set_waiting(false);
        }
        match cause {
            Cause::Player => {}
            Cause::FoundHeld
                if program.actions[bound.action].waits_when_held && !program.bindings[bound.binding].is_followed =>
            {
                let is_held = self.is_held(program, index, false);
                self.bound[index].set_waiting(is_held);
            }
            Cause::FoundHeld => self.bindings[bound.binding].is_involuntary = true,
            Cause::Forced => self.interrupt_bound(bound, index),
        }
        self.bindings[bound.binding].is_dirty = true;
        self.agenda.mark(bound.action, Pass::This);
    }

    pub(super) fn interrupt_bound(&mut self, bound: &BoundControl, index: BoundIndex) {
        self.bound[index].interrupt();
        self.mark_liveness(bound.action, Pass::This);
    }

    /// What a bound control gives its binding when nothing stands in the way.
    #[inline(always)]
    pub(super) fn bound_value(&self, bound: &BoundControl, status: BoundStatus) -> Vector {
        if bound.is_digital {
            return Vector::along(bound.direction, status.is_down().into());
        }
        let reported = self.world.devices.read(bound.probe.control).unwrap_or_default();
        let value = bound.probe.pick(reported, bound.has_default_dead_zone);
        if bound.probe.component == Component::Whole { value } else { Vector::along(bound.direction, value.0[0]) }
    }
}
