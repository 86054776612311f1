//! Random mappings, as text, so that a failure can be pasted into a file.
//!
//! Every property runs on these, so a new input, modifier, trigger or key needs only an entry in a list here. Each
//! line is one whole declaration with a dotted key, which lets a test mix, reorder and drop lines.

use keyloom::{CustomInputKind, Mapping, MappingBuilder};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::Text;

pub const ACTIONS: usize = 6;
pub const CONTEXTS: usize = 3;
pub const KINDS: [&str; ACTIONS] = ["bool", "bool", "axis1d", "bool", "axis2d", "axis3d"];

pub const CUSTOM_INPUTS: [(&str, CustomInputKind); 2] =
    [("my.pedal", CustomInputKind::Button), ("my.gyro", CustomInputKind::Displacement)];

pub fn load(text: &Text) -> Mapping {
    builder(text).build().unwrap()
}

pub fn builder(text: &Text) -> MappingBuilder {
    let builder = Mapping::builder().toml("random.toml", &text.0);
    CUSTOM_INPUTS.into_iter().fold(builder, |builder, (name, kind)| builder.input(name, kind))
}

/// What a mapping may use.
#[derive(Clone, Copy)]
pub struct Uses {
    /// Displacements, `delta_time` and easing, whose edges depend on the frames.
    pub frames: bool,
    pub toggles: bool,
    pub huge_numbers: bool,
}

/// For a window of 100 by 100.
const TOUCH_AREAS: &str = "touch.fire = { kind = 'button', area = [0, 0, 0.5, 1] }
touch.steer = 'stick'
touch.look = 'drag'
touch.zoom = 'pinch'
";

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
    let round = ["{ snap = 4 }", r#"{ exponent = { power = 2, shape = "radial" } }"#];
    let timed = [
        r#"{ flick_stick = { threshold = 0.5, time = "40ms" } }"#,
        r#"{ smooth = "30ms" }"#,
        r#"{ ramp = "40ms" }"#,
        r#""delta_time""#,
        r#"{ smooth = "30ms" }, "fov_scale""#,
    ];
    let huge = ["{ scale = 3e38 }", "{ exponent = 300 }", "{ scale = 1e-38 }", "{ curve = [[0, 0], [1e-38, 3e38]] }"];
    list(pick(&[(true, &plain), (true, &round), (uses.frames, &timed), (uses.huge_numbers, &huge)]))
}

/// Gates and triggers name only earlier actions, so there is no cycle.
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
        "{ down = { release = 0.1 } }",
        r#"{ multi_tap = { gap = "90ms", slop = 2 } }"#,
        r#"{ pulse = { interval = "40ms", on_turn = true } }"#,
        r#""drag""#,
        r#"{ motion = "656" }"#,
        r#"{ motion = { path = "6", charge = "20ms" } }"#,
    ];
    let gates = ["{ chord = X }", "{ chord = X }", "{ chord = Y }", "{ while = X }", "{ blocked_by = X }"];
    let combos = [r#"{ combo = { steps = [X, Y], gap = "90ms" } }"#, "{ combo = { steps = [X, X], cancel = [Y] } }"];
    let motions = [r#"{ motion = { path = "56", then = X } }"#];
    let giving_way = ["{ unless = X }", "{ unless = X }", "{ unless = [X, Y] }"];
    let groups = [
        (true, &plain[..]),
        (uses.toggles, &[r#""toggle""#; 2]),
        (action > 0, &gates),
        (action > 0 && is_action, &combos),
        (action > 0, &motions),
        (action > 0 && is_action, &giving_way),
        (action > 1 && is_action, &[r#"{ together = ["a0", "a1"] }"#; 2]),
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
        r#"input = "char:a""#,
        r#"input = "my.pedal""#,
        r#"input = "shift""#,
        r#"input = "ctrl+a""#,
        r#"input = "ctrl+shift+a""#,
        r#"input = "pad.south""#,
        r#"input = "pad.right_trigger""#,
        r#"input = "pad.south+pad.right_trigger""#,
        r#"input = "pad.left_stick""#,
        r#"input = "pad.left_stick.up""#,
        r#"input = "mouse.wheel_up""#,
        r#"input = "pad.hat_1""#,
        r#"input = "pad.axis_0""#,
        r#"input = "pad[1:2].axis_0""#,
        r#"input = "pad[1:2:2].south""#,
        r#"input = "touch:fire""#,
        r#"input = "touch:steer""#,
        r#"positive = "a", negative = "b""#,
        r#"up = "a", down = "pad.south", left = "c", right = "shift""#,
        r#"up = ["a", "pad.right_trigger"], down = ["b", "c"]"#,
        r#"input = "a", exact = true"#,
        r#"input = "ctrl+pad.left_stick""#,
    ];
    let moving = [
        r#"input = "mouse.motion""#,
        r#"input = "mouse.motion""#,
        r#"input = "mouse.wheel""#,
        r#"input = "my.gyro""#,
        r#"input = "pad.gyro.aim""#,
        r#"input = "touch:look""#,
        r#"input = "touch:zoom""#,
    ];
    let earlier = [r#"input = "action:a0""#, r#"input = "action:a2""#, r#"input = "action:a4""#];
    let earlier = &earlier[..action.div_ceil(2)];
    let held_over = [r#"input = "shift+mouse.motion""#, r#"input = "ctrl+mouse.wheel""#];
    (
        pick(&[(true, &steady), (true, earlier), (uses.frames, &moving), (uses.frames, &held_over)]),
        modifiers(uses),
        triggers(action, uses, false),
    )
        .prop_map(|(input, modifiers, triggers)| {
            format!("{{ {input}, modifiers = {modifiers}, triggers = {triggers} }}")
        })
}

pub fn mapping(uses: Uses) -> impl Strategy<Value = Text> {
    let extras = [
        "",
        "",
        r#", combine = "sum""#,
        r#", combine = "latest""#,
        r#", combine = "highest""#,
        r#", combine = "first""#,
        ", consume = false",
    ];
    let when_held = ["", r#", when_held = "wait""#, r#", when_held = "resume""#, ", while_paused = true"];
    let action = |index: usize| {
        let keys =
            (modifiers(uses), triggers(index, uses, true), pick(&[(true, &extras)]), pick(&[(true, &when_held)]));
        // The three contexts choose from the same bindings, so that they often bind an action alike.
        (keys, vec(binding(index, uses), 3), vec(0..8usize, CONTEXTS)).prop_map(move |((modifiers, triggers, extra, held), pool, masks)| {
            let kind = KINDS[index];
            let mut text = format!("actions.a{index} = {{ type = \"{kind}\", modifiers = {modifiers}, triggers = {triggers}{extra}{held} }}\n");
            for (context, mask) in masks.into_iter().enumerate().filter(|&(_, mask)| mask > 0) {
                let chosen: Vec<_> = (0..3).filter(|bit| mask >> bit & 1 == 1).map(|bit| pool[bit].as_str()).take(2).collect();
                text += &format!("contexts.c{context}.bindings.a{index} = [{}]\n", chosen.join(", "));
            }
            text
        })
    };
    let blocks = select(&[r#""bound""#, r#""bound""#, r#""none""#, r#""all""#, r#"["pad"]"#, r#"["touch"]"#][..]);
    ((0..ACTIONS).map(action).collect::<Vec<_>>(), vec((0..3, blocks), CONTEXTS)).prop_map(|(actions, contexts)| {
        let context = |(index, (priority, blocks))| {
            format!("contexts.c{index}.priority = {priority}\ncontexts.c{index}.blocks = {blocks}\n")
        };
        let contexts: String = contexts.into_iter().enumerate().map(context).collect();
        Text(actions.concat() + &contexts + "contexts.c0.active = true\n" + TOUCH_AREAS)
    })
}
