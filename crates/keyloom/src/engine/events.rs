//! Turns changes of state into events.

use super::state::{ActionStatus, Pass, World};
use super::{Engine, Seen};
use crate::base::event::{ActionEvent, ActionState, EventKind, Remark};
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::program::{ActionIndex, ActionPlan, Program};
use crate::trigger::GateTraits;

impl World {
    #[inline(always)]
    fn send(&mut self, action: &ActionPlan, status: &mut ActionStatus, kind: EventKind, remark: Remark, value: Vector) {
        let time = self.time.clock.now;
        let event = ActionEvent {
            time,
            elapsed: status.elapsed(time),
            triggered_for: status.triggered_for(time),
            value,
            action: action.handle,
            kind,
            remark,
            cursor: self.log.cursor,
            moves_before: u16::try_from(self.trail.moves().len()).unwrap_or(u16::MAX),
        };
        self.log.push(&mut status.sent, event);
    }

    /// The action is about to leave Triggered, so this is its last chance to carry a displacement.
    #[inline(never)]
    fn send_unsent_displacement(&mut self, action: &ActionPlan, status: &mut ActionStatus, unsent: Vector) {
        if self.log.seen(&status.sent).contains(Seen::TRIGGERED) {
            self.log.set_triggered_value(&status.sent, self.log.triggered_value(&status.sent) + unsent);
        } else {
            self.send(action, status, EventKind::Triggered, Remark::Repeat, status.value() + unsent);
        }
    }
}

impl Engine {
    /// The table in the manual's "States and events". `state` must differ from the present one.
    #[inline(never)]
    pub(super) fn transition(&mut self, program: &Program, index: ActionIndex, state: ActionState, value: Vector) {
        let action = &program.actions[index];
        let status = &mut self.actions[index];
        let world = &mut self.world;
        let now = world.time.clock.now;
        let before = status.state();
        match before {
            ActionState::None => {
                status.begin_activation(now);
                self.active.insert(index);
                world.send(action, status, EventKind::Started, Remark::None, value);
            }
            ActionState::Triggered => {
                let unsent = self.displacements.take_unsent(action);
                if !unsent.is_zero() {
                    world.send_unsent_displacement(action, status, unsent);
                }
            }
            ActionState::Ongoing => {}
        }
        status.enter(state, now);
        match state {
            ActionState::Triggered => world.send(action, status, EventKind::Triggered, Remark::None, value),
            ActionState::None => {
                let kind = if status.has_triggered() { EventKind::Completed } else { EventKind::Canceled };
                let is_cancelled_out = world.log.follows_like_button(&status.sent, now);
                let remark = if is_cancelled_out { Remark::CancelledOut } else { Remark::None };
                self.active.remove(index);
                world.send(action, status, kind, remark, value);
            }
            ActionState::Ongoing => {}
        }
        if action.dependency.is_some() {
            self.tell_dependents(program, index, before);
        }
    }

    #[inline(never)]
    fn tell_dependents(&mut self, program: &Program, index: ActionIndex, before: ActionState) {
        let action = &program.actions[index];
        let state = self.actions[index].state();
        let has_completed = state == ActionState::None && self.actions[index].has_triggered();
        let has_changed = state == ActionState::Triggered || before == ActionState::Triggered;
        let Some(history) = self.dependencies.history_mut(action) else { return };
        if has_changed {
            history.note_change(state == ActionState::Triggered, self.world.serial.advance());
        }
        if has_completed && action.gate_traits.contains(GateTraits::READS_COMPLETION) {
            history.completed = Some(self.world.time.clock.instants());
            self.gates_may_have_changed(program, index, None);
        }
        if has_changed {
            self.wake_dependents(program, index);
            if action.chord_cycle.is_some() {
                self.mark_liveness(index, Pass::This);
            }
        } else if before == ActionState::Ongoing {
            self.wake_those_that_wait(program, index);
        }
    }

    /// Gives each active action its one event for this update, with its final value.
    #[inline]
    pub(super) fn send_repeats(&mut self, program: &Program) {
        let mut walk = self.active.walk();
        while let Some(index) = walk.next(&self.active) {
            let action = &program.actions[index];
            let status = &mut self.actions[index];
            let value = status.value() + self.displacements.take_unsent(action);
            let is_triggered = status.state() == ActionState::Triggered;
            if self.world.log.seen(&status.sent).is_empty() {
                let kind = if is_triggered { EventKind::Triggered } else { EventKind::Ongoing };
                let remark = if is_triggered { Remark::Repeat } else { Remark::None };
                self.world.send(action, status, kind, remark, value);
            } else if is_triggered {
                self.world.log.set_triggered_value(&status.sent, value);
            }
        }
    }

    /// Puts an action through another machine's transitions, bypassing its bindings and triggers.
    pub fn impose(
        &mut self,
        program: &Program,
        index: ActionIndex,
        states: impl Iterator<Item = (ActionState, Vector)>,
    ) {
        for (state, value) in states {
            if state != self.actions[index].state() {
                self.transition(program, index, state, value);
            }
            self.actions[index].set_value(value, self.world.time.clock.now);
        }
    }

    /// Closes an update that was made of `impose`. Nothing is evaluated, as that would undo it.
    pub fn finish_imposed(&mut self, program: &Program, end: Nanos) {
        self.agenda.clear_instant();
        self.stop_clock_at(end);
        self.send_repeats(program);
    }
}
