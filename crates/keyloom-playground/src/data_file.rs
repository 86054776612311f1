//! Reads a level or a pawn's settings, with errors that teach as a mapping's do.

use keyloom::internal::toml_files::{check_syntax_and_version, error_at};
use keyloom::{Diagnostic, LoadError, Severity};
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::de::DeTable;

/// The file may say `version = 1`, and need not.
pub fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, LoadError> {
    check_syntax_and_version(name, text)?;
    let (mut table, _) = DeTable::parse_recoverable(text);
    table.get_mut().remove("version");
    let keys = table.get_ref().clone();
    T::deserialize(table.into_deserializer()).map_err(|error| {
        let message = error.message();
        // A rule between two fields is checked last, when the parser has no place left to give.
        let named_key = || keys.get_key_value(quoted(message).next()?).map(|(key, _)| key.span());
        let span = error.span().filter(|span| span.start > 0).or_else(named_key).or(error.span()).unwrap_or(0..0);
        let written = text.get(span.clone()).unwrap_or_default();
        // One likely name says more than a list of them all.
        let (message, help) = match (misspelling(message), message.split_once(", expected")) {
            (Some(help), Some((unknown, _))) => (unknown.to_owned(), Some(help)),
            _ => (in_plain_words(message), single_brackets(message, written).or_else(|| decimal_comma(written))),
        };
        error_at(name, text, span, &message, help.as_deref())
    })
}

/// Each of a failed load's errors as `FILE:LINE:COLUMN: message`, with any help on a second line.
pub fn summaries(error: &anyhow::Error) -> Vec<String> {
    let Some(error) = error.downcast_ref::<LoadError>() else { return vec![format!("{error:#}")] };
    let summary = |it: &Diagnostic| {
        let help = it.help().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        format!("{}:{}:{}: {}{help}", it.file(), it.line(), it.column(), it.message())
    };
    error.diagnostics().iter().filter(|it| it.severity() == Severity::Error).map(summary).collect()
}

/// serde names Rust's types, and not TOML's.
fn in_plain_words(message: &str) -> String {
    if message == "wanted string or table" {
        return "expected a word in quotes".to_owned();
    }
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.to_owned() };
    let found = if found == "invalid type: map" { "invalid type: table" } else { found };
    let found = if found == "invalid type: sequence" { "invalid type: list" } else { found };
    let no_quotes = if found.starts_with("invalid type: string") { ", with no quotes" } else { "" };
    let expected = match expected {
        "f32" => format!("a number{no_quotes}"),
        "i64" => format!("a whole number{no_quotes}"),
        "a boolean" => format!("`true` or `false`{no_quotes}"),
        "a sequence" => format!("a list in square brackets{no_quotes}"),
        _ if expected.starts_with("struct ") => "a table".to_owned(),
        _ => expected.to_owned(),
    };
    format!("{found}, expected {expected}")
}

/// For `[box]` in place of `[[box]]`.
fn single_brackets(message: &str, header: &str) -> Option<String> {
    let is_mistaken = message == "invalid type: map, expected a sequence" && header.starts_with('[');
    is_mistaken.then(|| format!("each entry starts with two pairs of brackets: `[{header}]`"))
}

/// The words of a message that stand between backticks.
fn quoted(message: &str) -> impl Iterator<Item = &str> {
    message.split('`').skip(1).step_by(2)
}

/// For serde's "unknown field `a`, expected one of `b`, `c`", and the same of a variant.
fn misspelling(message: &str) -> Option<String> {
    let mut names = quoted(message.strip_prefix("unknown ")?);
    let written = names.next()?.to_lowercase();
    let (distance, nearest) = names.map(|name| (strsim::damerau_levenshtein(&written, name), name)).min()?;
    (distance <= nearest.len().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
}

/// In a list, a decimal comma is good TOML. It shows as the one comma with no space after it.
fn decimal_comma(list: &str) -> Option<String> {
    let is_split_number = |item: &&str| {
        item.split_once(',')
            .is_some_and(|(whole, fraction)| whole.parse::<i64>().is_ok() && fraction.parse::<u64>().is_ok())
    };
    let number = list.split(", ").map(|item| item.trim_matches(['[', ']', ' '])).find(is_split_number)?;
    Some(format!("if `{number}` has a decimal comma, use a point: `{}`", number.replace(',', ".")))
}

#[cfg(test)]
mod tests {
    use keyloom_character::CharacterSettings;
    use keyloom_drone::DroneSettings;

    use super::*;
    use crate::level::Level;

    fn summary<T: DeserializeOwned + std::fmt::Debug>(text: &str) -> String {
        summaries(&parse::<T>("file", text).unwrap_err().into()).concat()
    }

    #[test]
    fn a_value_of_the_wrong_kind_is_told_in_tomls_words() {
        for (found, expected) in [
            (summary::<DroneSettings>("gravity = true"), "file:1:11: expected a word in quotes"),
            (summary::<DroneSettings>("speed = [1]"), "invalid type: list, expected a number"),
            (summary::<DroneSettings>("size = [1,5, 2, 3]"), "use a point: `1.5`"),
            (summary::<CharacterSettings>("crouch.enabled = 'true'"), "expected `true` or `false`, with no quotes"),
            (summary::<Level>("spawn = 1"), "expected a list in square brackets"),
            (summary::<Level>("box = [1]"), "expected a table"),
            (summary::<Level>("[box]\nsize = [1, 1, 1]"), "two pairs of brackets: `[[box]]`"),
        ] {
            assert!(found.ends_with(expected), "{found}");
        }
    }
}
