//! The arguments that name files, and loading what they name.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use keyloom::{FrameRate, Input, LoadError, Mapping, MappingBuilder, Overrides, Playback, Script};

use crate::report::{self, Failure};

/// How a mapping file is loaded.
#[derive(clap::Args)]
pub struct Loading {
    /// A mapping to load first, as a game's own is before a mod's. May be given more than once
    #[arg(long, value_name = "FILE")]
    base: Vec<PathBuf>,
    /// Accept the dotted names of a game's own modifiers, triggers and inputs, with stand-ins for their code
    #[arg(long)]
    assume_registered: bool,
}

impl Loading {
    pub fn try_load(&self, path: &Path) -> Result<Mapping, LoadError> {
        let builder = if self.assume_registered { Mapping::builder().assume_registered() } else { Mapping::builder() };
        self.base.iter().fold(builder, MappingBuilder::file).file(path).build()
    }

    /// Also prints the mapping's warnings.
    pub fn load(&self, path: &Path) -> Result<Mapping, Failure> {
        let mapping = self.try_load(path)?;
        report::diagnostics(mapping.warnings());
        Ok(mapping)
    }
}

/// A script, and all that is needed to play it.
#[derive(clap::Args)]
pub struct Session {
    /// The mapping file
    mapping: PathBuf,
    /// The input script
    script: PathBuf,
    /// Frames a second [default: a recording's own frames, or else 60]
    #[arg(long, value_name = "N")]
    fps: Option<FrameRate>,
    /// A player's saved overrides
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// In a recording of several players, the one to follow [default: 1]
    #[arg(long, value_name = "N")]
    player: Option<NonZeroUsize>,
    #[command(flatten)]
    loading: Loading,
}

impl Session {
    pub fn load(&self) -> Result<(Input, Playback), Failure> {
        let mapping = self.loading.load(&self.mapping)?;
        let script = Script::from_file(&self.script, &mapping)?;
        let mut input = Input::new(&mapping);
        if let Some(path) = &self.overrides {
            report::diagnostics(&input.set_overrides(Overrides::from_file(path)?));
        }
        if script.is_cut() {
            let name = self.script.display();
            let end = script.duration();
            report::warning(&format!("{name} was cut at {end:?}: the run went on, but its recording could not"));
        }
        Ok((input, Playback::new(&script, self.fps).player(self.player_index(&script)?)))
    }

    fn player_index(&self, script: &Script) -> Result<usize, Failure> {
        let name = self.script.display();
        let count = script.player_count();
        match self.player.map(NonZeroUsize::get) {
            Some(number) if number > count => Err(Failure::Usage(format!("{name} has no player {number}"))),
            Some(number) => Ok(number - 1),
            None => {
                if count > 1 {
                    report::warning(&format!("{name} has {count} players, and this is the first; see `--player`"));
                }
                Ok(0)
            }
        }
    }
}
