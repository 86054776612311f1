//! Input scripts: one format for tests, recordings and replays.

mod blocks;
mod inputs;
mod journal;
mod parse;
mod record;
mod seats;
mod stand_ins;
mod step;
mod tape;
mod touch;
mod words;
mod write;

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use journal::Journal;
pub(crate) use record::{Bookmark, Recorder};
pub(crate) use step::{Change, Line, SeatChange, Step};
pub(crate) use tape::Tape;

use crate::base::limits;
use crate::base::time::Nanos;
use crate::mapping::Mapping;
use crate::text::{LoadError, read_text};

/// What a player did and when. It displays as the text that it would be read from, and a clone is cheap.
#[derive(Clone)]
pub struct Script {
    pub(crate) mapping: Mapping,
    /// `mapping` is a reload that was made for this script, with stand-ins of the kinds that its lines need.
    pub(crate) has_stand_ins: bool,
    pub(crate) lines: Arc<[Line]>,
    pub(crate) end: Nanos,
    is_cut: bool,
}

impl Script {
    /// Reads a script. The mapping gives meaning to the names of contexts, actions and custom inputs.
    ///
    /// # Errors
    ///
    /// If a line has a mistake, or the script is beyond a limit. The error gives the place of each mistake.
    pub fn parse(text: &str, mapping: &Mapping) -> Result<Self, LoadError> {
        LoadError::check_size("<script>", text.len(), limits::FILE_BYTES)?;
        parse::parse("<script>", text, mapping)
    }

    /// Reads a script from a file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, and as for [`parse`](Self::parse).
    pub fn from_file(path: impl AsRef<Path>, mapping: &Mapping) -> Result<Self, LoadError> {
        parse::parse(&path.as_ref().to_string_lossy(), &read_text(&path)?, mapping)
    }

    /// When the run ends: at `end`, or else a second after the last line.
    pub fn duration(&self) -> Duration {
        Duration::from_nanos(self.end)
    }

    /// Whether it is a recording that ends before its run did, as it reached a limit. Its text then ends in `end cut`.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// The highest number of a player that it names, or 1 if it names none.
    pub fn player_count(&self) -> usize {
        self.lines.iter().filter_map(|line| line.player).max().map_or(1, |seat| usize::from(seat) + 1)
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").field("lines", &self.lines.len()).field("duration", &self.duration()).finish()
    }
}
