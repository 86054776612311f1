//! Holds the public API of the workspace in the current folder to the listings in its `api/`.

mod listing;
mod render;
mod rustdoc;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::listing::Listing;

const FOLDER: &str = "api";

const ON_ADDITION: &str = "The public API has grown, and what is released stays for good. \
    If each `+` line is meant, run `scripts/check-api --update` and commit `api/`.";
const ON_REMOVAL: &str = "Each `-` line is gone or has changed, which breaks programs that use it: put it back. \
    If it was never released, delete it from its file by hand (from a list of traits, only that trait).";

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Check,
    Update,
}

fn main() -> Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mode = match arguments.as_slice() {
        [] => Mode::Check,
        [flag] if flag == "--update" => Mode::Update,
        _ => bail!("usage: scripts/check-api [--update]"),
    };

    let mut present = list_libraries()?;
    let committed = read_listings()?;
    // A crate that is gone has lost every line.
    for package in committed.keys() {
        present.entry(package.clone()).or_default();
    }

    let nothing = Listing::default();
    let mut has_removal = false;
    let mut has_unlisted_addition = false;
    for (package, listing) in &present {
        let path = Path::new(FOLDER).join(format!("{package}.txt"));
        let changes = listing.changes_since(committed.get(package).unwrap_or(&nothing));
        if changes.is_empty() {
            continue;
        }
        println!("{}\n{changes}", path.display());
        if !changes.removed.is_empty() {
            has_removal = true;
        } else if mode == Mode::Update {
            fs::create_dir_all(FOLDER)?;
            fs::write(&path, listing.to_string()).with_context(|| format!("cannot write {}", path.display()))?;
        } else {
            has_unlisted_addition = true;
        }
    }

    if has_removal {
        eprintln!("error: {ON_REMOVAL}");
    }
    if has_unlisted_addition {
        eprintln!("error: {ON_ADDITION}");
    }
    Ok(if has_removal || has_unlisted_addition { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The listings of the code as it is, by package.
fn list_libraries() -> Result<BTreeMap<String, Listing>> {
    let mut listings = BTreeMap::new();
    for library in rustdoc::document_libraries()? {
        let items = render::lines(&library.json).with_context(|| format!("cannot list {}", library.package))?;
        listings.insert(library.package, library.features.into_iter().chain(items).collect::<Listing>());
    }
    // Rustdoc shows a crate's impls of a trait that another crate marks `#[doc(hidden)]`.
    let is_hidden = |path: &str| {
        let Some((krate, name)) = path.split_once("::") else { return false };
        listings.get(&krate.replace('_', "-")).is_some_and(|owner| !owner.has_trait(name))
    };
    Ok(listings.iter().map(|(package, listing)| (package.clone(), listing.without_impls_of(is_hidden))).collect())
}

/// The committed listings, by package.
fn read_listings() -> Result<BTreeMap<String, Listing>> {
    let mut listings = BTreeMap::new();
    if !Path::new(FOLDER).exists() {
        return Ok(listings);
    }
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if let Some(package) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")) {
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
            listings.insert(package.to_owned(), Listing::parse(&text));
        }
    }
    Ok(listings)
}
