//! What a game can ask of `together`, `motion`, `drag` and `unless`, and how they pass through a reload.

use keyloom::{AnyAction, Input, ObstacleKind, PressMode};

use crate::{mapping, play, text};

const ACTIONS: &str = "p = 'bool'
    k = 'bool'
    rush = { type = 'bool', triggers = [{ motion = { path = '46', then = 'k', charge = '100ms' } }] }
    throw = { type = 'bool', triggers = [{ together = ['p', 'k'] }] }
    punch = { type = 'bool', triggers = [{ unless = 'throw' }] }
    box = { type = 'bool', triggers = [{ drag = 8 }] }";
const BINDINGS: &str = "p = 'j'\nk = 'k'\npunch = 'j'\nrush = { left = 'a', right = 'd' }\nbox = 'mouse.left'";

fn after(lines: &str, action: &str) -> (Input, AnyAction) {
    let map = mapping(ACTIONS, BINDINGS);
    let mut input = Input::new(&map);
    play(&mut input, lines);
    (input, map.action_info(action).unwrap().handle())
}

const DRAG: &str = "0ms set mouse.position 0 0; 0ms press mouse.left; 0ms set mouse.position 2 0";

#[test]
fn each_has_a_progress() {
    let progress = |lines, action| {
        let (input, action) = after(lines, action);
        input.progress(action).map(|share| (share * 100.0).round())
    };
    assert_eq!(progress("0ms press j", "throw"), Some(50.0));
    assert_eq!(progress(DRAG, "box"), Some(25.0));
    assert_eq!(progress("0ms press x", "rush"), None);
    assert_eq!(progress("0ms press a; 50ms press x", "rush"), Some(20.0));
    assert_eq!(progress("0ms press a; 100ms release a; 100ms press d", "rush"), Some(67.0));
}

#[test]
fn each_says_what_it_waits_for() {
    let why = |lines, action| {
        let (input, action) = after(lines, action);
        input.explain(action).obstacle.unwrap().to_string()
    };
    assert_eq!(why("0ms press j", "throw"), "of `together`: 40 ms left for `k` to fire");
    assert_eq!(why("0ms press j", "punch"), "of `unless`: its firing waits to see what becomes of `throw`");
    assert_eq!(why("0ms press j; 0ms press k", "punch"), "of `unless`: it has given way to `throw`");
    assert_eq!(why("0ms press a", "rush"), "of `motion`: 4 must be held for 90 ms more");
    assert_eq!(why("0ms press a; 100ms press x", "rush"), "of `motion`: 1 of the 2 directions of 46, and 6 is next");
    assert_eq!(why(DRAG, "box"), "of `drag`: the pointer is 2 of 8 pixels away");
    let (input, punch) = after("0ms press j; 0ms press k; 0ms release k", "punch");
    assert_eq!(input.explain(punch).obstacle.unwrap().kind(), ObstacleKind::WaitingForFreshPress);
}

#[test]
fn the_prompt_for_together_has_each_button() {
    let (input, throw) = after("0ms press x", "throw");
    assert_eq!(input.prompt(throw).unwrap().label(), "J + K");
}

#[test]
fn an_action_that_only_gives_way_can_be_made_a_toggle() {
    let (mut input, punch) = after("0ms press x", "punch");
    let mut tuning = input.tuning(punch, None);
    tuning.mode = Some(PressMode::Toggle);
    input.set_tuning(punch, None, tuning).unwrap();
    let edges = play(&mut input, "0ms press j; 10ms release j; 50ms press x");
    assert!(edges.ends_with("punch:triggered@20"), "{edges}");
}

#[test]
fn what_is_under_way_carries_on_through_a_reload() {
    let (mut input, _) = after(&format!("{DRAG}; 0ms press a; 90ms press j"), "p");
    let next = input.mapping().reload_toml(&text(&format!("new = 'bool'\n{ACTIONS}"), BINDINGS)).unwrap();
    input.reload(&next);
    let edges = play(&mut input, "0ms set mouse.position 8 0; 0ms release a; 0ms press d; 50ms press k");
    for edge in ["box:triggered@100", "punch:triggered@140", "rush:triggered@150"] {
        assert!(edges.contains(edge), "{edge} is not in {edges}");
    }
}

#[test]
fn what_fired_before_a_reload_does_not_count_for_a_new_action() {
    let (mut input, _) = after("0ms press j; 100ms press k; 200ms press x", "p");
    let actions = format!("{ACTIONS}\nnew = {{ type = 'bool', triggers = [{{ together = ['p', 'k'] }}] }}");
    let next = input.mapping().reload_toml(&text(&actions, BINDINGS)).unwrap();
    input.reload(&next);
    assert_eq!(play(&mut input, "0ms release x"), "");
}
