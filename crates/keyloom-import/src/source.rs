//! Finds out what a path holds, and hands it to that format's reader.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::draft::Draft;
use crate::error::{Fault, ImportError};
use crate::unreal::{assets, ini};
use crate::{godot, limits, unity};

const FORMATS: &str =
    "Unreal's Enhanced Input assets or DefaultInput.ini, Unity's .inputactions or Godot's project.godot";
/// What the editors generate: cooked copies, autosaves and other people's packages.
const GENERATED_FOLDERS: [&str; 6] =
    ["Saved", "Intermediate", "DerivedDataCache", "__ExternalActors__", "__ExternalObjects__", "PackageCache"];

pub fn read(path: &Path) -> Result<Draft, ImportError> {
    let metadata = fs::metadata(path).map_err(|error| Fault::unreadable(error).in_file(path))?;
    if metadata.is_dir() {
        return read_folder(path);
    }
    // A pipe can be read only once, so it is taken for text.
    if metadata.is_file() && is_asset(path) {
        let no_input = || Fault::new("this asset is neither an Input Mapping Context nor an Input Action");
        return assets::translate(path, &[path.to_owned()])?.ok_or_else(|| no_input().in_file(path));
    }
    read_text(path).and_then(|text| translate_text(&text, &file_name(path))).map_err(|fault| fault.in_file(path))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn is_asset(path: &Path) -> bool {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == assets::MAGIC
}

pub fn read_text(path: &Path) -> Result<String, Fault> {
    let size = fs::metadata(path).map_err(Fault::unreadable)?.len();
    limits::check_bytes(usize::try_from(size).unwrap_or(usize::MAX), limits::TEXT_BYTES, "the file")?;
    let text = keyloom::read_text(path).map_err(|refusal| match refusal.diagnostics().first() {
        Some(first) => Fault::new(first.message()).at_line(first.line(), first.column()),
        None => Fault::new("cannot read it"),
    })?;
    limits::check_bytes(text.len(), limits::TEXT_BYTES, "the text")?;
    Ok(text)
}

/// Git leaves this in place of a large file that has not been fetched.
pub fn refuse_lfs_pointer(start: &[u8]) -> Result<(), Fault> {
    if start.starts_with(b"version https://git-lfs") {
        return Err(Fault::new("this is a Git LFS pointer, not the file itself; run `git lfs pull`"));
    }
    Ok(())
}

fn translate_text(text: &str, file_name: &str) -> Result<Draft, Fault> {
    refuse_lfs_pointer(text.as_bytes())?;
    if let Some(index) = text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        return Err(Fault::new("the file has an unresolved merge conflict").at_line(index + 1, 1));
    }
    if text.trim().is_empty() {
        Err(Fault::new("the file is empty"))
    } else if text.trim_start().starts_with('{') {
        unity::translate(text, file_name)
    } else if godot::recognizes(text) {
        godot::translate(text, file_name)
    } else if ini::recognizes(text) {
        ini::translate(text, file_name)
    } else if text.starts_with("%YAML") && text.contains("InputManager:") {
        Err(Fault::new("this is Unity's old Input Manager; only the Input System's .inputactions can be imported"))
    } else {
        Err(Fault::new(format!("unknown format; expected {FORMATS}")))
    }
}

/// A folder with no Enhanced Input assets stands for the one input file in it.
fn read_folder(folder: &Path) -> Result<Draft, ImportError> {
    let (asset_files, text_files): (Vec<_>, Vec<_>) =
        input_files(folder)?.into_iter().partition(|path| has_extension(path, "uasset"));
    if let Some(draft) = assets::translate(folder, &asset_files)? {
        return Ok(draft);
    }
    let cause = match &text_files[..] {
        [only] => return read(only),
        [] => format!("found nothing to import in this folder; expected {FORMATS}"),
        [first, second, ..] => format!(
            "this folder has {} input files, such as {} and {}; name one",
            text_files.len(),
            first.display(),
            second.display()
        ),
    };
    Err(Fault::new(cause).in_file(folder))
}

/// In the order of their names, so that the result is the same on every system.
fn input_files(folder: &Path) -> Result<Vec<PathBuf>, ImportError> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || GENERATED_FOLDERS.contains(&&*name))
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for (index, entry) in walk.into_iter().filter_entry(is_searched).enumerate() {
        limits::check_count(index + 1, limits::FOLDER_ENTRIES, "files in a folder")
            .map_err(|fault| fault.in_file(folder))?;
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_input_file(entry.path()) => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                // A link that loops or leads nowhere hides nothing, unless it is named as an input file.
                let is_stray_link = error.depth() > 0 && path.is_symlink() && !is_input_file(path);
                if let Some(cause) = error.io_error().filter(|_| !is_stray_link) {
                    return Err(Fault::unreadable(cause).in_file(path));
                }
            }
        }
    }
    Ok(files)
}

fn is_input_file(path: &Path) -> bool {
    let has_name = |name: &str| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name));
    has_extension(path, "uasset")
        || has_extension(path, "inputactions")
        || has_name("project.godot")
        || has_name("DefaultInput.ini")
}
