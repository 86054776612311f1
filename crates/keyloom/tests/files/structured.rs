//! Diagnostics as data, for an editor.

use keyloom::{Mapping, Severity};

use crate::refusal;

#[test]
fn each_has_its_place_and_its_suggestion() {
    let text = "[actions]\r\n\"점프\" = \"bol\"\r\nidle = \"bool\"\r\n";
    let error = refusal(&format!("\u{feff}{text}"));
    let [typo, unbound] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((typo.severity(), typo.file(), typo.line(), typo.column()), (Severity::Error, "game.toml", 2, 8));
    assert_eq!((&text[typo.span()], typo.suggestion()), ("\"bol\"", Some("bool")));
    assert_eq!((unbound.severity(), unbound.line(), unbound.column()), (Severity::Warning, 3, 1));
}

#[test]
fn a_mistake_is_blamed_on_its_own_layer() {
    let error = Mapping::builder()
        .toml("base.toml", "\n\nactions.jump = 'boool'")
        .toml("mod.toml", "contexts.game = { active = true, bindings.jump = 'spce' }")
        .build()
        .unwrap_err();
    let places: Vec<_> = error.diagnostics().iter().map(|found| (found.file(), found.line())).collect();
    assert_eq!(places, [("base.toml", 3), ("mod.toml", 1)]);
}

#[test]
fn terminal_controls_in_a_file_do_not_reach_the_terminal() {
    for text in ["actions.a = \"\\u001b[2J\"", "actions.a = \"\u{1b}[2J\""] {
        assert!(!refusal(text).to_string().contains('\u{1b}'));
    }
}

#[test]
fn a_missing_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = Mapping::from_file(folder.path().join("absent.toml")).unwrap_err();
    assert!(error.diagnostics()[0].message().starts_with("cannot read") && error.to_string().contains("absent.toml"));
}
