//! The attribute, the importer and the glyphs.

use std::fs;
use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key};
use keyloom_glyphs::Picture;

#[keyloom_macros::mapping("tests/compatibility/macros.toml")]
#[allow(deprecated)]
struct Controls;

#[test]
fn the_attributes_fields_are_the_mappings_handles() {
    for builder in [Controls::embedded(), Controls::on_disk()] {
        let map = builder.build().unwrap();
        let controls = Controls::new(&map).unwrap();
        assert_eq!(Ok(controls.open_door), map.action::<bool>("open door"));
        assert_eq!(Ok(controls.contexts.in_a_car), map.context("in a car"));
    }
    assert!(Controls::new(&keyloom::Mapping::from_toml("").unwrap()).is_err());
}

#[test]
fn an_import_can_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("DefaultInput.ini");
    assert!(keyloom_import::import(&path).is_err());

    let source = "[/Script/Engine.InputSettings]\n+ActionMappings=(ActionName=\"Jump\",Key=SpaceBar)\n";
    fs::write(&path, source).unwrap();
    let import = keyloom_import::import(&path).unwrap();
    assert!(import.notes().is_empty());
    for map in [import.mapping(), &keyloom::Mapping::from_toml(import.toml()).unwrap()] {
        let mut input = Input::new(map);
        input.handle(DeviceEvent::press(Key::Space));
        input.update(Duration::from_millis(10));
        assert!(input.fired(map.action::<bool>("Jump").unwrap()));
    }
}

#[test]
fn every_glyph_id_stays_and_has_a_picture() {
    let ids = keyloom_glyphs::ids();
    for id in include_str!("stored/glyph-ids.txt").split_whitespace() {
        assert!(ids.iter().any(|known| known == id), "{id}");
        assert!(!Picture::new(id).shapes().is_empty(), "{id}");
    }
    assert!(Picture::with_legend("key.ctrl", "Strg").to_svg().contains(">Strg<"));
}
