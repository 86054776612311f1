//! Input scripts: one format for tests, recordings and replays.

mod harness;
mod inputs;
mod parse;
mod playback;
mod record;
mod trace;
mod words;
mod write;

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use harness::Harness;
pub use playback::{Frame, FrameRate, Playback};
pub(crate) use record::Recorder;
pub use trace::Trace;

use crate::diagnostic::{LoadError, read_text};
use crate::engine::Command;
use crate::limits;
use crate::mapping::{LookupError, Mapping};
use crate::time::Nanos;

/// What a player did and when. It displays as the text that it would be read from, and a clone is cheap.
#[derive(Clone)]
pub struct Script {
    mapping: Mapping,
    lines: Arc<[(Nanos, Step)]>,
    end: Nanos,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Do(Command),
    /// A recorded update ended here. It has its length if time was skipped before it.
    Frame(Option<Nanos>),
}

impl Script {
    /// Reads a script. The mapping gives meaning to the names of contexts, actions and custom inputs.
    pub fn parse(text: &str, mapping: &Mapping) -> Result<Self, LoadError> {
        LoadError::check_size("<script>", text.len(), limits::FILE_BYTES)?;
        parse::parse("<script>", text, mapping)
    }

    /// Reads a script from a file.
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

/// Reads a duration as mappings and scripts write it: `300ms`, `0.3s`.
pub fn parse_duration(text: &str) -> Result<Duration, LookupError> {
    crate::time::parse_duration(text).map(Duration::from_nanos).map_err(|error| LookupError(error.into()))
}
