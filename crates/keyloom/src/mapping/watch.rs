//! Reloads a mapping when its files change.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Mapping;
use crate::text::{LoadError, read_text};

/// An editor saves in several steps, so the files must have been left alone this long.
const QUIET: Duration = Duration::from_millis(100);
/// A file that is missing or empty is most likely still being saved, and gets this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// Watches the files of a mapping, and reloads it when they change. Needs the `watch` feature.
///
/// It watches their folders, so it survives editors that replace a file instead of writing to it.
#[derive(Debug)]
pub struct Watcher {
    mapping: Mapping,
    /// The text of each file at the latest reload, good or bad.
    seen: Vec<Option<String>>,
    changed: Arc<Mutex<Option<Instant>>>,
    _folders: RecommendedWatcher,
}

impl Watcher {
    /// Starts watching.
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::InvalidInput`] if the mapping was not loaded from a file. Another kind if one of its files is
    /// gone, or the system refuses to watch a folder.
    pub fn new(mapping: &Mapping) -> io::Result<Self> {
        let mut files = Vec::new();
        for path in mapping.0.recipe.files() {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            // A link can be replaced, and so can the file that it points to.
            files.extend([folder.canonicalize()?.join(path.file_name().unwrap_or_default()), path.canonicalize()?]);
        }
        if files.is_empty() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the mapping was not loaded from a file"));
        }
        let changed = Arc::new(Mutex::new(None));
        let (flag, watched) = (changed.clone(), files.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            let concerns_us = |event: notify::Event| {
                event.need_rescan()
                    || (!event.kind.is_access() && event.paths.iter().any(|path| watched.contains(path)))
            };
            if event.map_or(true, concerns_us) {
                *flag.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
            }
        };
        let mut folders = notify::recommended_watcher(on_event).map_err(io::Error::other)?;
        for folder in files.iter().map(PathBuf::as_path).filter_map(Path::parent) {
            folders.watch(folder, RecursiveMode::NonRecursive).map_err(io::Error::other)?;
        }
        Ok(Self { mapping: mapping.clone(), seen: texts(mapping), changed, _folders: folders })
    }

    /// Call it once a frame. After a change it gives the new mapping, for [`Input::reload`](crate::Input::reload), or
    /// the errors to show while the old one keeps running.
    ///
    /// # Errors
    ///
    /// Those of [`Mapping::reload`]. Watching goes on, so the next save is tried too.
    pub fn poll(&mut self) -> Option<Result<Mapping, LoadError>> {
        let mut changed = self.changed.lock().unwrap_or_else(PoisonError::into_inner);
        let quiet_for = changed.map(|at| at.elapsed()).filter(|&time| time >= QUIET)?;
        let texts = texts(&self.mapping);
        let is_blank = |text: &Option<String>| text.as_ref().is_none_or(|text| text.trim().is_empty());
        if quiet_for < PATIENCE && texts.iter().zip(&self.seen).any(|(now, before)| is_blank(now) && now != before) {
            return None;
        }
        *changed = None;
        drop(changed);
        (std::mem::replace(&mut self.seen, texts) != self.seen).then(|| self.mapping.reload())
    }
}

fn texts(mapping: &Mapping) -> Vec<Option<String>> {
    mapping.0.recipe.files().map(|path| read_text(path).ok()).collect()
}
