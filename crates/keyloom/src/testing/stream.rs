//! Writes a trace of any length as it is made.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::trace::name_text;
use super::{Playback, Trace};
use crate::input::Input;
use crate::script::Line;

/// How many lines are held before they are written.
const BATCH: usize = 10_000;

impl Playback {
    /// Plays the rest of the script and writes the same text as a [`Trace`] of it, without holding it all in memory.
    ///
    /// A line depends on what comes later: the column of names is as wide as the widest, and a run of repeats is
    /// counted on its first line. So for a long trace, a copy of the input plays ahead until those are known.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    ///
    /// # Panics
    ///
    /// If the input's mapping is unrelated to the script's.
    #[track_caller]
    pub fn write_trace(mut self, input: &mut Input, mut out: impl Write) -> io::Result<()> {
        let mappings = self.script.lines.iter().filter_map(Line::reloaded_mapping).chain([input.mapping()]);
        let names = mappings.flat_map(|mapping| mapping.def().action_names());
        let mut widest = names.map(|name| name_text(name).width()).max().unwrap_or(0);
        let mut trace = Trace::new();
        while self.step(input).is_some() {
            trace.record(input);
            if trace.line_count() >= BATCH {
                self.clone().look_ahead(input.clone(), &mut trace, widest);
                widest = trace.name_width();
                write!(out, "{trace}")?;
                trace.forget_lines();
            }
        }
        write!(out, "{trace}")
    }

    /// Plays on until the trace's lines are final. No name is wider than `widest`.
    fn look_ahead(mut self, mut input: Input, trace: &mut Trace, widest: usize) {
        let mut unfinished = trace.unfinished();
        while (!unfinished.is_empty() || trace.name_width() < widest) && self.step(&mut input).is_some() {
            trace.foresee(&input, &mut unfinished);
        }
    }
}
