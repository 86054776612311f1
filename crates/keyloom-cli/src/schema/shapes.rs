//! The JSON Schema building blocks that the rest is written in.

use serde_json::{Map, Value, json};

/// Adds a key to a schema.
pub fn with(mut schema: Value, key: &str, value: impl Into<Value>) -> Value {
    schema[key] = value.into();
    schema
}

pub fn about(description: &str, schema: Value) -> Value {
    // In draft 7, whatever stands beside a `$ref` is ignored.
    let schema = if schema.get("$ref").is_some() { json!({ "allOf": [schema] }) } else { schema };
    with(schema, "description", description)
}

pub fn reference(definition: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{definition}") })
}

pub fn any_of(choices: impl IntoIterator<Item = Value>) -> Value {
    json!({ "anyOf": Value::from_iter(choices) })
}

/// One of these words, each with what it means.
pub fn words(words: &[(&str, &str)]) -> Value {
    any_of(words.iter().map(|(word, meaning)| about(meaning, json!({ "enum": [word] }))))
}

/// A table with these keys and no others.
pub fn table<'a>(keys: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let properties: Map<_, _> = keys.into_iter().map(|(key, schema)| (key.to_owned(), schema)).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A table whose keys are the user's own names.
pub fn named(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values })
}

pub fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

pub fn sized_list(items: Value, least: usize, most: usize) -> Value {
    with(with(list(items), "minItems", least), "maxItems", most)
}

pub fn one_or_list(item: Value) -> Value {
    any_of([item.clone(), list(item)])
}

pub fn flag(default: bool) -> Value {
    json!({ "type": "boolean", "default": default })
}

pub fn text() -> Value {
    json!({ "type": "string" })
}

pub fn matching(pattern: &str) -> Value {
    with(text(), "pattern", pattern)
}

pub fn number() -> Value {
    json!({ "type": "number" })
}

pub fn positive() -> Value {
    with(number(), "exclusiveMinimum", 0)
}

pub fn whole_number(least: u32) -> Value {
    json!({ "type": "integer", "minimum": least })
}
