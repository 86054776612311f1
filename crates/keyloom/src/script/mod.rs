//! Input scripts: one format for tests, recordings and replays.

mod inputs;
mod parse;
mod record;
mod words;
mod write;

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use record::Recorder;

use crate::base::limits;
use crate::base::time::Nanos;
use crate::engine::Command;
use crate::mapping::Mapping;
use crate::text::{LoadError, read_text};

/// What a player did and when. It displays as the text that it would be read from, and a clone is cheap.
#[derive(Clone)]
pub struct Script {
    pub(crate) mapping: Mapping,
    pub(crate) lines: Arc<[(Nanos, Step)]>,
    pub(crate) end: Nanos,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Do(Command),
    /// A recorded update ended here. It has its length if time was skipped before it.
    Frame(Option<Nanos>),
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
}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").field("lines", &self.lines.len()).field("duration", &self.duration()).finish()
    }
}
