//! Holds the core to the layout in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The lowest first. A folder may import only from earlier rows.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["text"],
    &["device", "modifier", "trigger"],
    &["definition"],
    &["program"],
    &["engine", "mapping"],
    &["rebind", "explain"],
    &["script"],
    &["input"],
    &["players"],
    &["testing", "internal"],
];

fn layer(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|folders| folders.contains(&folder))
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each line of code outside `lib.rs`, with its file's path under `src`.
fn lines() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut lines = Vec::new();
    for file in files_under(&root).iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
        let path = file.strip_prefix(&root).unwrap();
        let text = fs::read_to_string(file).unwrap();
        let code = text.lines().filter(|line| path != "lib.rs" && !line.trim_start().starts_with("//"));
        lines.extend(code.map(|line| (path.to_owned(), line.to_owned())));
    }
    assert!(lines.len() > 1000, "the sources were not found");
    lines
}

fn folder_of(path: &Path) -> &str {
    path.iter().next().unwrap().to_str().unwrap()
}

/// What is wrong with one line of the file at `path`.
fn fault(path: &Path, line: &str) -> Option<String> {
    let folder = folder_of(path);
    let Some(own_layer) = layer(folder) else { return Some(format!("`{folder}` is in no layer")) };
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let is_in_test_module = line.starts_with(' ');
    if line.contains(&"super::".repeat(depth + usize::from(is_in_test_module))) {
        return Some("`super` leaves the folder; write `crate::`".to_owned());
    }
    let named = line.split("crate::").skip(1).map(|rest| rest.split([':', ';']).next().unwrap());
    let mut upward = named.filter(|&other| other != folder && layer(other).is_none_or(|layer| layer >= own_layer));
    upward.next().map(|other| format!("`{other}` is not a folder below `{folder}`"))
}

#[test]
fn each_folder_imports_only_from_below() {
    let describe = |(path, line): &(PathBuf, String)| Some(format!("{}: {}", path.display(), fault(path, line)?));
    assert_eq!(lines().iter().filter_map(describe).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_check_finds_each_way_upward() {
    let faults = |path: &str, line| fault(Path::new(path), line).is_some();
    assert!(!faults("engine/mod.rs", "use crate::program::Program;"));
    assert!(!faults("definition/load/mod.rs", "use super::Definition;"));
    assert!(faults("program/mod.rs", "use crate::engine::Engine;"));
    assert!(faults("engine/queue.rs", "use crate::mapping::Mapping;"));
    assert!(faults("engine/queue.rs", "use crate::Input;"));
    assert!(faults("engine/queue.rs", "use crate::{base::time, input::Input};"));
    assert!(faults("engine/queue.rs", "use super::super::input::Input;"));
    assert!(faults("engine/mod.rs", "use super::input::Input;"));
    assert!(faults("stray.rs", ""));
}

#[test]
fn every_impl_of_input_is_in_one_folder() {
    let is_impl = |line: &str| line.starts_with("impl") && line.ends_with(" Input {");
    let files: Vec<_> = lines().into_iter().filter(|(_, line)| is_impl(line)).map(|(path, _)| path).collect();
    assert!(!files.is_empty());
    assert!(files.iter().all(|path| folder_of(path) == "input"), "{files:?}");
}
