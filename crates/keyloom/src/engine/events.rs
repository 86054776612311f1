//! Turns changes of state into events.

use super::state::Pass;
use super::{Engine, Seen};
use crate::base::event::{ActionEvent, ActionState, EventKind, Remark};
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::program::{ActionIndex, Program};
use crate::trigger::GateTraits;

impl Engine {
    #[inline(always)]
    fn send(&mut self, program: &Program, index: ActionIndex, kind: EventKind, remark: Remark, value: Vector) {
        let time = self.now();
        let status = &mut self.actions[index];
        let event = ActionEvent {
            time,
            elapsed: status.elapsed(time),
            triggered_for: status.triggered_for(time),
            value,
            action: program.actions[index].handle,
            kind,
            remark,
            cursor: self.world.log.cursor,
            moves_before: u16::try_from(self.world.trail.moves().len()).unwrap_or(u16::MAX),
        };
        self.world.log.push(&mut status.sent, event);
    }

    /// The table in the manual's "States and events". `state` must differ from the present one.
    #[inline(always)]
    pub(super) fn transition(&mut self, program: &Program, index: ActionIndex, state: ActionState, value: Vector) {
        let now = self.now();
        let before = self.actions[index].state();
        match before {
            ActionState::None => {
                self.actions[index].begin_activation(now);
                self.active.insert(index);
                self.send(program, index, EventKind::Started, Remark::None, value);
            }
            ActionState::Triggered => self.send_unsent_displacement(program, index),
            ActionState::Ongoing => {}
        }
        self.actions[index].enter(state, now);
        match state {
            ActionState::Triggered => self.send(program, index, EventKind::Triggered, Remark::None, value),
            ActionState::None => {
                let kind = if self.actions[index].has_triggered() { EventKind::Completed } else { EventKind::Canceled };
                self.active.remove(index);
                let is_cancelled_out = self.world.log.follows_like_button(&self.actions[index].sent, now);
                self.send(
                    program,
                    index,
                    kind,
                    if is_cancelled_out { Remark::CancelledOut } else { Remark::None },
                    value,
                );
            }
            ActionState::Ongoing => {}
        }
        if program.actions[index].dependency.is_some() {
            self.tell_dependents(program, index, before);
        }
    }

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

    #[inline]
    fn take_unsent_displacement(&mut self, program: &Program, index: ActionIndex) -> Vector {
        self.displacements.of_action(&program.actions[index]).map_or(Vector::ZERO, |own| own.take_unsent())
    }

    /// The action is about to leave Triggered, so this is its last chance to carry a displacement.
    #[inline]
    fn send_unsent_displacement(&mut self, program: &Program, index: ActionIndex) {
        let unsent = self.take_unsent_displacement(program, index);
        if unsent.is_zero() {
            return;
        }
        let status = &self.actions[index];
        let log = &mut self.world.log;
        if log.seen(&status.sent).contains(Seen::TRIGGERED) {
            log.set_triggered_value(&status.sent, log.triggered_value(&status.sent) + unsent);
        } else {
            self.send(program, index, EventKind::Triggered, Remark::Repeat, status.value() + unsent);
        }
    }

    /// Gives each active action its one event for this update, with its final value.
    #[inline]
    pub(super) fn send_repeats(&mut self, program: &Program) {
        let mut walk = self.active.walk();
        while let Some(index) = walk.next(&self.active) {
            let value = self.actions[index].value() + self.take_unsent_displacement(program, index);
            let status = &self.actions[index];
            let is_triggered = status.state() == ActionState::Triggered;
            match (is_triggered, self.seen(index).is_empty()) {
                (true, true) => self.send(program, index, EventKind::Triggered, Remark::Repeat, value),
                (true, false) => self.world.log.set_triggered_value(&status.sent, value),
                (false, true) => self.send(program, index, EventKind::Ongoing, Remark::None, value),
                (false, false) => {}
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
