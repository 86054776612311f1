//! Every block of the manual is compiled, loaded or generated.

use keyloom::{Harness, Input, Mapping, Overrides, Script};
use keyloom_character::CharacterSettings;
use keyloom_drone::DroneSettings;

use crate::page::{Block, Page, lock_for_rewriting, pages};

#[test]
fn every_page_is_a_doctest() {
    let list = include_str!("../../src/lib.rs");
    let bevys_list = include_str!("../../crates/keyloom-bevy/src/lib.rs");
    for Page { name, .. } in pages() {
        let is_listed =
            list.contains(&format!("\"../{name}\"")) || bevys_list.contains(&format!("\"../../../{name}\""));
        assert!(is_listed, "add {name} to src/lib.rs");
    }
}

#[test]
fn no_rust_block_is_ignored() {
    for page in pages() {
        for block in page.blocks() {
            assert!(!block.fence.contains("ignore"), "{}", block.place);
        }
    }
}

fn loaded<T>(block: &Block<'_>, result: Result<T, impl std::fmt::Display>) -> T {
    result.unwrap_or_else(|error| panic!("{}: {error}", block.place))
}

/// Overrides and scripts go with the latest mapping on their page, and a trace with the latest script.
#[test]
fn every_file_loads_and_every_trace_is_real() {
    let _lock = lock_for_rewriting();
    for page in pages() {
        let (blocks, mut traces) = (page.blocks(), Vec::new());
        let (mut map, mut script) = (None, "");
        for block in &blocks {
            let latest = || map.clone().unwrap_or_else(|| panic!("{}: no mapping comes before it", block.place));
            match block.fence {
                // The tutorial's mapping is in pieces, and the first is whole by itself.
                "toml,controls" if map.is_some() => {}
                "toml" | "toml,controls" => {
                    let new = loaded(block, Mapping::builder().assume_registered().toml("block", block.body).build());
                    assert!(new.warnings().is_empty(), "{}: {:?}", block.place, new.warnings());
                    map = Some(new);
                }
                "toml,overrides" => {
                    let overrides = loaded(block, Overrides::from_toml(block.body));
                    let skipped = map.as_ref().map(|map| Input::new(map).set_overrides(overrides)).unwrap_or_default();
                    assert!(skipped.is_empty(), "{}: {skipped:?}", block.place);
                }
                "toml,drone" => _ = loaded(block, toml::from_str::<DroneSettings>(block.body)),
                "toml,character" => _ = loaded(block, toml::from_str::<CharacterSettings>(block.body)),
                // Only the playground knows what a level means.
                "toml,cargo" | "toml,level" => _ = loaded(block, toml::from_str::<toml::Table>(block.body)),
                "text,script" => {
                    loaded(block, Script::parse(block.body, &latest()));
                    script = block.body;
                }
                "text,trace" => traces.push((block, Harness::new(&latest()).script(script).trace().to_string())),
                "text,edges" => traces.push((block, Harness::new(&latest()).script(script).trace().edges())),
                fence => assert!(!fence.starts_with("toml"), "{}: nothing loads `{fence}`", block.place),
            }
        }
        page.assert_generated(&traces);
    }
}
