//! Random mappings and scripts, as text, so that a failure can be pasted into a file.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub const ACTIONS: usize = 6;
const KINDS: [&str; ACTIONS] = ["bool", "bool", "axis1d", "bool", "axis2d", "axis3d"];
const BUTTONS: [&str; 8] = ["a", "b", "c", "left_ctrl", "left_shift", "right_shift", "pad.south", "pad2.south"];

/// Lets go of everything that a random script may have left held or hidden.
pub const LET_GO: &str = "release a; release b; release c; release left_ctrl; release left_shift; release right_shift; \
    release pad.south; release pad2.south; set pad.left_stick 0 0; set pad2.left_stick 0 0; set pad.right_trigger 0; \
    inject a0 stop; inject a2 stop; time_scale 1; pause off";

/// Shows as itself in a failure, not as one escaped line.
#[derive(Clone)]
pub struct Text(pub String);

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}\n", self.0)
    }
}

/// What a mapping may use.
#[derive(Clone, Copy)]
pub struct Uses {
    /// Displacements, `delta_time` and easing, whose edges depend on the frames.
    pub frames: bool,
    pub toggles: bool,
    pub huge_numbers: bool,
}

fn pick(groups: &[(bool, &[&str])]) -> impl Strategy<Value = String> + use<> {
    let allowed = groups.iter().filter(|(is_allowed, _)| *is_allowed).flat_map(|(_, items)| *items);
    select(allowed.map(|item| (*item).to_owned()).collect::<Vec<_>>())
}

fn list(item: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (vec(item, 2), select(&[0, 0, 0, 1, 1, 2][..]))
        .prop_map(|(items, count)| format!("[{}]", items[..count].join(", ")))
}

fn modifiers(uses: Uses) -> impl Strategy<Value = String> {
    let plain =
        [r#""negate""#, r#""swizzle""#, "{ scale = 2 }", "{ dead_zone = 0.3 }", "{ exponent = 2 }", r#""clamp""#];
    let timed = [r#"{ smooth = "30ms" }"#, r#"{ ramp = "40ms" }"#, r#""delta_time""#];
    let huge = ["{ scale = 3e38 }", "{ exponent = 300 }", "{ scale = 1e-38 }", "{ curve = [[0, 0], [1e-38, 3e38]] }"];
    list(pick(&[(true, &plain), (uses.frames, &timed), (uses.huge_numbers, &huge)]))
}

/// Gates and combos name only earlier actions, so there is no cycle.
fn triggers(action: usize, uses: Uses, is_action: bool) -> impl Strategy<Value = String> {
    let plain = [
        r#""down""#,
        r#""pressed""#,
        r#""released""#,
        r#"{ hold = "40ms" }"#,
        r#"{ hold = { time = "30ms", once = true, scaled = true } }"#,
        r#"{ hold_and_release = "20ms" }"#,
        r#"{ tap = "40ms" }"#,
        r#"{ multi_tap = { time = "60ms", gap = "90ms" } }"#,
        r#"{ multi_tap = { then_hold = true, gap = "90ms" } }"#,
        r#"{ pulse = { interval = "30ms", limit = 3 } }"#,
        r#"{ cooldown = "50ms" }"#,
    ];
    let gates = ["{ chord = X }", "{ chord = X }", "{ chord = Y }", "{ while = X }", "{ blocked_by = X }"];
    let combos = [r#"{ combo = { steps = [X, Y], gap = "90ms" } }"#, "{ combo = { steps = [X, X], cancel = [Y] } }"];
    let groups = [
        (true, &plain[..]),
        (uses.toggles, &[r#""toggle""#; 2]),
        (action > 0, &gates),
        (action > 0 && is_action, &combos),
    ];
    list(
        (pick(&groups), 0..action.max(1), 0..action.max(1))
            .prop_map(|(text, x, y)| text.replace('X', &format!("\"a{x}\"")).replace('Y', &format!("\"a{y}\""))),
    )
}

fn binding(action: usize, uses: Uses) -> impl Strategy<Value = String> {
    let steady = [
        r#"input = "a""#,
        r#"input = "a""#,
        r#"input = "b""#,
        r#"input = "c""#,
        r#"input = "shift""#,
        r#"input = "ctrl+a""#,
        r#"input = "ctrl+shift+a""#,
        r#"input = "pad.south""#,
        r#"input = "pad.right_trigger""#,
        r#"input = "pad.south+pad.right_trigger""#,
        r#"input = "pad.left_stick""#,
        r#"input = "pad.left_stick.up""#,
        r#"input = "mouse.wheel_up""#,
        r#"positive = "a", negative = "b""#,
        r#"up = "a", down = "pad.south", left = "c", right = "shift""#,
    ];
    let moving = [r#"input = "mouse.motion""#, r#"input = "mouse.motion""#, r#"input = "mouse.wheel""#];
    (pick(&[(true, &steady), (uses.frames, &moving)]), modifiers(uses), triggers(action, uses, false)).prop_map(
        |(input, modifiers, triggers)| format!("{{ {input}, modifiers = {modifiers}, triggers = {triggers} }}"),
    )
}

pub fn mapping(uses: Uses) -> impl Strategy<Value = Text> {
    let extras =
        ["", "", r#", combine = "sum""#, r#", combine = "latest""#, r#", combine = "highest""#, ", consume = false"];
    let when_held = ["", r#", when_held = "wait""#, r#", when_held = "resume""#, ", while_paused = true"];
    let action = |index: usize| {
        let keys =
            (modifiers(uses), triggers(index, uses, true), pick(&[(true, &extras)]), pick(&[(true, &when_held)]));
        // The three contexts choose from the same bindings, so that they often bind an action alike.
        (keys, vec(binding(index, uses), 3), vec(0..8usize, 3)).prop_map(move |((modifiers, triggers, extra, held), pool, masks)| {
            let kind = KINDS[index];
            let mut text = format!("actions.a{index} = {{ type = \"{kind}\", modifiers = {modifiers}, triggers = {triggers}{extra}{held} }}\n");
            for (context, mask) in masks.into_iter().enumerate().filter(|&(_, mask)| mask > 0) {
                let chosen: Vec<_> = (0..3).filter(|bit| mask >> bit & 1 == 1).map(|bit| pool[bit].as_str()).take(2).collect();
                text += &format!("contexts.c{context}.bindings.a{index} = [{}]\n", chosen.join(", "));
            }
            text
        })
    };
    let blocks = select(&[r#""bound""#, r#""bound""#, r#""none""#, r#""all""#, r#"["pad"]"#][..]);
    ((0..ACTIONS).map(action).collect::<Vec<_>>(), vec((0..3, blocks), 3)).prop_map(|(actions, contexts)| {
        let context = |(index, (priority, blocks))| {
            format!("contexts.c{index}.priority = {priority}\ncontexts.c{index}.blocks = {blocks}\n")
        };
        let contexts: String = contexts.into_iter().enumerate().map(context).collect();
        Text(actions.concat() + &contexts + "contexts.c0.active = true\n")
    })
}

fn line() -> impl Strategy<Value = String> {
    let button = || select(&BUTTONS[..]);
    let level = || select(&[0.0, 0.0, 0.1, 0.45, -0.7, 1.0][..]);
    let rare = [
        "focus lost",
        "focus gained",
        "focus gained",
        "disconnect pad",
        "disconnect pad2",
        "disconnect keyboard",
        "held a",
        "pause on",
        "pause off",
        "ui keyboard",
        "ui none",
        "time_scale 0.3",
        "reset a1",
        "inject a0 1",
        "inject a0 stop",
        "inject a2 -0.8",
        "inject a2 stop",
        "capture on",
        "capture off",
        "capture off",
    ];
    prop_oneof![
        6 => button().prop_map(|button| format!("press {button}")),
        5 => button().prop_map(|button| format!("release {button}")),
        2 => (select(&["pad", "pad2"][..]), level(), level()).prop_map(|(pad, x, y)| format!("set {pad}.left_stick {x} {y}")),
        1 => level().prop_map(|at: f64| format!("set pad.right_trigger {}", at.abs())),
        2 => (-9..9, -9..9).prop_map(|(x, y)| format!("move mouse.motion {x} {y}")),
        1 => level().prop_map(|by| format!("move mouse.wheel {by}")),
        3 => (select(&["add", "remove"][..]), 0..3).prop_map(|(verb, context)| format!("context {verb} c{context}")),
        2 => pick(&[(true, &rare)]),
    ]
}

/// Times are multiples of 10 ms, so that they often meet one another, deadlines and the ends of frames. After the
/// last line come those of `closing`, and then 1.5 seconds of quiet.
pub fn script(closing: &'static str) -> impl Strategy<Value = Text> {
    vec((select(&[0, 0, 10, 10, 20, 30, 50][..]), line()), 1..40).prop_map(move |lines| {
        let (mut time, mut text) = (0, String::new());
        let closing = closing.split(';').filter(|line| !line.is_empty()).map(|line| (0, line.trim().to_owned()));
        for (gap, line) in lines.into_iter().chain(closing).chain([(1500, "end".to_owned())]) {
            time += gap;
            text += &format!("{time}ms {line}\n");
        }
        Text(text)
    })
}
