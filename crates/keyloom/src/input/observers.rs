//! A capture and a recorder, which look at each command before the engine does.

use crate::base::time::Nanos;
use crate::engine::{Command, Engine};
use crate::program::Program;
use crate::rebind::{Captured, Capturing};
use crate::script::Recorder;

#[derive(Clone, Default)]
pub(super) struct Observers {
    pub capture: Option<Box<Capturing>>,
    pub recorder: Option<Box<Recorder>>,
    /// How the latest capture ended, until the game takes it.
    captured: Option<Captured>,
}

impl Observers {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.recorder.is_none() && self.capture.is_none()
    }

    pub fn begin_capture(&mut self, capture: Capturing) {
        self.capture = Some(Box::new(capture));
        self.captured = None;
    }

    /// Says whether one was under way.
    pub fn end_capture(&mut self, result: Captured) -> bool {
        let was_capturing = self.capture.take().is_some();
        if was_capturing {
            self.captured = Some(result);
        }
        was_capturing
    }

    pub fn take_captured(&mut self) -> Option<Captured> {
        self.captured.take()
    }

    /// As [`Engine::run`], while looking on.
    #[cold]
    pub fn run(&mut self, engine: &mut Engine, program: &Program, end: Nanos) {
        loop {
            let timeout = self.capture.as_ref().map(|capture| capture.deadline).filter(|&deadline| deadline <= end);
            let result = match engine.next_command(program, timeout.unwrap_or(end)) {
                Some(command) => self.apply(engine, program, command),
                None => {
                    let Some(timeout) = timeout else { break };
                    engine.advance(program, timeout);
                    Some(Captured::TimedOut)
                }
            };
            if let Some(result) = result {
                self.end_capture(result);
                self.apply(engine, program, Command::Mute(false));
            }
        }
        engine.finish(program, end);
        if let Some(recorder) = &mut self.recorder {
            recorder.note_frame(end, engine.world.time.length);
        }
    }

    /// Gives the capture's result if this command ends it.
    fn apply(&mut self, engine: &mut Engine, program: &Program, command: Command) -> Option<Captured> {
        if let Some(recorder) = &mut self.recorder {
            recorder.note(engine.now(), command);
        }
        let result = self.capture.as_mut().and_then(|capture| capture.observe(command, engine, &program.def));
        engine.apply(program, command);
        result
    }
}
