//! The repository's mappings pass the check and the schema, and its manual matches the command.

mod common;

use std::path::Path;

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

#[test]
fn the_manual_shows_what_the_command_really_prints() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let folder = Folder::with(&[]);
    let page = docs.join("command.md");
    assert_current(&page, &rerun_examples(&std::fs::read_to_string(&page).unwrap(), &folder));
    let picture = folder.run("show controls.toml --svg --context game").output();
    assert_current(&docs.join("images/starter-controls.svg"), &picture);
}

/// In a `console` block, `$ cat FILE` defines a file and `$ keyloom ...` is followed by all that it prints.
fn rerun_examples(page: &str, folder: &Folder) -> String {
    let rerun = |example: &str| {
        let (command, shown) = example.split_once('\n').unwrap();
        if let Some(file) = command.strip_prefix("cat ") {
            std::fs::write(folder.path(file), shown).unwrap();
            return format!("\n$ {}", example.trim_end());
        }
        let run = folder.run(command.strip_prefix("keyloom ").unwrap());
        format!("\n$ {command}\n{}", (run.stderr + &run.stdout).trim_end())
    };
    let piece = |piece: &str| match piece.strip_prefix("console") {
        Some(block) => format!("console{}\n", block.split("\n$ ").skip(1).map(rerun).collect::<String>()),
        None => piece.to_owned(),
    };
    page.split("```").map(piece).collect::<Vec<_>>().join("```")
}

fn assert_current(path: &Path, text: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == text;
    assert!(is_current, "{} is stale: run this test with UPDATE_DOCS=1, and read the diff", path.display());
}
