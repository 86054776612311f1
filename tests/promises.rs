//! Checks that nothing public has been left out of the compatibility promise.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

/// A crate's hidden items, and what shows that another crate's source uses them.
const HIDDEN_ITEMS: [(&str, &[&str]); 3] = [
    ("keyloom", &["keyloom::internal"]),
    ("keyloom-macros", &["bevy_mapping"]),
    ("keyloom-motion", &["keyloom_motion::binding", "keyloom_motion::settings!", "Timeline", "Carry"]),
];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of each file under this folder that has this extension.
fn texts(folder: &Path, extension: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(texts(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|word| !word.is_empty())
}

/// The names in the path that a line of a listing declares: `Input` and `update` for `pub fn Input::update(..)`.
fn declared_names(line: &str) -> Vec<&str> {
    const KEYWORDS: [&str; 10] = ["const", "enum", "fn", "macro", "mod", "proc", "struct", "trait", "type", "use"];
    let Some(item) = line.trim_start_matches("#[non_exhaustive] ").strip_prefix("pub ") else { return Vec::new() };
    // An associated type comes with its trait, and is rarely named.
    if item.starts_with("type ") && item.split(" = ").next().is_some_and(|path| path.contains("::")) {
        return Vec::new();
    }
    let path_end = ["(", ": ", " {", " = "].iter().filter_map(|mark| item.find(mark)).min().unwrap_or(item.len());
    let name = |segment| words(segment).find(|word| !KEYWORDS.contains(word));
    item[..path_end].split("::").filter_map(name).collect()
}

#[test]
fn a_lines_names_are_its_type_and_its_member() {
    assert_eq!(declared_names("pub const fn Action<'a, T>::get<U: Copy>(self) -> a::B"), ["Action", "get"]);
    assert_eq!(declared_names("#[non_exhaustive] pub struct Row"), ["Row"]);
    assert_eq!(declared_names("pub Pose::yaw: f32"), ["Pose", "yaw"]);
    assert!(declared_names("impl Clone for Row").is_empty());
}

#[test]
fn every_listed_name_is_in_a_compatibility_test() {
    let sources = texts(&in_repository("tests/compatibility"), "rs");
    let files: Vec<HashSet<&str>> = sources.iter().map(|source| words(source).collect()).collect();
    let is_used = |names: &[&str]| files.iter().any(|file| names.iter().all(|name| file.contains(name)));

    let listings = texts(&in_repository("api"), "txt").concat();
    assert!(listings.contains("pub struct Input\n") || listings.contains("pub struct Input\r\n"));
    let unused = Vec::from_iter(listings.lines().filter(|line| !is_used(&declared_names(line))));
    assert!(unused.is_empty(), "use these in a new file of tests/compatibility:\n{}", unused.join("\n"));
}

#[test]
fn a_published_crate_that_uses_hidden_items_pins_their_crate() {
    let mut pins = 0;
    for entry in fs::read_dir(in_repository("crates")).unwrap() {
        let folder = entry.unwrap().path();
        let manifest: Table = fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap();
        if manifest["package"].get("publish") == Some(&Value::Boolean(false)) {
            continue;
        }
        let source = texts(&folder.join("src"), "rs").concat();
        for (owner, signs) in HIDDEN_ITEMS {
            let Some(dependency) = manifest["dependencies"].get(owner) else { continue };
            if signs.iter().any(|sign| source.contains(sign)) {
                let version = dependency.get("version").and_then(Value::as_str).unwrap_or_default();
                assert!(version.starts_with('='), "{} must pin {owner} with `=`", folder.display());
                pins += 1;
            }
        }
    }
    assert!(pins > 0);
}
