//! Reads typed values out of a parsed TOML document, reporting each mismatch where it stands.

use std::fmt::Display;

use toml::Spanned;
use toml::de::DeValue;

use super::duration::missing_unit;
use super::{Place, Problem, Report, comma_in_number, parse_nanos, same_name};
use crate::base::time::Nanos;

pub(crate) type Node<'a> = &'a Spanned<DeValue<'a>>;

/// One key of a table and its value.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub key: &'a str,
    pub place: Place,
    pub node: Node<'a>,
}

/// The known keys of a table in file order, under their proper spelling.
#[derive(Default)]
pub(crate) struct Fields<'a>(pub Vec<Entry<'a>>);

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.0.iter().find(|entry| entry.key == key).map(|entry| entry.node)
    }
}

#[derive(Default)]
pub(crate) struct Document<'a> {
    pub report: Report<'a>,
    /// The file that is being read.
    pub file: u32,
}

impl<'a> Document<'a> {
    pub fn place(&self, node: Node<'_>) -> Place {
        Place::new(self.file, node.span())
    }

    pub fn fail<T>(&mut self, node: Node<'_>, problem: Problem) -> Option<T> {
        self.report.error(self.place(node), problem);
        None
    }

    pub fn mismatch<T>(&mut self, node: Node<'_>, expected: &str) -> Option<T> {
        let found = match node.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) => "a number",
            DeValue::Float(_) => "a decimal number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        let problem = Problem::new(format!("expected {expected}, found {found}"));
        match node.get_ref().as_str().filter(|text| expected.contains("number") && text.parse::<f32>().is_ok()) {
            Some(number) => self.fail(node, problem.help(format!("write it with no quotes: `{number}`"))),
            None => self.fail(node, problem),
        }
    }

    /// A table's entries in file order.
    pub fn entries<'n>(&mut self, node: Node<'n>) -> Vec<Entry<'n>> {
        let Some(table) = node.get_ref().as_table() else { return self.mismatch(node, "a table").unwrap_or_default() };
        let entry = |(key, node): (&'n Spanned<_>, _)| Entry {
            key: AsRef::<str>::as_ref(key.get_ref()),
            place: Place::new(self.file, key.span()),
            node,
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.place);
        entries
    }

    pub fn fields<'n>(&mut self, node: Node<'n>, what: &str, known: &[&'static str]) -> Fields<'n> {
        self.fields_or(node, known, |key| Problem::unknown(what, key, known.iter().copied()))
    }

    /// As `fields`, with the caller's own words for an unknown key.
    pub fn fields_or<'n>(
        &mut self,
        node: Node<'n>,
        known: &[&'static str],
        unknown: impl Fn(&str) -> Problem,
    ) -> Fields<'n> {
        let mut fields = Fields::default();
        for entry in self.entries(node) {
            match known
                .iter()
                .find(|&&key| key == entry.key)
                .or_else(|| known.iter().find(|key| same_name(entry.key, key)))
            {
                Some(key) if fields.get(key).is_some() => {
                    self.report.error(entry.place, Problem::new(format!("`{key}` is given twice")));
                }
                Some(key) => fields.0.push(Entry { key, ..entry }),
                None => self.report.error_with(entry.place, || unknown(entry.key)),
            }
        }
        fields
    }

    /// A list's items, or a lone item as a list of one.
    pub fn one_or_more<'n>(&mut self, node: Node<'n>, limit: usize) -> &'n [Spanned<DeValue<'n>>] {
        let items = node.get_ref().as_array().map_or(std::slice::from_ref(node), |items| items);
        if items.len() > limit {
            return self
                .fail(node, Problem::new(format!("this list is beyond the limit of {limit} items")))
                .unwrap_or(&[]);
        }
        items
    }

    pub fn text<'n>(&mut self, node: Node<'n>) -> Option<&'n str> {
        node.get_ref().as_str().or_else(|| self.mismatch(node, "text in quotes"))
    }

    pub fn boolean(&mut self, node: Node<'_>) -> Option<bool> {
        node.get_ref().as_bool().or_else(|| self.mismatch(node, "`true` or `false` with no quotes"))
    }

    pub fn integer<T: TryFrom<i64>>(&mut self, node: Node<'_>) -> Option<T> {
        let Some(integer) = node.get_ref().as_integer() else { return self.mismatch(node, "a whole number") };
        let value = i64::from_str_radix(integer.as_str(), integer.radix()).ok().and_then(|value| value.try_into().ok());
        let is_count = integer.as_str().starts_with('-') && T::try_from(-1).is_err();
        let fault = if is_count { "is negative, and this is a count" } else { "is out of range" };
        value.or_else(|| self.fail(node, Problem::new(format!("`{integer}` {fault}"))))
    }

    pub fn number(&mut self, node: Node<'_>) -> Option<f32> {
        let value = match node.get_ref() {
            DeValue::Integer(_) => self.integer::<i64>(node)? as f32,
            DeValue::Float(float) => float.as_str().parse().unwrap_or(f32::NAN),
            DeValue::String(text) if let Some(problem) = comma_in_number(text, "") => {
                let help = problem.help.iter().map(|help| format!("{help}, with no quotes")).collect::<String>();
                return self.fail(node, problem.help(help));
            }
            _ => return self.mismatch(node, "a number"),
        };
        if value.is_finite() { Some(value) } else { self.fail(node, Problem::new("this number must be finite")) }
    }

    pub fn positive(&mut self, node: Node<'_>, what: impl Display) -> Option<f32> {
        let value = self.number(node)?;
        if value > 0.0 { Some(value) } else { self.fail(node, Problem::new(format!("{what} must be more than 0"))) }
    }

    pub fn pair(&mut self, node: Node<'_>) -> Option<[f32; 2]> {
        match node.get_ref().as_array().map(|items| &items[..]) {
            Some([first, second]) => Some([self.number(first)?, self.number(second)?]),
            Some(_) => {
                self.fail(node, Problem::new("expected exactly two numbers").help("decimals take a point: `[0.5, 1]`"))
            }
            None => self.mismatch(node, "two numbers such as `[0, 1]`"),
        }
    }

    /// Which of x, y and z a text such as "xz" names.
    pub fn axes(&mut self, node: Node<'_>) -> Option<[bool; 3]> {
        let text = self.text(node)?.to_ascii_lowercase();
        let named = ['x', 'y', 'z'].map(|axis| text.contains(axis));
        if text.is_empty() || named.iter().filter(|&&is_named| is_named).count() != text.len() {
            let help = "name each of `x`, `y` and `z` at most once, as in \"y\" or \"xz\"";
            return self.fail(node, Problem::new(format!("`{text}` is not a set of axes")).help(help));
        }
        Some(named)
    }

    pub fn duration(&mut self, node: Node<'_>) -> Option<Nanos> {
        let result = match node.get_ref() {
            DeValue::String(text) => parse_nanos(text),
            DeValue::Integer(number) => Err(missing_unit(number.as_str())),
            DeValue::Float(number) => Err(missing_unit(number.as_str())),
            _ => return self.mismatch(node, "a duration such as \"300ms\""),
        };
        result.map_or_else(|error| self.fail(node, error), Some)
    }

    pub fn choice<T: Clone>(&mut self, node: Node<'_>, what: &str, choices: &[(&str, T)]) -> Option<T> {
        let text = self.text(node)?;
        let found = choices.iter().find(|(name, _)| same_name(text, name)).map(|(_, value)| value.clone());
        found.or_else(|| self.fail(node, Problem::unknown(what, text, choices.iter().map(|(name, _)| *name))))
    }

    /// Whether the file is of a version that this library can read.
    pub fn accepts_version(&mut self, root: Node<'_>) -> bool {
        const VERSION: i64 = 1;
        let Some(entry) = self.entries(root).into_iter().find(|entry| same_name(entry.key, "version")) else {
            return true;
        };
        let problem = match self.integer(entry.node) {
            None | Some(VERSION) => return true,
            Some(version @ ..VERSION) => {
                Problem::new(format!("there is no version {version}")).help("write `version = 1`")
            }
            Some(version) => {
                Problem::new(format!("this file is version {version}, and this Keyloom reads version {VERSION}"))
                    .help("update Keyloom, or the program that uses it")
            }
        };
        self.fail(entry.node, problem).unwrap_or(false)
    }
}
