//! The repository's mappings pass the check and the schema, and its manual matches the command.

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

/// In the manual's `console` blocks, `$ cat FILE` defines a file and `$ keyloom ...` is followed by all that it prints.
#[test]
fn the_manual_shows_what_the_command_really_prints() {
    let docs = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs"));
    let page = std::fs::read_to_string(docs.join("command.md")).unwrap();
    let folder = Folder::with(&[]);
    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (command, shown) = example.split_once('\n').unwrap();
        match command.split_once(' ').unwrap() {
            ("cat", file) => std::fs::write(folder.path(file), shown).unwrap(),
            (_, arguments) => {
                let run = folder.run(arguments);
                assert_eq!((run.stderr + &run.stdout).trim_end(), shown.trim_end(), "{command}");
            }
        }
    }
    let picture = std::fs::read_to_string(docs.join("images/starter-controls.svg")).unwrap();
    assert!(folder.run("show controls.toml --svg --context game").output() == picture, "the picture is stale");
}
