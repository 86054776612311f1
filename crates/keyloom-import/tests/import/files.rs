//! What holds for every format: how files are saved, found and refused, and that their text stays text.

use serde_json::json;

use crate::support::{GODOT, INI, UNITY, assert_refused, import, try_import, try_import_from};

#[test]
fn encodings_and_line_endings_change_nothing() {
    for text in [GODOT, INI, UNITY] {
        let expected = import(text).0.toml().to_owned();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let little_endian: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in [windows.into_bytes(), little_endian, big_endian] {
            assert_eq!(import(saved).0.toml(), expected);
        }
    }
}

#[test]
fn a_name_stays_text_in_keys_comments_and_notes() {
    let name = "a\"b'\\\n[contexts.evil]\r\u{1b}[31m<b>#\u{202e}.x";
    let action = json!({ "name": name, "bindings": [{ "path": name }, { "path": "<Keyboard>/e" }] });
    let imported = import(json!({ "maps": [{ "name": name, "actions": [action] }] }).to_string());
    let mapping = imported.0.mapping();
    assert_eq!(mapping.contexts().len(), 1);
    assert!(mapping.context(name).is_ok());
    imported.assert_fires(&format!("{name}/{name}"), "press e", &[0]).assert_notes("\\n[contexts.evil]\\r\\u{1b}");
    let comments = imported.0.toml().lines().filter(|line| line.starts_with('#'));
    for line in comments.chain(imported.0.notes().iter().map(String::as_str)) {
        assert!(!line.contains(|character: char| character.is_control() || character == '\u{202e}'), "{line:?}");
    }

    import("[input]\n\"a\\\"b\nc\"={\"events\": []}").assert_has("\"a\\\"b\\nc\" = \"bool\"");
    import("+ActionMappings=(ActionName=\"a\\\"b),\\n\",Key=F1)").assert_has("\"a\\\"b),\\n\" = \"f1\"");
}

#[test]
fn a_file_in_no_known_format_says_what_it_is() {
    assert_refused(try_import(" \n"), "source: the file is empty");
    assert_refused(try_import("[actions]\njump = 'bool'"), "Unity's .inputactions or Godot's project.godot");
    assert_refused(try_import(b"[input]\n\x89PNG"), "source:2:1: the file is neither UTF-8 nor UTF-16");
    assert_refused(try_import("%YAML 1.1\nInputManager:"), "only the Input System's .inputactions can be imported");
    assert_refused(try_import("version https://git-lfs.github.com/spec/v1"), "run `git lfs pull`");
    assert_refused(try_import("[input]\n<<<<<<< HEAD\n"), "source:2:1: the file has an unresolved merge conflict");
    let missing = try_import_from(&[], "nowhere").unwrap_err().to_string();
    assert!(missing.contains("nowhere: cannot read it: "), "{missing}");
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    assert_refused(try_import(vec![b' '; (16 << 20) + 1]), "the file is beyond the limit of 16 MiB");
    assert_refused(
        try_import(format!("[input]\n{}=[]", "a".repeat(257))),
        "beyond the limit of 256 characters in a name",
    );
    let actions: String = (0..=20_000).map(|number| format!("a{number}=[]\n")).collect();
    assert_refused(try_import(format!("[input]\n{actions}")), "beyond the limit of 20000 actions");
}

#[test]
fn a_folder_stands_for_its_only_input_file() {
    let mut files = vec![("game/notes.txt".to_owned(), Vec::new())];
    assert_refused(try_import_from(&files, "game"), "Unity's .inputactions or Godot's project.godot");
    files.push(("game/project.godot".to_owned(), GODOT.into()));
    assert!(try_import_from(&files, "game").unwrap().mapping().action_info("jump").is_ok());
    files.push(("game/Assets/Controls.inputactions".to_owned(), UNITY.into()));
    assert_refused(try_import_from(&files, "game"), "project.godot; name one");
}
