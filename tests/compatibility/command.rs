//! The command's subcommands, flags, exit statuses and output formats. It is a module of `keyloom-cli`'s
//! `tests/compatibility.rs`, where the program is built.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const MAPPING: &str = r#"
[actions]
jump = { type = "bool", category = "Movement" }

[contexts.game]
active = true
bindings.jump = ["space", "pad.south"]
"#;
const TWO_PLAYERS: &str = "0ms player 1 add\n0ms player 2 add\n5ms player 2 press space\n10ms frame\n10ms end";
const UNREAL: &str = "[/Script/Engine.InputSettings]\n+ActionMappings=(ActionName=\"Jump\",Key=SpaceBar)\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in [
            ("game.toml", MAPPING),
            ("typo.toml", "contexts.game.bindings.jump = 'spcae'"),
            ("custom.toml", "contexts.game.bindings.jump = 'mygame.pedal'"),
            ("keys.toml", "[[rebind]]\ncontext = 'game'\naction = 'jump'\nfrom = 'space'\nto = 'j'"),
            ("jump.input", "5ms press space\n10ms end"),
            ("two.input", TWO_PLAYERS),
            ("DefaultInput.ini", UNREAL),
        ] {
            fs::write(folder.0.path().join(name), text).unwrap();
        }
        folder
    }

    fn run(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_keyloom")).args(arguments.split(' ')).current_dir(&self.0).output().unwrap()
    }

    fn status(&self, arguments: &str) -> i32 {
        self.run(arguments).status.code().unwrap()
    }

    #[track_caller]
    fn output(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// The first line is an object with these fields. A later release may add others.
#[track_caller]
fn assert_has_fields(lines: &str, fields: Value) {
    let object: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name}");
    }
}

#[test]
fn the_exit_status_tells_a_bad_file_from_a_bad_command_line() {
    let folder = Folder::new();
    for (arguments, status) in [
        ("init starter.toml", 0),
        ("init starter.toml", 1),
        ("check starter.toml game.toml", 0),
        ("check --base game.toml custom.toml", 1),
        ("check --base game.toml --assume-registered custom.toml", 0),
        ("import game.toml", 1),
        ("check", 2),
        ("import", 2),
    ] {
        assert_eq!(folder.status(arguments), status, "{arguments}");
    }
}

#[test]
fn check_gives_json() {
    let output = Folder::new().run("check --base game.toml typo.toml --format json");
    let fields = json!({
        "file": "typo.toml", "line": 1, "column": 31, "severity": "error", "suggestion": "space", "bytes": [30, 37],
    });
    assert_has_fields(&String::from_utf8(output.stdout).unwrap(), fields);
}

#[test]
fn trace_gives_text_or_json_for_the_chosen_player() {
    const JUMP: &str = "     5.000 ms  jump  started    true\n     5.000 ms  jump  triggered  true\n";
    let folder = Folder::new();
    assert_eq!(folder.output("trace game.toml jump.input"), JUMP);
    assert_eq!(folder.output("trace game.toml jump.input --overrides keys.toml"), "");
    assert_eq!(folder.output("trace game.toml two.input"), "");
    assert_eq!(folder.output("trace game.toml two.input --player 2"), JUMP);

    let fields = json!({
        "frame": 2, "time_ms": 5.0, "action": "jump", "event": "started", "repeat": false, "value": [1.0, 0.0, 0.0],
        "elapsed_ms": 0.0, "triggered_ms": 0.0,
    });
    assert_has_fields(&folder.output("trace game.toml jump.input --format json --fps 250"), fields);
}

#[test]
fn explain_follows_the_chosen_player() {
    let folder = Folder::new();
    let explain =
        |player| folder.output(&format!("explain game.toml two.input --action jump --at 8ms --player {player}"));
    assert!(!explain(1).contains("Triggered"));
    assert!(explain(2).contains("Triggered"));
}

#[test]
fn show_lists_bindings_or_rows_or_draws_them() {
    let folder = Folder::new();
    assert!(folder.output("show game.toml --context game").contains("pad.south"));
    assert!(folder.output("show game.toml --svg").contains("<svg"));
    let rows = folder.output("show game.toml --rows");
    assert_eq!(Vec::from_iter(rows.split_whitespace()), ["Movement", "Jump", "Space", "A"]);
}

#[test]
fn import_prints_a_mapping_or_writes_a_new_file() {
    let folder = Folder::new();
    let printed = folder.output("import DefaultInput.ini");
    assert_eq!(folder.output("import DefaultInput.ini -o new.toml"), "");
    assert_eq!(folder.read("new.toml"), printed);
    assert!(folder.output("trace new.toml jump.input").contains("Jump  triggered"));

    assert_eq!(folder.status("import DefaultInput.ini --output game.toml"), 1);
    assert_eq!(folder.read("game.toml"), MAPPING);
    folder.output("import DefaultInput.ini --output game.toml --force");
    assert_eq!(folder.read("game.toml"), printed);
}

#[test]
fn glyphs_lists_ids_and_prints_or_writes_pictures() {
    let folder = Folder::new();
    assert!(folder.output("glyphs").lines().any(|id| id == "playstation.cross"));
    let printed = folder.output("glyphs key.w");
    assert!(printed.contains("<svg"));

    folder.output("glyphs key.w touch:fire --out named");
    assert_eq!(folder.read("named/key.w.svg"), printed);
    assert!(folder.read("named/touch%3Afire.svg").contains("<svg"));
    folder.output("glyphs --out all");
    assert!(folder.read("all/xbox.a.svg").contains("<svg"));
}

#[test]
fn keys_schema_and_completions_print_their_lists() {
    let folder = Folder::new();
    assert!(folder.output("keys paddle").lines().any(|line| line.starts_with("pad.paddle_1 ")));
    let schema: Value = serde_json::from_str(&folder.output("schema")).unwrap();
    for key in ["version", "actions", "contexts", "inputs", "touch"] {
        assert!(schema["properties"].get(key).is_some(), "{key}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(folder.output(&format!("completions {shell}")).contains("glyphs"), "{shell}");
    }
}
