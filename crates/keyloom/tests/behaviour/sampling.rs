//! When modifiers that depend on time are sampled: only as something happens to their own action.

use keyloom::EventKind;

use crate::support::{Case, Run, case};

/// Each of these shows an extra sample: in the second easing's course, or in the time of a threshold's crossing.
const SENSITIVE: [&str; 3] = [
    "modifiers = [{ smooth = '100ms' }, { smooth = '100ms' }]",
    "modifiers = [{ ramp = '100ms' }], triggers = ['pressed']",
    "modifiers = [{ ramp = '100ms' }, { dead_zone = 0.5 }]",
];

fn on_action(keys: &str) -> Case {
    case(&format!("act = {{ type = 'axis1d', {keys} }}; other = 'bool'"), "act = 'e'; other = 'o'")
}

fn on_binding(keys: &str) -> Case {
    case("act = 'axis1d'; other = 'bool'", &format!("act = {{ input = 'e', {keys} }}; other = 'o'"))
}

/// At a rate so low that the frames themselves take few samples.
fn events(run: &Run) -> Vec<(EventKind, u128, [f32; 3])> {
    let updates = run.updates("act", 3).remove(0);
    let events = updates.iter().flat_map(|update| &update.events);
    events.map(|event| (event.kind(), event.time().as_millis(), event.axes())).collect()
}

#[test]
fn nothing_in_an_inactive_context_takes_a_sample() {
    let disturbances = [
        ("{ input = 'x', triggers = ['drag'] }", "set mouse.position 5 5"),
        ("{ input = 'x', modifiers = ['fov_scale'] }", "fov 40"),
        ("{ input = 'x', triggers = [{ chord = 'other' }] }", "+o"),
        ("'char:x'", "label y x"),
    ];
    for (binding, step) in disturbances {
        for keys in SENSITIVE {
            for case in [on_action, on_binding] {
                let script = format!("0 +e; 70 {step}; 900 -e");
                let alone = events(&case(keys).play(&script));
                let beside = case(keys).context("never", &format!("bindings.act = {binding}"));
                assert!(!alone.is_empty());
                assert_eq!(events(&beside.play(&script)), alone, "{binding} beside {keys}");
            }
        }
    }
}

#[test]
fn a_timer_sees_the_value_of_its_own_instant() {
    let case = case(
        "act = { type = 'axis1d', combine = 'sum', triggers = [{ hold = { time = '50ms', once = true } }] }",
        "act = [{ input = 'e', modifiers = [{ ramp = '100ms' }] }, 'f']",
    );
    let events = events(&case.play("0 +e; 0 +f"));
    assert!(events.contains(&(EventKind::Triggered, 50, [1.5, 0.0, 0.0])), "{events:?}");
}

#[test]
fn a_change_of_one_binding_samples_the_others() {
    let case = case(
        "act = { type = 'axis1d', combine = 'sum', triggers = [{ pressed = { threshold = 1.2 } }] }",
        "act = [{ input = 'e', modifiers = [{ ramp = '100ms' }] }, 'f']",
    );
    case.play("0 +e; 50 +f").edges("act", "flash@50");
}
