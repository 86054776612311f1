//! `keyloom check` and `keyloom init`.

mod common;

use common::{Folder, Validator, json_lines};
use serde_json::json;

const GOOD: &str = "[actions]\njump = 'bool'\n[contexts.game]\nactive = true\nbindings.jump = 'space'\n";

#[test]
fn every_file_is_checked_and_one_bad_one_fails_the_run() {
    let (bad, odd) = (GOOD.replace("space", "spcae"), GOOD.replace("[actions]", "[actions]\nidle = 'bool'"));
    let folder = Folder::with(&[("bad.toml", &bad), ("good.toml", GOOD), ("odd.toml", &odd)]);
    let run = folder.run("check bad.toml missing.toml good.toml odd.toml");
    run.assert_refused(1, &["bad.toml:5:17", "`space`", "missing.toml", "warning", "odd.toml:2:1"]);
    assert_eq!(run.stdout, "bad.toml: 1 error\nmissing.toml: 1 error\ngood.toml: ok\nodd.toml: ok, 1 warning\n");
    assert_eq!(folder.run("check good.toml odd.toml").status, 0);
}

#[test]
fn json_gives_an_editor_the_place_and_the_fix() {
    let text = GOOD.replace("space", "spcae");
    let run = Folder::with(&[("bad.toml", &text), ("good.toml", GOOD)]).run("check --format json good.toml bad.toml");
    assert_eq!((run.status, run.stderr.as_str()), (1, ""));
    let start = text.find("'spcae'").unwrap();
    assert_eq!(
        json_lines(&run.stdout),
        [json!({
            "file": "bad.toml", "line": 5, "column": 17, "severity": "error", "message": "unknown input `spcae`",
            "help": "did you mean `space`?", "suggestion": "space", "bytes": [start, start + 7],
        })]
    );
}

#[test]
fn a_mod_is_checked_on_top_of_its_base() {
    let folder = Folder::with(&[("game.toml", GOOD), ("mod.toml", "contexts.game.bindings.jump = 'j'")]);
    folder.run("check mod.toml").assert_refused(1, &["unknown action `jump`"]);
    assert_eq!(folder.run("check --base game.toml mod.toml").output(), "mod.toml: ok\n");
}

#[test]
fn a_games_own_names_pass_on_request_and_typos_still_do_not() {
    let own = GOOD
        .replace("'space'", "{ input = 'game.pedal', modifiers = ['game.wobble'], triggers = [{ 'game.flick' = 3 }] }");
    let folder = Folder::with(&[("own.toml", &own), ("typo.toml", &GOOD.replace("space", "pad.suoth"))]);
    folder.run("check own.toml").assert_refused(1, &["game.pedal", "game.wobble", "game.flick"]);
    assert_eq!(folder.run("check own.toml --assume-registered").output(), "own.toml: ok\n");
    folder.run("check typo.toml --assume-registered").assert_refused(1, &["`pad.south`"]);
}

#[test]
fn the_starter_is_clean_and_valid() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("init").output(), "wrote controls.toml\n");
    assert_eq!(folder.run("check controls.toml").output(), "controls.toml: ok\n");
    Validator::new().validate(&std::fs::read_to_string(folder.path("controls.toml")).unwrap()).unwrap();
}

#[test]
fn init_never_overwrites() {
    let folder = Folder::with(&[("controls.toml", "mine")]);
    for arguments in ["init", "init .", "init controls.toml"] {
        folder.run(arguments).assert_refused(1, &["controls.toml", "exists already"]);
    }
    assert_eq!(std::fs::read_to_string(folder.path("controls.toml")).unwrap(), "mine");
    folder.run("init nowhere/controls.toml").assert_refused(1, &["folder does not exist"]);
}
