//! The controllers' crates carry copies of the shipped mappings, as a published crate cannot reach outside itself.

use keyloom::Mapping;
use keyloom_character::{CharacterActions, CharacterSettings};
use keyloom_drone::{DroneActions, DroneSettings};

#[test]
fn the_copies_match() {
    for (name, copy, shipped) in [
        ("drone", keyloom_drone::MAPPING, include_str!("../mappings/drone.toml")),
        ("character", keyloom_character::MAPPING, include_str!("../mappings/character.toml")),
    ] {
        assert!(copy == shipped, "copy mappings/{name}.toml to crates/keyloom-{name}/");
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
