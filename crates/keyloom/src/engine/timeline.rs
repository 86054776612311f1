//! Walks an update's interval: each command at its time, and each timer at its deadline.

use super::state::{Pass, Sent};
use super::{Command, Engine};
use crate::base::time::{END_OF_TIME, Nanos};
use crate::program::Program;

impl Engine {
    /// Whether an update would do nothing but move the clock.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        self.world.queue.is_empty()
            && self.world.injections.is_empty()
            && !self.visibility.is_stale()
            && self.active.is_empty()
            && self.agenda.is_empty()
            && self.debounce_deadline().is_none()
    }

    /// Opens an update of this length, and gives its end.
    #[inline]
    pub fn begin(&mut self, length: Nanos) -> Nanos {
        self.world.time.length = length;
        self.world.trail.begin_update(self.now());
        self.world.around.begin_update(length);
        if self.world.log.begin_update() {
            self.forget_update_numbers();
        }
        (self.world.time.horizon + length).min(END_OF_TIME)
    }

    #[cold]
    fn forget_update_numbers(&mut self) {
        for status in self.actions.as_mut_slice() {
            status.sent = Sent::NOTHING;
        }
        self.displacements.forget_update_numbers();
    }

    #[inline]
    pub fn stop_clock_at(&mut self, end: Nanos) {
        self.world.time.clock.now = end;
        self.world.time.horizon = end;
    }

    /// What is left over from the update before.
    #[inline]
    pub fn prepare(&mut self, program: &Program) {
        self.agenda.begin_update();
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
        let &(time, _) = self.world.queue.front().filter(|&&(time, _)| time <= end)?;
        if self.visibility.is_stale() || self.agenda.may_be_due_by(time) {
            self.advance_to_command(program, time);
        }
        self.world.time.clock.now = self.now().max(time);
        self.world.queue.pop().map(|(_, command)| command)
    }

    #[inline(never)]
    fn advance_to_command(&mut self, program: &Program, time: Nanos) {
        let joins = |(_, command): &(Nanos, Command)| command.joins_changes_of_context(&self.world.switches);
        // Changes of context at one instant apply together, so an action that is in both contexts never drops out.
        let joins_others = time <= self.now()
            && (self.world.queue.front().is_some_and(joins) || (self.visibility.is_stale() && self.is_inside_swap()));
        if !joins_others {
            self.advance(program, time);
        }
    }

    /// Whether another change of context follows at this instant, with no input before it.
    #[cold]
    pub(super) fn is_inside_swap(&self) -> bool {
        /// Looking only so far keeps an update linear, whatever is queued.
        const LOOK_AHEAD: usize = 256;
        let queued = self.world.queue.iter().take(LOOK_AHEAD).take_while(|&&(time, _)| time <= self.now());
        // A game may say in every frame what its UI has, and a recording keeps only the changes.
        let mut commands = queued.map(|(_, command)| command);
        let next =
            commands.find(|&&command| command != Command::Ui(self.world.switches.ui) && !command.fits_inside_swap());
        matches!(next, Some(Command::AddContext(..) | Command::RemoveContext(_) | Command::Ui(_)))
    }

    /// Brings everything up to date as of `time`.
    #[inline]
    pub fn advance(&mut self, program: &Program, time: Nanos) {
        if self.visibility.is_stale() {
            self.refresh_visibility(program);
        }
        if self.agenda.may_be_due_by(time) {
            self.run_timers(program, time);
        }
        self.world.time.clock.now = self.now().max(time);
    }

    #[inline(never)]
    fn run_timers(&mut self, program: &Program, until: Nanos) {
        while let Some((stop, mut walk)) = self.agenda.next_stop(until) {
            let now = self.now().max(stop);
            self.world.time.clock.now = now;
            while let Some(action) = self.agenda.next_due(&mut walk, now) {
                let status = &mut self.actions[action];
                status.must_sample |= !status.waits_for_gate;
                if program.actions[action].has_timed_gates() {
                    self.gates_may_have_changed(program, action, None);
                } else {
                    self.agenda.mark(action, Pass::This);
                }
            }
            self.settle(program);
        }
    }

    /// Closes the update: delivers displacements, moves what is easing, and sends the repeats.
    pub fn finish(&mut self, program: &Program, end: Nanos) {
        self.advance(program, end);
        self.stop_clock_at(end);
        self.world.trail.close();
        self.agenda.mark_continuous(|action| {
            let status = &mut self.actions[action];
            status.must_deliver = true;
            status.must_update_liveness |= program.actions[action].has_watching_gates();
        });
        self.settle(program);
        self.send_repeats(program);
    }

    /// Evaluates the marked actions in order, until this instant has nothing more to say.
    #[inline]
    pub(super) fn settle(&mut self, program: &Program) {
        if self.agenda.has_marks() {
            self.evaluate_marked(program);
        }
    }

    #[inline(never)]
    fn evaluate_marked(&mut self, program: &Program) {
        // Only custom gates that chase one another could use this up. What is left then waits for the next event.
        let mut evaluations_left = 1024 + 64 * program.actions.len();
        while let Some(action) = self.agenda.pop() {
            self.evaluate(program, action);
            evaluations_left -= 1;
            if evaluations_left == 0 {
                break;
            }
        }
    }
}
