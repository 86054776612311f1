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
        let span = error.span().filter(|span| span.start > 0).or_else(named_key).unwrap_or(0..0);
        // One likely name says more than a list of them all.
        let (message, help) = match (misspelling(message), message.split_once(", expected")) {
            (Some(help), Some((unknown, _))) => (unknown.to_owned(), Some(help)),
            _ => (in_plain_words(message), text.get(span.clone()).and_then(decimal_comma)),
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

/// serde names Rust's types.
fn in_plain_words(message: &str) -> String {
    let has_quotes = message.starts_with("invalid type: string");
    let number = if has_quotes { "expected a number, with no quotes" } else { "expected a number" };
    message.replace("expected f32", number).replace("expected i64", "expected a whole number")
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
