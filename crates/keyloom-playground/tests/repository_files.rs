//! Tests of files outside this package, which its archive leaves out.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

#[test]
fn the_manuals_level_loads() {
    let manual = include_str!("../../../docs/playground.md");
    let level = manual.split("```").find_map(|block| block.strip_prefix("toml,level")).unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level.toml"), level).unwrap();
    fs::write(folder.path().join("wait.script"), "1s end").unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_keyloom-playground"))
        .args("--bundled --headless --pawn character --level level.toml --script wait.script".split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();

    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let frames = String::from_utf8(output.stdout).unwrap();
    let last: Value = serde_json::from_str(frames.lines().last().unwrap()).unwrap();
    assert_eq!(last["grounded"], true);
}
