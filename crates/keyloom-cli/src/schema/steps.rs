//! The modifiers and the triggers, with their parameters.

use serde_json::{Value, json};

use super::DOTTED_NAME;
use super::shapes::*;

/// A modifier or a trigger. Its first parameter is the main one.
struct Step {
    name: &'static str,
    description: &'static str,
    parameters: Vec<Parameter>,
}

struct Parameter {
    name: &'static str,
    schema: Value,
    required: bool,
}

fn step(name: &'static str, description: &'static str, parameters: impl IntoIterator<Item = Parameter>) -> Step {
    Step { name, description, parameters: parameters.into_iter().collect() }
}

fn required(name: &'static str, description: &str, schema: Value) -> Parameter {
    Parameter { name, schema: about(description, schema), required: true }
}

fn optional(name: &'static str, description: &str, schema: Value) -> Parameter {
    Parameter { required: false, ..required(name, description, schema) }
}

impl Parameter {
    fn or(self, default: impl Into<Value>) -> Self {
        Self { schema: with(self.schema, "default", default), ..self }
    }
}

fn duration() -> Value {
    reference("duration")
}

fn switch(name: &'static str, description: &str, default: bool) -> Parameter {
    optional(name, description, flag(default))
}

pub fn modifier() -> Value {
    let per_axis = |value: Value| any_of([value.clone(), sized_list(value, 1, 3)]);
    let pair = || sized_list(number(), 2, 2);
    let orders = json!({ "enum": ["xyz", "xzy", "yxz", "yzx", "zxy", "zyx"] });
    let shapes = words(&[
        ("radial", "Acts on the length, and keeps the direction."),
        ("axial", "Acts on each axis alone."),
        ("unscaled", "Zero below `lower`, and above it unchanged up to `upper`."),
    ]);
    let steps = [
        step(
            "negate",
            "Reverses axes.",
            [optional("axes", "Which, such as \"y\".", matching("^[xyzXYZ]{1,3}$")).or("xyz")],
        ),
        step(
            "swizzle",
            "Reorders the axes. A button is on x, so \"yxz\" moves it to y and \"zyx\" to z.",
            [optional("order", "Names the output: \"zxy\" gives (z, x, y).", orders).or("yxz")],
        ),
        step("scale", "Multiplies the value.", [required("by", "A number, or one per axis.", per_axis(number()))]),
        step(
            "dead_zone",
            "Ignores small values and stretches the rest. Sticks get one unless `{ dead_zone = false }` is given.",
            [
                optional("lower", "Below this, the value is 0.", with(number(), "minimum", 0)).or(0.2),
                optional("upper", "From here on, the value is 1.", positive()).or(1),
                optional("shape", "How it treats the axes.", shapes).or("radial"),
            ],
        ),
        step(
            "remap",
            "Maps x from one range to another, as a throttle's [-1, 1] to [0, 1]. On bindings only.",
            [required("from", "The input's range.", pair()), required("to", "The output's range.", pair())],
        ),
        step(
            "exponent",
            "Raises each axis's size to a power, for finer control near the centre.",
            [required("power", "A number, or one per axis.", per_axis(positive()))],
        ),
        step(
            "curve",
            "A response curve of straight lines, on each axis's size.",
            [required("points", "[[in, out], ...], which must leave 0 at 0.", with(list(pair()), "minItems", 2))],
        ),
        step("clamp", "Holds each axis in a range.", [optional("range", "It must include 0.", pair()).or([-1, 1])]),
        step("limit_length", "Caps the length.", [optional("max", "The greatest length.", positive()).or(1)]),
        step(
            "smooth",
            "Approaches the value exponentially.",
            [optional("time", "The time constant.", duration()).or("50ms")],
        ),
        step(
            "ramp",
            "Rises and falls at a steady rate, so that a key acts like a stick.",
            [
                required("rise", "The time from 0 to 1.", duration()),
                optional("fall", "The time back to 0; the same as `rise` unless given.", duration()),
            ],
        ),
        step(
            "delta_time",
            "Multiplies by the update's seconds: a stick's rate becomes a distance, like the mouse's.",
            [],
        ),
        step("fov_scale", "Slows looking as the field of view narrows. It is 1 at 80 degrees.", []),
        step("to_world_space", "Turns (right, forward, up) into (forward, right, up).", []),
    ];
    one_of_steps(&steps)
}

pub fn trigger() -> Value {
    let threshold =
        || optional("threshold", "Pressed from this length, and released below 80% of it.", positive()).or(0.5);
    let scaled = || switch("scaled", "Whether its times follow the game's time scale.", false);
    let timed = |name, description, parameters: Vec<Parameter>| {
        step(name, description, parameters.into_iter().chain([threshold(), scaled()]))
    };
    let time = |description, default: &str| optional("time", description, duration()).or(default);
    let gate = |name, description| step(name, description, [required("action", "The other action's name.", text())]);
    let steps = [
        step("down", "Triggered while pressed.", [threshold()]),
        step("pressed", "Fires once, on the press.", [threshold()]),
        step("released", "Fires once, on the release.", [threshold()]),
        step("toggle", "Each press turns it on or off.", [threshold()]),
        timed(
            "hold",
            "Triggered once it has been held for a time.",
            vec![time("How long to hold.", "1s"), switch("once", "Fires once instead of staying on.", false)],
        ),
        timed(
            "hold_and_release",
            "Fires on a release after a long enough hold.",
            vec![time("The shortest hold.", "0.5s")],
        ),
        timed("tap", "Fires on a quick release.", vec![time("The longest press.", "0.2s")]),
        timed(
            "multi_tap",
            "Fires after several quick taps.",
            vec![
                optional("count", "How many taps.", whole_number(1)).or(2),
                time("The longest press.", "0.2s"),
                optional("gap", "The longest pause between taps.", duration()).or("0.5s"),
                switch("then_hold", "Triggered from the last press until its release.", false),
            ],
        ),
        timed(
            "pulse",
            "Fires again and again while held.",
            vec![
                optional("interval", "The time between firings.", duration()).or("1s"),
                switch("on_start", "Whether it also fires on the press.", true),
                optional("delay", "The time before the first repeat; the same as `interval` unless given.", duration()),
                optional("limit", "The most firings, or 0 for no limit.", whole_number(0)).or(0),
            ],
        ),
        step(
            "combo",
            "Fires when other actions fire in order. It goes on an action, which needs no binding.",
            [
                required("steps", "The actions' names, in order.", any_of([text(), with(list(text()), "minItems", 1)])),
                optional("gap", "The longest pause between steps.", duration()).or("0.5s"),
                optional("within", "The longest time for all the steps.", duration()),
                optional("cancel", "Actions that start it over.", one_or_list(text())),
                scaled(),
            ],
        ),
        gate("chord", "Works only while another action is Triggered, and then takes the input from plain bindings."),
        gate("while", "Works only while another action is Triggered, and shares the input."),
        gate("blocked_by", "Works unless another action is Triggered."),
        step(
            "cooldown",
            "Blocks the action for a time after it completes.",
            [required("time", "How long.", duration()), scaled()],
        ),
    ];
    one_of_steps(&steps)
}

/// `"name"`, `{ name = main_parameter }` or `{ name = { parameter = value } }`, or a game's own dotted name.
fn one_of_steps(steps: &[Step]) -> Value {
    let has_defaults = |step: &&Step| step.parameters.iter().all(|parameter| !parameter.required);
    let bare: Vec<_> = steps.iter().filter(has_defaults).map(|step| (step.name, step.description)).collect();
    let own = |schema| about("One of the game's own, which it registers in code.", schema);

    let mut keyed = table(steps.iter().map(|step| (step.name, about(step.description, step.settings()))));
    keyed["patternProperties"] = json!({ DOTTED_NAME: own(json!({})) });
    any_of([words(&bare), own(matching(DOTTED_NAME)), with(with(keyed, "minProperties", 1), "maxProperties", 1)])
}

impl Step {
    fn settings(&self) -> Value {
        let mut all = table(self.parameters.iter().map(|parameter| (parameter.name, parameter.schema.clone())));
        let required: Vec<_> = self.parameters.iter().filter(|p| p.required).map(|p| p.name).collect();
        let main = self.parameters.first().filter(|_| required.len() <= 1).map(|main| main.schema.clone());
        let defaults = required.is_empty().then(|| about("With its defaults.", json!({ "enum": [true] })));
        if !required.is_empty() {
            all["required"] = required.into();
        }
        let off = (self.name == "dead_zone").then(|| about("No dead zone.", json!({ "enum": [false] })));
        any_of(main.into_iter().chain(defaults).chain(off).chain([all]))
    }
}
