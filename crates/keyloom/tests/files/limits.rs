//! Beyond each limit a file is refused with a message that states it.

use keyloom::{FrameRate, Mapping, Overrides, Script};

use crate::{load, messages, refusal};

fn repeated(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn bound(binding: &str) -> String {
    format!("actions.act = 'axis1d'\ncontexts.game = {{ active = true, bindings.act = {binding} }}")
}

#[track_caller]
fn is_refused(text: &str, message: &str) {
    assert_eq!(messages(refusal(text).diagnostics()), [message]);
}

#[test]
fn file_size() {
    is_refused(&" ".repeat((8 << 20) + 1), "the file is beyond the limit of 8 MiB");
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    assert_eq!(
        messages(Mapping::from_file(&file).unwrap_err().diagnostics()),
        ["the file is beyond the limit of 8 MiB"]
    );
    let error = Script::from_file(&file, &load("").unwrap()).unwrap_err();
    assert_eq!(messages(error.diagnostics()), ["the file is beyond the limit of 64 MiB"]);
}

#[test]
fn nesting() {
    let (lists, tables) = ("[".repeat(20_000) + &"]".repeat(20_000), "{a=".repeat(20_000) + "1" + &"}".repeat(20_000));
    for text in [
        format!("a = {lists}"),
        format!("a = {tables}"),
        "a.".repeat(1_000_000) + "a = 1",
        format!("[{}a]", "'a' . ".repeat(500_000)),
        format!("a = {{ {}a = 1 }}", "a.".repeat(1_000_000)),
        "a = ".to_owned() + &"[".repeat(1_000_000),
    ] {
        is_refused(&text, "this is nested beyond the limit of 80 levels");
    }
}

#[test]
fn actions_and_contexts() {
    let actions = repeated(20_001, |index| format!("a{index}='bool'\n"));
    is_refused(&format!("[actions]\n{actions}"), "this mapping is beyond the limit of 20000 actions");
    is_refused(
        &repeated(5_001, |index| format!("[contexts.c{index}]\n")),
        "this mapping is beyond the limit of 5000 contexts",
    );
}

#[test]
fn bindings_over_all_contexts() {
    let half = "'w',".repeat(50_001);
    let text = format!("actions.a = 'bool'\ncontexts.one.bindings.a = [{half}]\ncontexts.two.bindings.a = [{half}]");
    is_refused(&text, "this mapping is beyond the limit of 100000 bindings");
}

#[test]
fn lists_curves_and_shortcuts() {
    let modifiers = |count| bound(&format!("{{ input = 'w', modifiers = [{}] }}", "'negate',".repeat(count)));
    let curve = |count| {
        bound(&format!(
            "{{ input = 'w', modifiers = [{{ curve = [{}] }}] }}",
            repeated(count, |at| format!("[{at}, {at}],"))
        ))
    };
    for text in [modifiers(64), curve(256), bound("'a+b+c+d+e+f'")] {
        load(&text).unwrap();
    }
    is_refused(&modifiers(65), "this list is beyond the limit of 64 items");
    is_refused(&curve(257), "this list is beyond the limit of 256 items");
    is_refused(&bound("'a+b+c+d+e+f+g'"), "a shortcut has at most 6 buttons");
}

#[test]
fn overrides() {
    let error = Overrides::from_toml(&format!("rebind = [{}]", "{},".repeat(10_001))).unwrap_err();
    assert_eq!(messages(error.diagnostics()), ["this list is beyond the limit of 10000 items"]);
}

#[test]
fn a_scripts_length_duration_and_frame_rate() {
    let mapping = load("").unwrap();
    let refusal = |text: &str| Script::parse(text, &mapping).unwrap_err().diagnostics()[0].message().to_owned();
    assert_eq!(refusal(&"\n".repeat(2_000_001)), "this script is beyond the limit of 2000000 lines");
    assert!(Script::parse("24h end", &mapping).is_ok());
    assert_eq!(refusal("86400.001s end"), "`86400.001s` is beyond the limit of 24 hours");
    assert_eq!([0, 1, 1_000_000, 1_000_001].map(|rate| FrameRate::new(rate).is_some()), [false, true, true, false]);
}

#[test]
fn a_flood_of_mistakes_is_cut_short() {
    let unknown = refusal(&bound(&format!("[{}]", "'-w',".repeat(1000))));
    let garbled = refusal(&repeated(1000, |index| format!("a{index} = ?\n")));
    let script = Script::parse(&"0ms\n".repeat(1000), &load("").unwrap()).unwrap_err();
    for error in [unknown, garbled, script] {
        assert_eq!(error.diagnostics().len(), 201);
        assert_eq!(error.diagnostics()[200].message(), "there are more problems than the 200 shown");
    }
}

#[test]
fn a_huge_name_gives_a_short_message() {
    assert!(refusal(&bound(&format!("'{}'", "x".repeat(100_000)))).to_string().len() < 1000);
}

#[test]
fn a_long_chain_of_gates_overflows_no_stack() {
    let chain = repeated(5_000, |index| {
        format!("a{index} = {{ type = 'bool', triggers = [{{ while = 'a{}' }}] }}\n", index + 1)
    });
    assert_eq!(load(&format!("[actions]\n{chain}a5000 = 'bool'")).unwrap().actions().len(), 5_001);
}

#[test]
fn a_huge_bad_line_is_refused() {
    for text in ["a ".repeat(100_000), "a=".repeat(100_000), format!("a = {{ {} }}", "b = 1,".repeat(30_000))] {
        assert_eq!(refusal(&text).diagnostics()[0].line(), 1);
    }
}
