//! Writes a draft as TOML. Every name from a source goes through `key`, `string` or `comment`.

use std::time::Duration;

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use super::{Action, Binding, Combine, Context, Draft, Entry, Modifier, Notes, Source, Trigger};
use crate::error::Fault;
use crate::limits;
use crate::text::one_line;

const LINE_WIDTH: usize = 120;

impl Draft {
    pub fn to_toml(&self) -> Result<String, Fault> {
        let mut file = File::default();
        for sentence in &self.preface {
            file.comment(sentence)?;
        }
        if self.contexts.len() > 1 {
            file.comment("No context is on until the game calls `add_context`, or one is given `active = true`.")?;
        }
        if !self.notes.lines().is_empty() {
            file.line("#")?;
            file.notes(&self.notes)?;
        }
        file.line("\nversion = 1\n\n[actions]")?;
        for (name, action) in &self.actions {
            file.notes(&action.notes)?;
            file.line(&format!("{} = {}", key(name), action.to_toml()))?;
        }
        for context in &self.contexts {
            file.context(context, self.contexts.len() == 1)?;
        }
        Ok(file.0)
    }
}

#[derive(Default)]
struct File(String);

impl File {
    fn line(&mut self, line: &str) -> Result<(), Fault> {
        self.0.push_str(line);
        self.0.push('\n');
        limits::check_bytes(self.0.len(), limits::MAPPING_BYTES, "the result")
    }

    fn comment(&mut self, text: &str) -> Result<(), Fault> {
        let mut line = String::from("#");
        for (index, word) in one_line(text).split(' ').enumerate() {
            if index > 0 && line.len() + 1 + word.len() > LINE_WIDTH {
                self.line(&line)?;
                line = String::from("#  ");
            }
            line.push(' ');
            line.push_str(word);
        }
        self.line(line.trim_end())
    }

    fn notes(&mut self, notes: &Notes) -> Result<(), Fault> {
        notes.lines().iter().try_for_each(|line| self.comment(line))
    }

    fn context(&mut self, context: &Context, is_active: bool) -> Result<(), Fault> {
        let name = key(&context.name);
        self.line("")?;
        if let Some(description) = &context.description {
            self.comment(description)?;
        }
        self.notes(&context.notes)?;
        if is_active || context.blocks_nothing {
            self.line(&format!("[contexts.{name}]"))?;
            if is_active {
                self.line("active = true")?;
            }
            if context.blocks_nothing {
                self.line("blocks = \"none\"")?;
            }
            self.line("")?;
        }
        self.line(&format!("[contexts.{name}.bindings]"))?;
        context.entries.iter().try_for_each(|(action, entry)| self.entry(action, entry))
    }

    fn entry(&mut self, action: &str, entry: &Entry) -> Result<(), Fault> {
        self.notes(&entry.notes)?;
        let action = key(action);
        let bindings: Vec<_> = entry.bindings.iter().map(Binding::to_toml).collect();
        if let [only] = &bindings[..] {
            return self.line(&format!("{action} = {only}"));
        }
        let on_one_line = format!("{action} = {}", list(bindings.iter().cloned()));
        let table_count = bindings.iter().filter(|binding| binding.starts_with('{')).count();
        if bindings.is_empty() || (on_one_line.len() <= LINE_WIDTH && table_count < 2) {
            return self.line(&on_one_line);
        }
        self.line(&format!("{action} = ["))?;
        for binding in bindings {
            self.line(&format!("  {binding},"))?;
        }
        self.line("]")
    }
}

impl Action {
    fn to_toml(&self) -> String {
        let combine = match self.combine {
            Combine::Balanced => None,
            Combine::Sum => Some(string("sum")),
            Combine::Highest => Some(string("highest")),
        };
        value_or_table(&[
            ("type", Some(string(self.kind.name()))),
            ("combine", combine),
            ("modifiers", list_if_any(&self.modifiers, Modifier::to_toml)),
            ("triggers", list_if_any(&self.triggers, Trigger::to_toml)),
            ("consume", self.shares_inputs.then(|| false.to_string())),
            ("while_paused", self.while_paused.then(|| true.to_string())),
            ("description", self.description.as_deref().map(string)),
        ])
    }
}

impl Binding {
    pub(super) fn to_toml(&self) -> String {
        let mut fields = match &self.source {
            Source::Input(input) => vec![("input", Some(string(&input.to_string())))],
            Source::Composite(parts) => {
                let parts = parts.iter().map(|(role, input)| (role.name(), Some(string(&input.to_string()))));
                [("input", None)].into_iter().chain(parts).collect()
            }
        };
        fields.extend([
            ("shape", (self.is_square && self.has_diagonals()).then(|| string("square"))),
            ("modifiers", list_if_any(&self.modifiers, Modifier::to_toml)),
            ("triggers", list_if_any(&self.triggers, Trigger::to_toml)),
            ("name", self.name.as_deref().map(string)),
        ]);
        value_or_table(&fields)
    }
}

/// A key with its value, or with `None` where the default will do.
type Field<'a> = (&'a str, Option<String>);

/// A modifier or trigger in the shortest of its three forms. The main parameter comes first.
pub(super) fn call(name: &str, parameters: &[Field<'_>]) -> String {
    if parameters.iter().all(|(_, value)| value.is_none()) {
        return string(name);
    }
    format!("{{ {name} = {} }}", value_or_table(parameters))
}

/// The first field's value alone, if no other is given.
fn value_or_table(fields: &[Field<'_>]) -> String {
    match fields {
        [(_, Some(first)), rest @ ..] if rest.iter().all(|(_, value)| value.is_none()) => first.clone(),
        _ => {
            let given = fields.iter().filter_map(|(name, value)| Some(format!("{name} = {}", value.as_ref()?)));
            format!("{{ {} }}", given.collect::<Vec<_>>().join(", "))
        }
    }
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

fn list_if_any<T>(items: &[T], to_toml: fn(&T) -> String) -> Option<String> {
    (!items.is_empty()).then(|| list(items.iter().map(to_toml)))
}

fn key(name: &str) -> String {
    let builder = TomlKeyBuilder::new(name);
    builder.as_unquoted().unwrap_or_else(|| builder.as_basic()).to_toml_key()
}

pub(super) fn string(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

pub(super) fn duration(time: Duration) -> String {
    if time.subsec_nanos() == 0 {
        format!("\"{}s\"", time.as_secs())
    } else {
        format!("\"{}ms\"", time.as_micros() as f64 / 1e3)
    }
}
