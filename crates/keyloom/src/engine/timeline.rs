//! Walks an update's interval: each command at its time, and each timer at its deadline.

use super::{Command, Engine};
use crate::base::limits;
use crate::base::time::{END_OF_TIME, NEVER, Nanos, seconds};
use crate::program::Program;

impl Engine {
    /// Whether an update would do nothing but move the clock.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        let world = &self.world;
        (world.queue.is_empty() && world.injections.is_empty() && !world.switches.is_stale)
            && (self.active.is_empty() && self.timed.is_empty() && self.continuous.is_empty() && self.dirty.is_empty())
    }

    /// Opens an update of this length, and gives its end.
    #[inline]
    pub fn begin(&mut self, length: Nanos) -> Nanos {
        let world = &mut self.world;
        world.events.clear();
        world.time.length = length;
        world.time.deadlines_left = limits::DEADLINES_PER_UPDATE;
        if length > 0 && length != world.around.delta {
            (world.around.delta, world.around.delta_seconds) = (length, seconds(length) as f32);
        }
        let end = (world.time.horizon + length).min(END_OF_TIME);
        world.time.update = world.time.update.wrapping_add(1);
        if world.time.update == 0 {
            self.restart_update_numbers();
        }
        end
    }

    #[cold]
    fn restart_update_numbers(&mut self) {
        self.world.time.update = 1;
        self.actions.iter_mut().for_each(|slot| slot.seen_in = 0);
        self.action_flows.iter_mut().for_each(|flow| flow.delivered_in = 0);
    }

    #[inline]
    pub fn stop_clock_at(&mut self, end: Nanos) {
        (self.world.time.clock.now, self.world.time.horizon) = (end, end);
    }

    /// What is left over from the update before.
    #[inline]
    pub fn prepare(&mut self, program: &Program, end: Nanos) {
        self.world.queue.admit(end);
        if !self.world.injections.is_empty() {
            self.expire_injections(program);
        }
    }

    /// Applies the commands that are due by `end`, and closes the update.
    #[inline(always)]
    pub fn run(&mut self, program: &Program, end: Nanos) {
        while let Some(command) = self.next_command(program, end) {
            self.apply(program, command);
        }
        self.finish(program, end);
    }

    /// Moves the clock to the next command that is due by `end`, and gives it, to be passed to `apply`.
    #[inline(always)]
    pub fn next_command(&mut self, program: &Program, end: Nanos) -> Option<Command> {
        let &(time, ref command) = self.world.queue.front().filter(|&&(time, _)| time <= end)?;
        // Changes of context at one instant apply together, so an action that is in both contexts never drops out.
        let joins_others = time <= self.now() && command.only_changes_visibility();
        if !joins_others {
            self.advance(program, time);
        }
        self.world.queue.pop().map(|(_, command)| command)
    }

    /// Brings everything up to date as of `time`.
    #[inline]
    pub fn advance(&mut self, program: &Program, time: Nanos) {
        if self.world.switches.is_stale {
            self.refresh_visibility(program);
        }
        if self.next_deadline <= time {
            self.run_timers(program, time);
        }
        self.world.time.clock.now = self.now().max(time);
    }

    fn run_timers(&mut self, program: &Program, until: Nanos) {
        while self.next_deadline <= until {
            // An absurdly long update runs its remaining timers once each, at its end.
            let time = &mut self.world.time;
            time.deadlines_left = time.deadlines_left.saturating_sub(1);
            let now = if time.deadlines_left == 0 { until } else { self.next_deadline }.max(time.clock.now);
            time.clock.now = now;
            self.next_deadline = NEVER;
            let mut walk = self.timed.walk();
            while let Some(rank) = walk.next(&self.timed) {
                let (deadline, action) = (self.actions[rank].deadline, &program.actions[rank]);
                if deadline > now {
                    self.next_deadline = self.next_deadline.min(deadline);
                } else if action.has_custom_gates || !action.cooldowns.is_empty() {
                    self.gates_may_have_changed(program, rank, 0);
                } else {
                    self.dirty.insert(rank);
                }
            }
            self.settle(program);
        }
    }

    /// Closes the update: delivers displacements, moves what is easing, and sends the repeats.
    pub fn finish(&mut self, program: &Program, end: Nanos) {
        self.advance(program, end);
        self.stop_clock_at(end);
        let mut walk = self.continuous.walk();
        while let Some(rank) = walk.next(&self.continuous) {
            self.actions[rank].must_deliver = true;
            self.actions[rank].must_regate |= program.actions[rank].has_custom_gates;
            self.dirty.insert(rank);
        }
        self.settle(program);
        self.send_repeats(program);
    }

    /// Evaluates the dirty actions in order, until this instant has nothing more to say.
    #[inline(never)]
    pub(super) fn settle(&mut self, program: &Program) {
        // Only custom gates that chase one another could use this up. What is left then waits for the next event.
        let mut evaluations_left = 1024 + 64 * program.actions.len();
        while let Some(rank) = self.dirty.pop_first().or_else(|| self.take_deferred()) {
            self.evaluate(program, rank);
            evaluations_left -= 1;
            if evaluations_left == 0 {
                break;
            }
        }
    }

    #[inline]
    fn take_deferred(&mut self) -> Option<usize> {
        let first = self.deferred.pop_first()?;
        while let Some(rank) = self.deferred.pop_first() {
            self.dirty.insert(rank);
        }
        Some(first)
    }
}
