//! Reloads a mapping when its files change.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};

use super::Mapping;
use crate::base::limits;
use crate::text::{LoadError, read_limited};

/// The least time between two looks at the files.
const INTERVAL: Duration = Duration::from_millis(50);
/// An editor saves in several steps, so the files must have been left alone this long.
const QUIET: Duration = Duration::from_millis(100);
/// A file that is missing or empty is most likely still being saved, and gets this long.
const PATIENCE: Duration = Duration::from_secs(2);
/// A file is read at least this often, since a change can leave its size and time as they were.
const REREAD: Duration = Duration::from_secs(1);

/// Watches the files of a mapping, and reloads it when they change. Needs the `watch` feature.
///
/// It looks at what their paths lead to, and asks the system for no notifications. So it survives whatever replaces
/// a file, a link or a folder on the way, and works on network drives and in containers.
#[derive(Debug)]
pub struct Watcher {
    mapping: Mapping,
    files: Vec<Watched>,
    looked_at: Option<Instant>,
}

#[derive(Debug)]
struct Watched {
    path: PathBuf,
    /// Its text at the latest reload, good or bad. Here and below, `None` is a file that cannot be read.
    loaded: Option<Arc<str>>,
    text: Option<Arc<str>>,
    /// When `text` was first seen.
    changed_at: Instant,
    /// When it was last read, and its size and time then.
    reading: Option<(Instant, Option<Stamp>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp {
    size: u64,
    modified: SystemTime,
}

impl Watcher {
    /// Starts watching. A change since the mapping was loaded counts too.
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::InvalidInput`] if the mapping was not loaded from a file.
    pub fn new(mapping: &Mapping) -> io::Result<Self> {
        let layers = mapping.0.recipe.paths().zip(&mapping.0.texts);
        let files: Vec<_> = layers.filter_map(|(path, text)| Some(Watched::new(path?.to_owned(), text))).collect();
        if files.is_empty() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the mapping was not loaded from a file"));
        }
        Ok(Self { mapping: mapping.clone(), files, looked_at: None })
    }

    /// Call it once a frame. After a change it gives the new mapping, for [`Input::reload`](crate::Input::reload), or
    /// the errors to show while the old one keeps running.
    ///
    /// # Errors
    ///
    /// Those of [`Mapping::reload`]. Watching goes on, so the next save is tried too.
    pub fn poll(&mut self) -> Option<Result<Mapping, LoadError>> {
        if self.looked_at.is_some_and(|at| at.elapsed() < INTERVAL) {
            return None;
        }
        self.looked_at = Some(Instant::now());
        for file in &mut self.files {
            file.look();
        }
        if !self.files.iter().any(Watched::has_changed) || self.files.iter().any(Watched::is_being_saved) {
            return None;
        }
        for file in &mut self.files {
            file.loaded = file.text.clone();
        }
        Some(self.reload())
    }

    /// From the texts that were seen to be quiet, as the files may be changing again by now.
    fn reload(&self) -> Result<Mapping, LoadError> {
        let loaded = &self.mapping.0;
        let mut files = self.files.iter();
        let layers = loaded.recipe.paths().zip(&loaded.texts);
        let texts =
            layers.map(|(path, text)| if path.is_some() { files.next()?.text.clone() } else { Some(text.clone()) });
        match texts.collect() {
            Some(texts) => loaded.recipe.clone().build_from(texts, loaded.family.clone()),
            // Reading again gives the error.
            None => self.mapping.reload(),
        }
    }
}

impl Watched {
    fn new(path: PathBuf, text: &Arc<str>) -> Self {
        Self { path, loaded: Some(text.clone()), text: Some(text.clone()), changed_at: Instant::now(), reading: None }
    }

    fn look(&mut self) {
        let metadata = fs::metadata(&self.path).ok();
        let stamp = metadata.and_then(|file| Some(Stamp { size: file.len(), modified: file.modified().ok()? }));
        let is_known = self.reading.is_some_and(|(at, known)| known == stamp && at.elapsed() < REREAD);
        if is_known && !self.has_changed() {
            return;
        }
        self.reading = Some((Instant::now(), stamp));
        let text = read_limited(&self.path, limits::MAPPING_BYTES).ok();
        if text.as_deref() != self.text.as_deref() {
            self.text = text.map(Arc::from);
            self.changed_at = Instant::now();
        }
    }

    fn has_changed(&self) -> bool {
        self.text != self.loaded
    }

    fn is_being_saved(&self) -> bool {
        if !self.has_changed() {
            return false;
        }
        if self.text.as_ref().is_none_or(|text| text.trim().is_empty()) {
            return self.changed_at.elapsed() < PATIENCE;
        }
        // A program that polls rarely need not look twice at a file that was saved long ago.
        let age = fs::metadata(&self.path).and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
        self.changed_at.elapsed().max(age.unwrap_or_default()) < QUIET
    }
}
