//! What the reader of an imported file must be told.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::Draft;
use crate::text::{one_line, quoted};

/// The differences from the source at one place. Each is kept once.
#[derive(Default)]
pub struct Notes {
    sentences: IndexSet<String>,
    lacking_inputs: IndexSet<String>,
    for_whole_file: IndexSet<&'static str>,
}

impl Notes {
    pub fn add(&mut self, sentence: impl Into<String>) {
        self.sentences.insert(sentence.into());
    }

    /// For a difference that an action's bindings bring, and that many others would repeat.
    pub fn add_for_whole_file(&mut self, sentence: &'static str) {
        self.for_whole_file.insert(sentence);
    }

    /// `what` is dropped, for the reason `why`.
    pub fn left_out(&mut self, what: &str, why: &str) {
        self.add(format!("Left out: {what}. {why}"));
    }

    /// Keyloom has no such input. They are listed together, as an XR game has dozens.
    pub fn lacks_input(&mut self, what: impl Into<String>) {
        self.lacking_inputs.insert(what.into());
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.sentences.iter().map(|sentence| one_line(sentence)).collect();
        if !self.lacking_inputs.is_empty() {
            let inputs: Vec<_> = self.lacking_inputs.iter().map(String::as_str).collect();
            lines.push(one_line(&format!("Left out: {}. Keyloom has no such input.", inputs.join(", "))));
        }
        lines
    }
}

impl Draft {
    pub(super) fn gather_general_notes(&mut self) {
        for entry in self.contexts.iter().flat_map(|context| context.entries.values()) {
            self.notes.sentences.extend(entry.notes.for_whole_file.iter().map(|&sentence| sentence.to_owned()));
        }
    }

    /// Every note in the file's order, after the name of its place.
    pub fn note_lines(&self) -> Vec<String> {
        let mut lines = self.notes.lines();
        let mut add = |place: String, notes: &Notes| {
            lines.extend(notes.lines().iter().map(|line| format!("{}: {line}", one_line(&place))));
        };
        for (name, action) in &self.actions {
            add(name.clone(), &action.notes);
        }
        for context in &self.contexts {
            add(context.name.clone(), &context.notes);
            for (action, entry) in &context.entries {
                let is_clear = self.contexts.len() == 1 || action.starts_with(&format!("{}/", context.name));
                add(if is_clear { action.clone() } else { format!("{action} in {}", context.name) }, &entry.notes);
            }
        }
        lines
    }

    /// For an engine in which Ctrl+S presses S's actions too.
    pub fn note_silenced_keys(&mut self, engine: &str) {
        let mut fewest_held = HashMap::new();
        for input in self.inputs() {
            let fewest = fewest_held.entry(input.name()).or_insert(usize::MAX);
            *fewest = input.held_count().min(*fewest);
        }
        let silencing = self.inputs().filter(|input| input.held_count() > fewest_held[input.name()]);
        let keys: IndexSet<_> = silencing.map(|input| quoted(input.name())).collect();
        if !keys.is_empty() {
            let keys = Vec::from_iter(keys).join(", ");
            self.notes.add(format!(
                "A shortcut silences the shorter bindings of its last button, where {engine} fires them too: {keys}."
            ));
        }
    }
}
