//! One player's input: events go in, time passes, actions come out.

mod control;
mod poll;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use control::{FOV_RANGE, TIME_SCALE_RANGE};

use crate::custom::CustomInputKind;
use crate::device::{CustomInput, DeviceEvent, EventSink};
use crate::engine::{Command, Engine};
use crate::handle::{AnyAction, check_family};
use crate::mapping::Mapping;
use crate::name::lowercase;
use crate::program::{Layout, Program};
use crate::rebind::{Captured, Capturing, Overrides};
use crate::script::Recorder;
use crate::time::{END_OF_TIME, Nanos, nanos};
use crate::vector::Vector;

/// One player's input.
///
/// Hand it [`DeviceEvent`]s, call [`update`](Self::update) with the time that has passed, and then poll it, read its
/// [`events`](Self::events) or dispatch [`Callbacks`](crate::Callbacks). Whatever changes it is queued, in order with
/// the device events, and takes effect in the next update.
///
/// # Panics
///
/// A method that takes a handle panics if the handle comes from an unrelated mapping.
#[derive(Clone)]
pub struct Input {
    pub(crate) mapping: Mapping,
    /// The mapping with this player's overrides and layout. The next update moves `engine` over to it.
    pub(crate) wanted: Arc<Program>,
    /// What `engine` was made for.
    pub(crate) running: Arc<Program>,
    pub(crate) engine: Engine,
    pub(crate) layout: Layout,
    pub(crate) overrides: Overrides,
    /// `wanted` has a binding that the player has only just chosen, and may still be holding.
    pub(crate) has_rebound: bool,
    pub(crate) capture: Option<Box<Capturing>>,
    pub(crate) captured: Option<Captured>,
    pub(crate) recorder: Option<Box<Recorder>>,
}

impl Input {
    /// A player with nothing held, at time zero, with the contexts that the mapping makes active.
    pub fn new(mapping: &Mapping) -> Self {
        let program = mapping.program();
        Self {
            mapping: mapping.clone(),
            wanted: program.clone(),
            running: program.clone(),
            engine: Engine::new(program),
            layout: Layout::US,
            overrides: Overrides::new(),
            has_rebound: false,
            capture: None,
            captured: None,
            recorder: None,
        }
    }

    /// Queues an event for the start of the next update.
    #[inline]
    pub fn handle(&mut self, event: DeviceEvent) {
        self.submit_event(self.horizon(), event);
    }

    /// Queues an event for a time on this input's clock (see [`now`](Self::now)). A time in the past means the start
    /// of the next update, and one beyond that update waits for the update that covers it.
    #[inline]
    pub fn handle_at(&mut self, time: Duration, event: DeviceEvent) {
        self.submit_event(nanos(time).max(self.horizon()), event);
    }

    /// Lets `elapsed` pass, with each queued event and each timer at its exact time. The results replace those of
    /// the update before.
    #[inline]
    pub fn update(&mut self, elapsed: Duration) {
        let end = self.engine.begin(nanos(elapsed));
        if self.engine.is_at_rest() && Arc::ptr_eq(&self.wanted, &self.running) && !self.is_observed() {
            self.engine.stop_clock_at(end);
        } else {
            self.run_until(end);
        }
    }

    #[inline]
    fn is_observed(&self) -> bool {
        self.recorder.is_some() || self.capture.is_some()
    }

    fn run_until(&mut self, end: Nanos) {
        self.switch_program();
        self.engine.prepare(&self.running, end);
        if self.is_observed() {
            return self.run_observed(end);
        }
        let program = &*self.running;
        while let Some(command) = self.engine.next_command(program, end) {
            self.engine.apply(program, command);
        }
        self.engine.finish(program, end);
    }

    /// The same, with a recorder or a capture looking on.
    #[cold]
    fn run_observed(&mut self, end: Nanos) {
        loop {
            let deadline = self.capture.as_ref().map(|capture| capture.deadline).filter(|&deadline| deadline <= end);
            let result = match self.engine.next_command(&self.running, deadline.unwrap_or(end)) {
                Some(command) => self.apply_observed(command),
                None => {
                    let Some(deadline) = deadline else { break };
                    self.engine.advance(&self.running, deadline);
                    Some(Captured::TimedOut)
                }
            };
            if result.is_some() {
                (self.capture, self.captured) = (None, result);
                self.apply_observed(Command::Mute(false));
            }
        }
        self.engine.finish(&self.running, end);
        if let Some(recorder) = &mut self.recorder {
            recorder.note_frame(end, self.engine.world.time.length);
        }
    }

    /// Gives the capture's result if this command ends it.
    fn apply_observed(&mut self, command: Command) -> Option<Captured> {
        if let Some(recorder) = &mut self.recorder {
            recorder.note(self.engine.now(), command);
        }
        let result =
            self.capture.as_mut().and_then(|capture| capture.observe(command, &self.engine, &self.running.def));
        self.engine.apply(&self.running, command);
        result
    }

    #[inline]
    pub(crate) fn switch_program(&mut self) {
        if !Arc::ptr_eq(&self.wanted, &self.running) {
            self.engine.migrate(&self.running, &self.wanted, std::mem::take(&mut self.has_rebound));
            self.running = self.wanted.clone();
        }
    }

    /// Moves the clock forward without an update, for a game that drops time after a stall. Events and timers in
    /// the skipped time still happen, at their own times, in the next update; only `delta_time` leaves it out.
    pub fn skip(&mut self, elapsed: Duration) {
        self.engine.world.time.horizon = (self.horizon() + nanos(elapsed)).min(END_OF_TIME);
    }

    /// The time since this input was made: the sum of all updates and skips.
    pub fn now(&self) -> Duration {
        Duration::from_nanos(self.horizon())
    }

    /// The mapping, as of the latest reload.
    pub fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    /// Switches to a reload of the mapping in the next update. Bindings that have changed are ended by force; all
    /// else carries on, with its timers. The player's overrides apply to the new mapping too.
    ///
    /// # Panics
    ///
    /// If `mapping` does not come from [`Mapping::reload`] or one of its kin, as handles would not fit it.
    #[track_caller]
    pub fn reload(&mut self, mapping: &Mapping) {
        check_family(mapping.family(), self.mapping.family());
        self.mapping = mapping.clone();
        self.recompile();
    }

    pub(crate) fn recompile(&mut self) {
        let shared = self.mapping.program();
        self.wanted = if !self.overrides.is_empty() {
            Arc::new(Program::compile(Arc::new(self.overrides.applied_to(&shared.def)), shared.family, &self.layout))
        } else if self.layout.moves_any(&shared.characters, &Layout::US) {
            Arc::new(Program::compile(shared.def.clone(), shared.family, &self.layout))
        } else {
            shared.clone()
        };
        self.has_rebound &= !Arc::ptr_eq(&self.wanted, &self.running);
    }

    #[inline]
    pub(crate) fn horizon(&self) -> Nanos {
        self.engine.world.time.horizon
    }

    #[inline]
    pub(crate) fn submit(&mut self, command: Command) {
        self.engine.world.queue.push(self.horizon(), command);
    }

    #[inline]
    fn submit_event(&mut self, time: Nanos, event: DeviceEvent) {
        if let DeviceEvent::Press(_) | DeviceEvent::Release(_) = event {
            self.engine.world.queue.push(time, Command::Device(event));
        } else if let Some(command) = self.command_for(event) {
            self.engine.world.queue.push(time, command);
        }
    }

    /// The one place where numbers from devices are checked.
    #[inline(always)]
    pub(crate) fn command_for(&mut self, event: DeviceEvent) -> Option<Command> {
        let pair = |pair: [f32; 2]| Vector::finite([pair[0], pair[1], 0.0]).map(|Vector([x, y, _])| [x, y]);
        Some(Command::Device(match event {
            DeviceEvent::MouseMotion(by) => DeviceEvent::MouseMotion(pair(by)?),
            DeviceEvent::Scroll(by) => DeviceEvent::Scroll(pair(by)?),
            DeviceEvent::MousePosition(at) => DeviceEvent::MousePosition(pair(at)?),
            DeviceEvent::Stick(pad, stick, at) => DeviceEvent::Stick(pad, stick, pair(at)?),
            DeviceEvent::Axis(pad, axis, at) => DeviceEvent::Axis(pad, axis, pair([at, 0.0])?[0]),
            DeviceEvent::Custom(input, value) => return self.custom_command(input, Vector::finite(value)?),
            DeviceEvent::KeyLabel(key, label) if !self.learn_label(key, lowercase(label)) => return None,
            other => other,
        }))
    }

    fn custom_command(&self, input: CustomInput, value: Vector) -> Option<Command> {
        check_family(input.family, self.mapping.family());
        Some(match self.mapping.def().inputs.iter().find(|known| known.id == input.id)?.kind {
            CustomInputKind::Button => Command::Device(DeviceEvent::Custom(input, Vector::x(value.0[0]).0)),
            CustomInputKind::Vector => Command::Device(DeviceEvent::Custom(input, value.0)),
            CustomInputKind::Displacement => Command::MoveCustom(input.id, value),
        })
    }

    /// Says whether the label is news.
    fn learn_label(&mut self, key: crate::Key, label: char) -> bool {
        if !self.layout.would_learn(key, label) {
            return false;
        }
        let before = self.layout.clone();
        self.layout.learn(key, label);
        if self.layout.moves_any(&self.wanted.characters, &before) {
            self.recompile();
        }
        true
    }

    /// An action's rank, unless the mapping that is running lacks it.
    #[inline]
    #[track_caller]
    pub(crate) fn rank(&self, action: AnyAction) -> Option<usize> {
        check_family(action.family, self.running.family);
        self.running.rank(action.id)
    }
}

impl EventSink for Input {
    fn handle(&mut self, event: DeviceEvent) {
        Input::handle(self, event);
    }

    fn handle_at(&mut self, time: Duration, event: DeviceEvent) {
        Input::handle_at(self, time, event);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let contexts: Vec<_> =
            self.contexts().into_iter().map(|(context, _)| self.mapping.context_name(context)).collect();
        f.debug_struct("Input").field("now", &self.now()).field("contexts", &contexts).finish_non_exhaustive()
    }
}
