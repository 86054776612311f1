//! Loads and saves overrides without ever losing a player's entries.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Overrides;
use super::draft::Draft;
use crate::base::limits;
use crate::text::{LoadError, read_limited};

/// What this process last saved to each file from overrides that were no player's. Those have no past of their own,
/// so without this a program that makes them anew for each save would take its last save for somebody else's.
static SAVED_BY_PROGRAM: Mutex<BTreeMap<PathBuf, Overrides>> = Mutex::new(BTreeMap::new());

impl Overrides {
    /// Reads an overrides file.
    ///
    /// # Errors
    ///
    /// If the file is missing or cannot be read, and as for [`from_toml`](Self::from_toml).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        Self::read(&path.to_string_lossy(), &read_limited(path, limits::MAPPING_BYTES)?).map(|(overrides, _)| overrides)
    }

    /// Like [`from_file`](Self::from_file), but a player who has no file yet has no differences.
    ///
    /// # Errors
    ///
    /// If the file is there but cannot be read, and as for [`from_toml`](Self::from_toml).
    pub fn from_file_if_exists(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        if matches!(path.as_ref().try_exists(), Ok(false)) { Ok(Self::new()) } else { Self::from_file(path) }
    }

    /// Writes the file, and its folder if need be. A kill or a full disk on the way leaves the old file whole, and a
    /// link stays a link. Comments in the old file are not kept.
    ///
    /// The old file may have entries that this player never had, from a hand edit or another copy of the game. It is
    /// then kept beside the new one, as `NAME.1.bak`, `NAME.2.bak` and so on.
    ///
    /// # Errors
    ///
    /// It refuses to replace a file that is read-only, with [`ErrorKind::PermissionDenied`], or that it cannot read,
    /// with [`ErrorKind::InvalidData`]: that may be a hand edit with one typo, or come from a newer version of the game.
    /// Any other error is the system's, from making the folder or writing the file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        self.check_limits().map_err(|reason| io::Error::new(ErrorKind::FileTooLarge, reason))?;
        let mut draft = Draft::open(path.as_ref())?;
        let path = draft.target().to_owned();
        draft.write(&self.to_string())?;
        let old = Self::from_file_if_exists(&path).map_err(|error| unreadable(&path, &error))?;
        let mut saved_by_program = SAVED_BY_PROGRAM.lock().unwrap_or_else(PoisonError::into_inner);
        let is_own_save = !self.belongs_to_player() && saved_by_program.remove(&path).is_some_and(|own| own == old);
        if !is_own_save && !self.has_had_all_of(&old) {
            draft.back_up_target()?;
        }
        draft.publish()?;
        if !self.belongs_to_player() {
            saved_by_program.insert(path, self.clone());
        }
        Ok(())
    }
}

fn unreadable(path: &Path, error: &LoadError) -> io::Error {
    let message =
        format!("`{}` cannot be read, so it was not replaced; mend it or move it away\n\n{error}", path.display());
    io::Error::new(ErrorKind::InvalidData, message)
}
