//! Every kind of error in a script, as the user reads it.

use insta::assert_snapshot;
use keyloom::Script;

use crate::load;

fn errors(script: &str) -> String {
    let mapping = load("actions.jump = 'bool'\ncontexts.menu = { active = true, bindings.jump = 'space' }").unwrap();
    Script::parse(script, &mapping).unwrap_err().to_string()
}

#[test]
fn times_and_verbs() {
    assert_snapshot!(errors(
        "press w
100 press w
0,5s press w
200ms
200ms pres w
200ms tap w
100ms release w
25h press w
1s end now
2s press w
"
    ));
}

#[test]
fn inputs_and_numbers() {
    assert_snapshot!(errors(
        "0ms press
0ms press spce
0ms press jump
0ms press w a
0ms press “w”
0ms press char:é
0ms press pad.left_stick
0ms press pad0.south
0ms set w 1
0ms set mouse.motion 1
0ms move pad.left_stick 1 0
0ms set pad.left_stick 1
0ms set pad.left_stick 0,5 0
0ms set pad.left_stick 1, 0
0ms set pad.left_trigger half
0ms set pad.left_trigger 1e99
0ms move mouse.wheel 1 2
"
    ));
}

#[test]
fn other_verbs() {
    assert_snapshot!(errors(
        "0ms context menu
0ms context add meun
0ms context add menu high
0ms context add \"menu
0ms focus
0ms disconnect stick
0ms connect pad sony
0ms label mouse.left z
0ms label z zz
0ms reset jmup
0ms fov 500
"
    ));
}

#[test]
fn a_context_of_a_mapping_that_has_none() {
    let error = Script::parse("0ms context add menu", &load("").unwrap()).unwrap_err();
    assert_eq!(error.diagnostics()[0].help(), Some("the mapping has no context"));
}
