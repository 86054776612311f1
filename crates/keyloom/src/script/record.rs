//! Records one input.

use super::journal::Noted;
use super::tape::Position;
use super::{Journal, Line, Script, Tape};
use crate::base::time::Nanos;
use crate::engine::Engine;
use crate::rebind::Setup;

#[derive(Clone)]
pub(crate) struct Recorder {
    pub journal: Journal,
    tape: Tape,
}

/// How far a recording had come when a state was saved.
#[derive(Clone)]
pub(crate) struct Bookmark {
    position: Position,
    noted: Noted,
}

impl Recorder {
    pub fn new(setup: &Setup, engine: &Engine) -> Self {
        let mut tape = Tape::new(engine.now(), setup.mapping());
        Self { journal: open(&mut tape, setup, engine), tape }
    }

    pub fn end_frame(&mut self, end: Nanos, length: Nanos) {
        self.tape.add_frame(own_lines(&mut self.journal), end, length);
    }

    pub fn is_cut(&self) -> bool {
        self.tape.is_cut()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { position: self.tape.position(), noted: self.journal.noted.clone() }
    }

    /// The input has been restored to this state, which had that bookmark.
    pub fn go_back(&mut self, bookmark: Option<&Bookmark>, setup: &Setup, engine: &Engine) {
        if let Some(bookmark) = bookmark.filter(|bookmark| self.tape.go_back(bookmark.position)) {
            self.journal.noted = bookmark.noted.clone();
        } else if engine.now() <= self.tape.start() {
            // All that was recorded has been undone.
            self.tape.start_again(engine.now());
            self.journal = open(&mut self.tape, setup, engine);
        } else {
            // Nothing on the tape leads to this state.
            self.tape.cut();
        }
    }

    pub fn finish(self) -> Script {
        self.tape.finish()
    }
}

/// Starts a journal, and puts its opening lines on the tape.
fn open(tape: &mut Tape, setup: &Setup, engine: &Engine) -> Journal {
    let mut journal = Journal::open(setup, engine);
    journal.assume_mapping(tape.mapping());
    tape.add(own_lines(&mut journal));
    journal
}

fn own_lines(journal: &mut Journal) -> impl Iterator<Item = Line> {
    journal.drain().map(|(time, step)| Line { time, player: None, step })
}
