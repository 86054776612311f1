//! The pawns' settings, and the files that they come from.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use keyloom::LoadError;
use keyloom_character::CharacterSettings;
use keyloom_drone::DroneSettings;

use crate::data_file;
use crate::pawn::Pawn;
use crate::shipped::Shipped;

/// An editor saves in several steps, so a change counts only when two looks, this far apart, agree.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A file that is missing or empty is most likely still being saved, and gets this many looks.
const LOOKS_WHEN_BLANK: u8 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PawnSettings {
    pub drone: DroneSettings,
    pub character: CharacterSettings,
}

impl PawnSettings {
    /// `chosen` replaces the first pawn's shipped file. Also returns the files to watch, that pawn's first.
    pub fn load(first: Pawn, chosen: Option<&Path>, shipped: Shipped) -> anyhow::Result<(Self, Vec<SettingsFile>)> {
        let mut settings = Self::default();
        let mut files = Vec::new();
        for pawn in [first, first.other()] {
            let chosen = chosen.filter(|_| pawn == first).map(Path::to_owned);
            if let Some(path) = chosen.or_else(|| shipped.settings(pawn)) {
                let text = keyloom::read_text(&path);
                let file = SettingsFile { pawn, path, text, looked_at: Instant::now(), looks_left: 0 };
                settings = file.apply_to(settings)?;
                files.push(file);
            } else {
                settings = settings.with_text(pawn, "the bundled settings", bundled(pawn))?;
            }
        }
        Ok((settings, files))
    }

    fn with_text(self, pawn: Pawn, name: &str, text: &str) -> anyhow::Result<Self> {
        Ok(match pawn {
            Pawn::Drone => Self { drone: data_file::parse(name, text)?, ..self },
            Pawn::Character => Self { character: data_file::parse(name, text)?, ..self },
        })
    }
}

fn bundled(pawn: Pawn) -> &'static str {
    match pawn {
        Pawn::Drone => include_str!("../assets/drone-settings.toml"),
        Pawn::Character => include_str!("../assets/character-settings.toml"),
    }
}

/// It is watched by reading it, which works however it is replaced, and on any file system.
pub struct SettingsFile {
    pub pawn: Pawn,
    pub path: PathBuf,
    /// At the latest look.
    text: Result<String, LoadError>,
    looked_at: Instant,
    /// How many more looks must agree before a change counts.
    looks_left: u8,
}

impl SettingsFile {
    /// Call it once a frame. Returns true once for each time that the file is saved with new text.
    pub fn poll(&mut self) -> bool {
        if self.looked_at.elapsed() < LOOK_EVERY {
            return false;
        }
        self.looked_at = Instant::now();
        let text = keyloom::read_text(&self.path);
        if text != self.text {
            let has_text = text.as_ref().is_ok_and(|text| !text.trim().is_empty());
            self.looks_left = if has_text { 1 } else { LOOKS_WHEN_BLANK };
            self.text = text;
            return false;
        }
        let has_settled = self.looks_left == 1;
        self.looks_left = self.looks_left.saturating_sub(1);
        has_settled
    }

    /// Those settings, with this file's in place of its pawn's.
    pub fn apply_to(&self, settings: PawnSettings) -> anyhow::Result<PawnSettings> {
        settings.with_text(self.pawn, &self.path.display().to_string(), &self.text.clone()?)
    }
}
