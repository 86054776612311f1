//! Writes values as TOML, each on one line.

use toml::de::DeValue;

use super::Node;

/// A value as TOML on one line.
pub(crate) fn inline(node: Node<'_>) -> String {
    match node.get_ref() {
        DeValue::String(text) => quote(text),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(value) => value.to_string(),
        DeValue::Datetime(value) => value.to_string(),
        DeValue::Array(items) => list(items.iter().map(inline)),
        DeValue::Table(entries) => table(entries.iter().map(|(key, node)| (key.get_ref(), inline(node)))),
    }
}

/// Always a one-line basic string. `toml_writer` escapes differently, and users have committed files and traces that
/// were written this way.
pub(crate) fn quote(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04X}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub(crate) fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if is_bare { name.to_owned() } else { quote(name) }
}

pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

pub(crate) fn table<K: AsRef<str>>(entries: impl IntoIterator<Item = (K, String)>) -> String {
    let entries: Vec<_> =
        entries.into_iter().map(|(name, value)| format!("{} = {value}", key(name.as_ref()))).collect();
    if entries.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", entries.join(", ")) }
}

pub(crate) fn number(value: f32) -> String {
    match value {
        _ if value.is_nan() => "nan".to_owned(),
        _ if value.fract() == 0.0 && value.abs() < 1e9 => format!("{}", value as i64),
        _ => format!("{value:?}"),
    }
}

pub(crate) fn numbers(values: &[f32]) -> String {
    list(values.iter().map(|&value| number(value)))
}

/// The value of `main` alone if nothing else is given, or else a table.
pub(crate) fn shortest(main: &str, fields: Vec<(&'static str, String)>) -> String {
    match &fields[..] {
        [(key, value)] if *key == main => value.clone(),
        _ => table(fields),
    }
}
