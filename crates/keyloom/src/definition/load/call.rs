//! The shape that modifiers and triggers share: `"name"`, `{ name = main }` or `{ name = { parameter = value } }`.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::registry::Factories;
use crate::base::prototype::Prototype;
use crate::text::{Document, Entry, Fields, Node, Place, Problem, closest, inline, same_name};

/// Built-in names, each with its parameters, the main one first.
pub(super) type Catalog = &'static [(&'static str, &'static [&'static str])];

pub(super) enum Call<'a, T: ?Sized> {
    BuiltIn(Arguments<'a>),
    Custom(Arc<Prototype<T>>),
}

pub(super) struct Arguments<'a> {
    pub name: &'static str,
    pub fields: Fields<'a>,
    /// The whole call.
    pub node: Node<'a>,
}

impl<'a> Arguments<'a> {
    /// A parameter's value, or its default. After an error it is the default too, so that reading can go on.
    pub fn or<T>(&self, key: &str, default: T, read: impl FnOnce(Node<'a>) -> Option<T>) -> T {
        self.fields.get(key).and_then(read).unwrap_or(default)
    }

    pub fn required(&self, doc: &mut Document<'_>, key: &str, example: &str) -> Option<Node<'a>> {
        let missing = || Problem::new(format!("`{}` needs `{key}`", self.name));
        self.fields
            .get(key)
            .or_else(|| doc.fail(self.node, missing().help(format!("write `{{ {} = {example} }}`", self.name))))
    }
}

pub(super) struct Vocabulary<'r, T: ?Sized> {
    pub what: &'static str,
    pub catalog: Catalog,
    pub customs: &'r Factories<T>,
    /// The other kind of call, which this is easily mistaken for.
    pub sibling: (&'static str, Catalog),
}

impl<T: ?Sized> Vocabulary<'_, T> {
    pub fn read<'a>(&self, doc: &mut Document<'_>, node: Node<'a>) -> Option<Call<'a, T>> {
        let (name, place, argument) = match node.get_ref() {
            DeValue::String(name) => (&**name, doc.place(node), None),
            DeValue::Table(_) => match doc.entries(node)[..] {
                [entry] => (entry.key, entry.place, Some(entry.node)),
                ref entries => return doc.fail(node, self.not_one_name(entries)),
            },
            _ => return doc.mismatch(node, &format!("a {}'s name, or a table with its name as the key", self.what)),
        };
        let exact = self.catalog.iter().find(|(known, _)| *known == name);
        let loose = || self.catalog.iter().find(|(known, _)| !name.contains('.') && same_name(name, known));
        let Some(&(name, parameters)) = exact.or_else(loose) else {
            return self.read_custom(doc, name.to_owned(), place, argument).map(Call::Custom);
        };
        let fields = match (argument, parameters.first()) {
            (None, _) => Fields::default(),
            (Some(node), _) if node.get_ref().as_bool() == Some(true) => Fields::default(),
            (Some(node), _) if node.get_ref().is_table() => doc.fields_or(node, parameters, |key| match parameters {
                [] => Problem::new(format!("`{name}` has no parameters")).help(format!("write \"{name}\"")),
                _ => Problem::unknown(&format!("`{name}` parameter"), key, parameters.iter().copied()),
            }),
            (Some(node), Some(key)) => Fields(vec![Entry { key, place, node }]),
            (Some(node), None) => {
                return doc
                    .fail(node, Problem::new(format!("`{name}` has no parameters")).help(format!("write \"{name}\"")));
            }
        };
        Some(Call::BuiltIn(Arguments { name, fields, node }))
    }

    fn read_custom(
        &self,
        doc: &mut Document<'_>,
        mut name: String,
        place: Place,
        mut argument: Option<Node<'_>>,
    ) -> Option<Arc<Prototype<T>>> {
        // TOML reads the unquoted `{ mygame.wobble = 3 }` as one table inside another.
        while let Some(table) = argument.and_then(|node| node.get_ref().as_table())
            && let (Some((key, node)), 1) = (table.iter().next(), table.len())
            && self.customs.get(&name).is_none()
            && (self.customs.fallback.is_some() && !self.is_misspelt(&name)
                || self
                    .customs
                    .names()
                    .any(|known| known.strip_prefix(&name).is_some_and(|rest| rest.starts_with('.'))))
        {
            (name, argument) = (format!("{name}.{}", key.get_ref()), Some(node));
        }
        let Some(factory) = self.customs.get(&name) else {
            doc.report.error_with(place, || self.unknown(&name));
            return None;
        };
        let span = place.start as usize..place.end as usize;
        let made = match argument {
            Some(node) => factory(node.clone()),
            // No parameters: a struct takes all its defaults.
            None => factory(Spanned::new(span.clone(), DeValue::Table(DeTable::new()))),
        };
        match made {
            Ok(object) => Some(Arc::new(Prototype { name, parameters: argument.map(inline), object })),
            Err(error) => {
                let place = Place::new(doc.file, error.span().unwrap_or(span));
                doc.report.error(place, Problem::new(format!("`{name}`: {}", error.message())));
                None
            }
        }
    }

    fn is_misspelt(&self, name: &str) -> bool {
        closest(name, self.catalog.iter().chain(self.sibling.1).map(|(name, _)| *name)).is_some()
    }

    fn unknown(&self, name: &str) -> Problem {
        let known = self.catalog.iter().map(|(name, _)| *name).chain(self.customs.names());
        let (sibling, siblings) = self.sibling;
        let problem = Problem::unknown(self.what, name, known.clone());
        if siblings.iter().any(|(known, _)| same_name(name, known)) {
            Problem::new(format!("`{name}` is a {sibling}, not a {}", self.what))
                .help(format!("move it to `{sibling}s`"))
        } else if name.contains('.') && closest(name, known).is_none() {
            problem.help(format!("a game's own {0} must be registered with `MappingBuilder::{0}`", self.what))
        } else {
            problem
        }
    }

    fn not_one_name(&self, entries: &[Entry<'_>]) -> Problem {
        let problem = Problem::new(format!("a {}'s table has one key, its name", self.what));
        let first = entries.first().and_then(|first| self.catalog.iter().find(|(name, _)| same_name(first.key, name)));
        match (first, entries.get(1)) {
            (Some((name, parameters)), Some(second)) if parameters.contains(&second.key) => problem.help(format!(
                "nest the parameters: `{{ {name} = {{ {} = ..., {} = ... }} }}`",
                parameters[0], second.key
            )),
            _ => problem.help(format!("give each {} its own item in the list", self.what)),
        }
    }
}
