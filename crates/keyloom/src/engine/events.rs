//! Turns changes of state into events, and answers polling from them.

use super::Engine;
use crate::base::event::{ActionEvent, ActionState, EventKind};
use crate::base::time::Nanos;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::program::Program;

/// Which events an action has sent in an update.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Seen(u8);

impl Seen {
    pub const NOTHING: Self = Self(0);
    /// Stands beside the bit of Triggered, for one that was no repeat.
    const FIRED: u8 = 1 << 7;

    #[inline]
    pub fn has(self, kind: EventKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    #[inline]
    pub fn has_fired(self) -> bool {
        self.0 & Self::FIRED != 0
    }
}

impl Engine {
    #[inline]
    pub fn seen(&self, rank: usize) -> Seen {
        let slot = &self.actions[rank];
        if slot.seen_in == self.world.time.update { slot.seen } else { Seen::NOTHING }
    }

    #[inline(always)]
    fn send(&mut self, program: &Program, rank: usize, kind: EventKind, repeat: bool, value: Vector) {
        let (time, seen) = (self.now(), self.seen(rank));
        let (slot, events) = (&mut self.actions[rank], &mut self.world.events);
        slot.seen_in = self.world.time.update;
        slot.seen = Seen(seen.0 | 1 << kind as u8);
        if kind == EventKind::Triggered {
            slot.firing = events.len() as u32;
            slot.seen.0 |= if repeat { 0 } else { Seen::FIRED };
        }
        let triggered_for = if slot.state == ActionState::Triggered { time - slot.triggered } else { slot.triggered };
        let (elapsed, action) = (time - slot.started_at, program.actions[rank].handle);
        events.push(ActionEvent { time, elapsed, triggered_for, value, action, kind, repeat });
    }

    /// The table in the manual's "States and events". `state` must differ from the present one.
    #[inline(always)]
    pub(super) fn transition(&mut self, program: &Program, rank: usize, state: ActionState, value: Vector) {
        let (now, before) = (self.now(), self.actions[rank].state);
        match before {
            ActionState::None => {
                let slot = &mut self.actions[rank];
                (slot.started_at, slot.triggered, slot.has_triggered) = (now, 0, false);
                self.active.insert(rank);
                self.send(program, rank, EventKind::Started, false, value);
            }
            ActionState::Triggered => {
                self.send_unsent_motion(program, rank);
                self.actions[rank].triggered = now - self.actions[rank].triggered;
            }
            ActionState::Ongoing => {}
        }
        let slot = &mut self.actions[rank];
        slot.state = state;
        match state {
            ActionState::Triggered => {
                (slot.triggered, slot.has_triggered, slot.fired_at) = (now - slot.triggered, true, now);
                self.send(program, rank, EventKind::Triggered, false, value);
            }
            ActionState::None => {
                let kind = if slot.has_triggered { EventKind::Completed } else { EventKind::Canceled };
                self.active.remove(rank);
                self.send(program, rank, kind, false, value);
            }
            ActionState::Ongoing => {}
        }
        if let Some(link) = program.actions[rank].link {
            self.tell_dependents(program, rank, link as usize, before);
        }
    }

    fn tell_dependents(&mut self, program: &Program, rank: usize, link: usize, before: ActionState) {
        let (action, slot) = (&program.actions[rank], self.actions[rank]);
        if slot.state == ActionState::None && slot.has_triggered && !action.cooldowns.is_empty() {
            self.links[link].completed = Some(self.world.time.clock.instants());
            self.gates_may_have_changed(program, rank, 0);
        }
        if slot.state == ActionState::Triggered || before == ActionState::Triggered {
            self.links[link].changed = self.next_serial();
            if slot.state == ActionState::Triggered {
                self.links[link].fired = self.links[link].changed;
            }
            for &dependent in program.dependents.row(rank) {
                self.gates_may_have_changed(program, dependent as usize, rank + 1);
            }
            if action.ring.is_some() {
                self.mark_for_regate(rank);
            }
        }
    }

    #[inline]
    fn take_unsent_motion(&mut self, program: &Program, rank: usize) -> Vector {
        program.actions[rank]
            .flow
            .map_or(Vector::ZERO, |flow| std::mem::take(&mut self.action_flows[flow as usize].unsent))
    }

    /// The action is about to leave Triggered, so this is its last chance to carry a displacement.
    #[inline]
    fn send_unsent_motion(&mut self, program: &Program, rank: usize) {
        let motion = self.take_unsent_motion(program, rank);
        if motion.is_zero() {
        } else if self.seen(rank).has(EventKind::Triggered) {
            self.world.events[self.actions[rank].firing as usize].value += motion;
        } else {
            self.send(program, rank, EventKind::Triggered, true, self.actions[rank].value + motion);
        }
    }

    /// Gives each active action its one event for this update, with its final value.
    #[inline]
    pub(super) fn send_repeats(&mut self, program: &Program) {
        let mut walk = self.active.walk();
        while let Some(rank) = walk.next(&self.active) {
            let value = self.actions[rank].value + self.take_unsent_motion(program, rank);
            match (self.actions[rank].state, self.seen(rank)) {
                (ActionState::Triggered, Seen::NOTHING) => self.send(program, rank, EventKind::Triggered, true, value),
                (ActionState::Triggered, _) => self.world.events[self.actions[rank].firing as usize].value = value,
                (_, Seen::NOTHING) => self.send(program, rank, EventKind::Ongoing, false, value),
                _ => {}
            }
        }
    }

    #[inline]
    pub fn polled_state(&self, rank: usize) -> ActionState {
        if self.seen(rank).has_fired() { ActionState::Triggered } else { self.actions[rank].state }
    }

    /// What polling sees: the value as the update ended, or that of a firing that was over before then.
    #[inline]
    pub fn polled_value(&self, program: &Program, rank: usize) -> Vector {
        let slot = &self.actions[rank];
        let mut value = slot.value;
        if let Some(flow) = program.actions[rank].flow.map(|flow| &self.action_flows[flow as usize]) {
            value += if program.actions[rank].kind == ValueKind::Bool { Vector::ZERO } else { flow.place };
            if flow.delivered_in == self.world.time.update {
                return value + flow.delivered;
            }
        }
        let is_over = slot.state != ActionState::Triggered && self.seen(rank).has_fired();
        if is_over { self.world.events[slot.firing as usize].value } else { value }
    }

    /// Puts an action through another machine's transitions, bypassing its bindings and triggers.
    pub fn impose(&mut self, program: &Program, rank: usize, states: impl Iterator<Item = (ActionState, Vector)>) {
        for (state, value) in states {
            if state != self.actions[rank].state {
                self.transition(program, rank, state, value);
            }
            self.actions[rank].set_value(value, self.world.time.clock.now);
        }
    }

    /// Closes an update that was made of `impose`. Nothing is evaluated, as that would undo it.
    pub fn finish_imposed(&mut self, program: &Program, end: Nanos) {
        self.dirty.clear();
        self.deferred.clear();
        self.stop_clock_at(end);
        self.send_repeats(program);
    }
}
