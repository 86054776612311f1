//! Following an error's advice gives what was meant.

use keyloom::{Key, Script};

use crate::{load, refusal};

fn help_for(binding: &str) -> String {
    let error =
        refusal(&format!("actions.a = 'axis1d'\ncontexts.game.active = true\ncontexts.game.bindings.a = {binding}"));
    error.diagnostics()[0].help().unwrap().to_owned()
}

fn script_error(line: &str) -> String {
    Script::parse(line, &load("").unwrap()).unwrap_err().to_string()
}

#[test]
fn a_comma_between_thousands_is_no_decimal_comma() {
    let with = |rest| help_for(&format!("{{ input = 'w', {rest} }}"));
    assert_eq!(with("triggers = [{ hold = '1,000ms' }]"), "leave it out: `1000ms`");
    assert_eq!(with("triggers = [{ hold = '1,250 s' }]"), "write `1250s`, or for a decimal `1.25s`");
    assert_eq!(with("modifiers = [{ scale = 2,000.5 }]"), "leave it out: `2000.5`");
    assert_eq!(with("modifiers = [{ scale = '1,000' }]"), "leave it out: `1000`, with no quotes");
    assert!(script_error("10,000ms end").contains("`10000ms`"));
    assert!(script_error("0ms set mouse.position 1,000 20").contains("`1000`"));
    assert!(script_error("0ms move mouse.motion 3,4").contains("separated by spaces"));
}

#[test]
fn several_inputs_are_a_list_unless_they_read_as_a_shortcut() {
    for text in ["w,up", "w, up", "W / ArrowUp", "w|up", "w or up", "w;up", "w up"] {
        assert!(help_for(&format!("'{text}'")).ends_with(r#"a list: `["w", "up"]`"#), "{text}");
    }
    assert!(help_for("'ctrl+s, f5'").ends_with(r#"`["ctrl+s", "f5"]`"#));
    assert!(help_for("'left_shift right_shift'").ends_with(r#"`["left_shift", "right_shift"]`"#));
    for text in ["ctrl-s", "ctrl s", "ctrl & s", "Ctrl and S"] {
        assert_eq!(help_for(&format!("'{text}'")), "did you mean `ctrl+s`?");
    }
    assert!(script_error("0ms press w,up").contains("a line for each"));
    assert!(script_error("0ms press ctrl-s").contains("did you mean `ctrl+s`?"));
}

#[test]
fn a_key_parses_from_each_of_its_names() {
    for &key in Key::ALL {
        assert_eq!(key.name().parse(), Ok(key));
        assert_eq!(key.code().parse(), Ok(key));
    }
    let error = |text: &str| text.parse::<Key>().unwrap_err().to_string();
    assert_eq!(error("shift"), "`shift` is not one physical key; write `left_shift` or `right_shift`");
    assert_eq!(error("spcae"), "unknown input `spcae`; did you mean `space`?");
    for text in ["ctrl+s", "mouse.left", "char:z"] {
        assert!(error(text).contains("is not one physical key"));
    }
}
