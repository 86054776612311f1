//! Loads and saves overrides without ever losing a player's file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Overrides;
use crate::base::limits;
use crate::text::{LoadError, read_limited};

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

    /// Writes the file, and its folder if need be. A kill or a full disk on the way leaves the old file whole. Comments
    /// in the old file are not kept.
    ///
    /// # Errors
    ///
    /// It refuses, with [`io::ErrorKind::InvalidData`], to replace a file that it cannot read: that may be a hand edit
    /// with one typo, or come from a newer version of the game. Any other error is the system's, from making the folder
    /// or writing the file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        static NEXT_DRAFT: AtomicU32 = AtomicU32::new(0);
        // Saving through a link keeps the link.
        let path = fs::canonicalize(&path).unwrap_or_else(|_| path.as_ref().to_owned());
        if let Err(error) = Self::from_file_if_exists(&path) {
            let message = format!(
                "`{}` cannot be read, so it was not replaced; mend it or move it away\n\n{error}",
                path.display()
            );
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let draft = path.with_added_extension(format!(
            "{}-{}.tmp",
            std::process::id(),
            NEXT_DRAFT.fetch_add(1, Ordering::Relaxed)
        ));
        let result = self.write_draft(&draft, &path).and_then(|()| fs::rename(&draft, &path));
        if result.is_err() {
            _ = fs::remove_file(&draft);
        }
        result
    }

    fn write_draft(&self, draft: &Path, path: &Path) -> io::Result<()> {
        let mut file = File::create(draft)?;
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(self.to_string().as_bytes())?;
        file.sync_all()
    }
}
