//! What a replay needs besides the input. A recording keeps it in a comment, so that it stays an ordinary script.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::{Options, PawnChoice};
use crate::notices::say;

const PREFIX: &str = "# Recorded with ";
/// All that a recording from before there was a setup says of its overrides.
const OVERRIDES_NOTE: &str = "# Replay this with --overrides";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pawn: Option<PawnChoice>,
    /// By option. One in the recording's folder is relative to that, so that they can be moved together.
    files: BTreeMap<String, PathBuf>,
    /// By option, of what was loaded, whether from a file or from the program.
    checksums: BTreeMap<String, u32>,
}

impl Setup {
    /// `loaded` has the text of what each option stands for.
    pub fn new(options: &Options, loaded: &[(&str, String)]) -> Self {
        let mut setup = Self { pawn: Some(options.pawn.unwrap_or_default()), ..Self::default() };
        for (option, text) in loaded {
            setup.add_checksum(option, text);
        }
        for (option, file) in
            [("mapping", &options.mapping), ("settings", &options.settings), ("level", &options.level)]
        {
            if let (Some(file), Some(recording)) = (file, &options.record) {
                setup.add_file(option, file, recording);
            }
        }
        setup
    }

    /// Leaves an option out of the comparison.
    pub fn forget(&mut self, option: &str) {
        self.checksums.remove(option);
    }

    fn add_file(&mut self, option: &str, file: &Path, recording: &Path) {
        let whole = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let file = whole(file);
        let recording = whole(recording);
        let relative = recording.parent().and_then(|folder| file.strip_prefix(folder).ok());
        self.files.insert(option.to_owned(), relative.unwrap_or(&file).to_string_lossy().as_ref().into());
    }

    /// FNV-1a, which unlike the standard hasher is the same in every build.
    fn add_checksum(&mut self, option: &str, text: &str) {
        let sum = text.bytes().fold(0x811c_9dc5_u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        self.checksums.insert(option.to_owned(), sum);
    }

    pub fn to_comment(&self) -> anyhow::Result<String> {
        Ok(format!("{PREFIX}{}", serde_json::to_string(self)?))
    }

    /// Says where this run is not set up as the recorded one was.
    pub fn report_differences(&self, recorded: &Self) {
        if let Some(pawn) = recorded.pawn.filter(|_| recorded.pawn != self.pawn) {
            return say(format_args!("note: this was recorded with --pawn {pawn}, so the replay will differ"));
        }
        for (option, checksum) in &recorded.checksums {
            if self.checksums.get(option).is_some_and(|own| own != checksum) {
                say(format_args!(
                    "note: this was recorded with other contents for --{option}, so the replay may differ"
                ));
            }
        }
    }

    fn read(recording: &Path) -> Option<Self> {
        let text = keyloom::read_text(recording).ok()?;
        let comments = || text.lines().take_while(|line| line.starts_with('#'));
        if let Some(json) = comments().find_map(|line| line.strip_prefix(PREFIX)) {
            return serde_json::from_str(json).ok();
        }
        let mut setup = Self::default();
        if comments().any(|line| line.starts_with(OVERRIDES_NOTE)) {
            setup.add_file("overrides", &overrides_beside(recording), recording);
        }
        Some(setup)
    }
}

pub fn overrides_beside(recording: &Path) -> PathBuf {
    recording.with_added_extension("overrides.toml")
}

/// If the script is a recording, takes from it the options that were left out, and returns its setup.
pub fn complete_options(options: &mut Options) -> Option<Setup> {
    let script = options.script.clone()?;
    let setup = Setup::read(&script)?;
    options.pawn = options.pawn.or(setup.pawn);
    let is_same_pawn = setup.pawn.is_none() || options.pawn == setup.pawn;
    let Options { mapping, settings, level, overrides, .. } = options;
    for (option, chosen, applies) in [
        ("mapping", mapping, is_same_pawn),
        ("settings", settings, is_same_pawn),
        ("level", level, true),
        ("overrides", overrides, true),
    ] {
        let Some(file) = setup.files.get(option).filter(|_| applies && chosen.is_none()) else { continue };
        let file = script.parent().unwrap_or(Path::new("")).join(file);
        if file.is_file() {
            say(format_args!("Using --{option} {}, as recorded.", file.display()));
            *chosen = Some(file);
        } else {
            say(format_args!("note: this was recorded with --{option} {}, which is not there", file.display()));
        }
    }
    Some(setup)
}
