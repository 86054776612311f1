//! The modifiers and the triggers, from the core's catalogue.

use std::time::Duration;

use keyloom::internal::catalogue::{KindInfo, ParameterInfo, Shape};
use serde_json::{Value, json};

use super::DOTTED_NAME;
use super::shapes::*;

/// `"name"`, `{ name = main_parameter }` or `{ name = { parameter = value } }`, or a game's own dotted name.
pub fn one_of(kinds: impl Iterator<Item = &'static KindInfo>) -> Value {
    let kinds = Vec::from_iter(kinds);
    let has_defaults = |kind: &&&KindInfo| kind.parameters().all(|parameter| !parameter.is_required);
    let bare: Vec<_> = kinds.iter().filter(has_defaults).map(|kind| (kind.name, kind.about)).collect();
    let own = |schema| about("One of the game's own, which it registers in code.", schema);

    let mut keyed = table(kinds.iter().map(|kind| (kind.name, about(kind.about, settings(kind)))));
    keyed["patternProperties"] = json!({ DOTTED_NAME: own(json!({})) });
    any_of([words(&bare), own(matching(DOTTED_NAME)), with(with(keyed, "minProperties", 1), "maxProperties", 1)])
}

fn settings(kind: &KindInfo) -> Value {
    let mut all = table(kind.parameters().map(|info| (info.name, parameter(&info))));
    let required: Vec<_> = kind.parameters().filter(|info| info.is_required).map(|info| info.name).collect();
    let main = kind.parameters().next().filter(|_| required.len() <= 1).map(|info| parameter(&info));
    let defaults = required.is_empty().then(|| about("With its defaults.", json!({ "enum": [true] })));
    if !required.is_empty() {
        all["required"] = required.into();
    }
    let off = kind.when_false.map(|meaning| about(meaning, json!({ "enum": [false] })));
    any_of(main.into_iter().chain(defaults).chain(off).chain([all]))
}

fn parameter(info: &ParameterInfo) -> Value {
    let schema = about(info.about, shape(info.shape));
    // Numbers, strings and lists are written alike in TOML and JSON.
    match info.default.as_deref().and_then(|text| serde_json::from_str(text).ok()) {
        Some(default) => with(schema, "default", in_seconds(&default).unwrap_or(default)),
        None => schema,
    }
}

/// `"0.5s"` for `"500ms"`, as the manual writes the longer times.
fn in_seconds(default: &Value) -> Option<Value> {
    let time = keyloom::parse_duration(default.as_str()?).ok()?;
    (time >= Duration::from_millis(100)).then(|| format!("{}s", time.as_secs_f64()).into())
}

fn shape(of: Shape) -> Value {
    match of {
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Number => number(),
        Shape::NotNegative => with(number(), "minimum", 0),
        Shape::Positive => positive(),
        Shape::Count(least) => whole_number(least),
        Shape::CountBetween(least, most) => with(whole_number(least), "maximum", most),
        Shape::Duration => reference("duration"),
        Shape::Pair => sized_list(number(), 2, 2),
        Shape::PerAxis(&each) => any_of([shape(each), sized_list(shape(each), 1, 3)]),
        Shape::List(&item, least) => with(list(shape(item)), "minItems", least),
        Shape::Matching(pattern) => matching(pattern),
        Shape::Word(choices) if choices().iter().all(|(_, meaning)| meaning.is_empty()) => {
            json!({ "enum": Value::from_iter(choices().into_iter().map(|(word, _)| word)) })
        }
        Shape::Word(choices) => words(&choices()),
        Shape::Action => text(),
        Shape::Actions(0) => one_or_list(text()),
        Shape::Actions(least) => any_of([text(), with(list(text()), "minItems", least)]),
    }
}
