//! Every mapping in the repository passes the check and the schema, and can be drawn.

mod common;

use common::{Folder, Validator};

#[test]
fn every_shipped_mapping_is_clean_valid_and_drawable() {
    let validator = Validator::new();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../mappings")).unwrap();
    let paths: Vec<_> =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|e| e == "toml")).collect();
    assert!(!paths.is_empty());
    for path in paths {
        println!("{}", path.display());
        let text = std::fs::read_to_string(&path).unwrap();
        validator.validate(&text).unwrap();
        let folder = Folder::with(&[("map.toml", &text)]);
        assert_eq!(folder.run("check map.toml").output(), "map.toml: ok\n");
        roxmltree::Document::parse(&folder.run("show map.toml --svg").output()).unwrap();
    }
}
