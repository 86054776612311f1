//! Files as people really save them give the same result as the clean file.

use keyloom::{LoadError, Mapping, Script};

use crate::{load, messages};

const MAPPING: &str = r#"# 조작
[actions]
"점프" = { type = "bool", triggers = [{ hold_and_release = { time = "300ms" } }] }
look = { type = "axis2d", when_held = "wait", modifiers = [{ dead_zone = { shape = "axial" } }] }

[contexts."게임 화면"]
active = true
blocks = ["mouse"]
bindings = { "점프" = "ctrl+s", look = "pad.left_stick" }
"#;

const SCRIPT: &str = "# 시험
0ms press ctrl+s
300ms set pad2.left_stick 0.5 -1 # 끝
400ms context remove 게임 화면
1s end
";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn ways_to_save(text: &str) -> [(&'static str, Vec<u8>); 9] {
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("a byte-order mark", format!("\u{feff}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("tabs", text.replace(" = ", "\t=\t").replace("ms ", "ms\t").replace('\n', "\t\n\t").into()),
        ("no last newline", text.trim_end().into()),
        ("blank lines", text.replace('\n', "\n \n\n").into()),
        ("UTF-16", utf16(&notepad, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&notepad, u16::to_be_bytes)),
        ("UTF-16 with no mark", utf16(text, u16::to_le_bytes)),
    ]
}

fn saved(bytes: &[u8]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn a_mapping_in_any_encoding() {
    let clean = load(MAPPING).unwrap().to_toml();
    for (way, bytes) in ways_to_save(MAPPING) {
        assert_eq!(Mapping::from_file(saved(&bytes).path()).unwrap().to_toml(), clean, "{way}");
    }
}

#[test]
fn a_script_in_any_encoding() {
    let mapping = load(MAPPING).unwrap();
    let clean = Script::parse(SCRIPT, &mapping).unwrap().to_string();
    for (way, bytes) in ways_to_save(SCRIPT) {
        assert_eq!(Script::from_file(saved(&bytes).path(), &mapping).unwrap().to_string(), clean, "{way}");
    }
}

#[test]
fn built_in_names_in_any_letter_case() {
    let loose = r#"
        [Actions]
        "점프" = { Type = "BOOL", Triggers = [{ HoldAndRelease = { Time = "0.3 S" } }] }
        look = { type = "Axis2D", when-held = "Wait", modifiers = { Dead-Zone = { Shape = "Axial" } } }

        [Contexts."게임 화면"]
        Active = true
        Blocks = "Mouse"
        Bindings = { "점프" = "Ctrl + S", look = { Input = "Pad.LeftStick" } }
    "#;
    let mapping = load(MAPPING).unwrap();
    assert_eq!(load(loose).unwrap().to_toml(), mapping.to_toml());
    let script = "0 MS Press Ctrl + S\n.3s SET Pad2.LeftStick +.5 -1.0\n400ms Context Remove \"게임 화면\"\n1S End";
    assert_eq!(
        Script::parse(script, &mapping).unwrap().to_string(),
        Script::parse(SCRIPT, &mapping).unwrap().to_string()
    );
}

#[test]
fn the_users_own_names_are_matched_exactly() {
    let mapping = load("[actions]\njump = 'bool'\nJump = 'axis1d'").unwrap();
    assert!(mapping.action::<bool>("jump").is_ok() && mapping.action::<f32>("Jump").is_ok());
    assert!(mapping.action_info("JUMP").is_err());
}

#[test]
fn an_errors_place_is_the_same_in_any_encoding() {
    let place = |error: LoadError| (error.diagnostics()[0].line(), error.diagnostics()[0].column());
    let text = MAPPING.replace("ctrl+s", "ctrl+ss");
    for (way, bytes) in ways_to_save(&text).into_iter().filter(|(way, _)| !["tabs", "blank lines"].contains(way)) {
        assert_eq!(place(Mapping::from_file(saved(&bytes).path()).unwrap_err()), (9, 21), "{way}");
    }
}

#[test]
fn a_legacy_code_page_is_named_with_its_line() {
    let error = Mapping::from_file(saved(b"[actions]\n# caf\xe9\n").path()).unwrap_err();
    assert_eq!(messages(error.diagnostics()), ["the file is neither UTF-8 nor UTF-16"]);
    assert_eq!((error.diagnostics()[0].line(), error.diagnostics()[0].column()), (2, 6));
}
