//! Finds the workspace's libraries, and has rustdoc describe them as JSON.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package, Target};

pub struct Library {
    pub package: String,
    pub json: PathBuf,
    /// A line of the listing for each of its cargo features.
    pub features: Vec<String>,
}

/// Documents each library that may be published, with all of its features.
pub fn document_libraries() -> Result<Vec<Library>> {
    let metadata = MetadataCommand::new().no_deps().exec()?;
    let mut cargo = Command::new("cargo");
    // The whole workspace, with its examples, gives dependencies the features with which CI has checked them already.
    cargo.args(["doc", "--quiet", "--locked", "--no-deps", "--workspace", "--lib", "--examples"]);
    cargo.env("RUSTDOC", concat!(env!("CARGO_MANIFEST_DIR"), "/rustdoc-unstable"));
    cargo.env("RUSTDOCFLAGS", "-Z unstable-options --output-format json --cap-lints allow");

    let mut libraries = Vec::new();
    for package in metadata.workspace_packages() {
        let Some(target) = published_library(package) else { continue };
        for feature in package.features.keys() {
            cargo.arg(format!("--features={}/{feature}", package.name));
        }
        let json = metadata.target_directory.join("doc").join(format!("{}.json", target.name));
        libraries.push(Library { package: package.name.to_string(), json: json.into(), features: features(package) });
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "`cargo doc` failed");
    Ok(libraries)
}

/// A feature whose name starts with `_` is private, as it is on docs.rs.
fn features(package: &Package) -> Vec<String> {
    let named = package.features.keys().filter(|name| *name != "default" && !name.starts_with('_'));
    let defaults = package.features.get("default").into_iter().flatten();
    named
        .map(|name| format!("feature {name}"))
        .chain(defaults.map(|name| format!("feature {name} by default")))
        .collect()
}

fn published_library(package: &Package) -> Option<&Target> {
    let is_private = package.publish.as_ref().is_some_and(Vec::is_empty);
    if is_private {
        return None;
    }
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}
