//! The crates carry copies of the shipped mappings and settings, as a published crate cannot reach outside itself.

use std::io::Write;
use std::path::Path;

use keyloom::Mapping;
use keyloom_character::{CharacterActions, CharacterSettings};
use keyloom_drone::{DroneActions, DroneSettings};

/// Editing the shipped files is how the playground is played, so a difference fails only in CI.
#[test]
fn the_copies_match() {
    let read = |path: &str| keyloom::read_text(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    for (shipped, copy) in [
        ("mappings/drone.toml", "crates/keyloom-drone/drone.toml"),
        ("mappings/character.toml", "crates/keyloom-character/character.toml"),
        ("settings/drone.toml", "crates/keyloom-playground/assets/drone-settings.toml"),
        ("settings/character.toml", "crates/keyloom-playground/assets/character-settings.toml"),
    ] {
        if read(shipped) != read(copy) {
            let advice = format!("{shipped} has been edited. To ship the edit: cp {shipped} {copy}");
            assert!(std::env::var_os("CI").is_none(), "{advice}");
            // Written directly, as the test harness would swallow `eprintln!`.
            writeln!(std::io::stderr(), "note: {advice}").unwrap();
        }
    }
}

#[test]
fn the_two_are_layers_of_one_mapping() {
    let layers = Mapping::builder().toml("drone", keyloom_drone::MAPPING).toml("character", keyloom_character::MAPPING);
    let map = layers.build().unwrap();
    assert_eq!(DroneActions::new(&map).unwrap().movement, CharacterActions::new(&map).unwrap().movement);
}

#[test]
fn the_manual_gives_the_true_defaults() {
    let block = |page: &'static str, fence| page.split(fence).nth(1).unwrap().split("```").next().unwrap();
    let drone = block(include_str!("../docs/drone.md"), "```toml,drone");
    assert_eq!(toml::from_str(drone), Ok(DroneSettings::default()));
    let character = block(include_str!("../docs/character.md"), "```toml,character");
    assert_eq!(toml::from_str(character), Ok(CharacterSettings::default()));
}
