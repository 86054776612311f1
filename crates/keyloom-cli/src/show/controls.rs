//! A context's bindings, flattened to one entry an input, as the picture needs them.

use keyloom::{ContextInfo, InputName};

/// Pale enough for dark text. An action keeps its colour in every context.
const COLORS: [&str; 10] =
    ["#a9d3ff", "#ffd48a", "#b0e6b0", "#ffb8b8", "#d7c2ff", "#9fe6e0", "#f5ec8e", "#ffc2e8", "#d4dd9c", "#dcc3aa"];

pub struct Control {
    input: InputName,
    action: String,
    /// The binding's `name`.
    name: Option<String>,
    /// Its key in a composite, such as `up`.
    role: Option<&'static str>,
    color: &'static str,
}

/// The colour of the action with this place in the file.
pub fn color(action_index: usize) -> &'static str {
    COLORS[action_index % COLORS.len()]
}

pub fn of_context(context: ContextInfo<'_>, color_of: impl Fn(&str) -> &'static str) -> Vec<Control> {
    let mut controls = Vec::new();
    for binding in context.bindings() {
        let action = binding.action().name();
        controls.extend(binding.inputs().map(|(role, input)| Control {
            input: input.clone(),
            action: action.to_owned(),
            name: binding.name().map(str::to_owned),
            role,
            color: color_of(action),
        }));
    }
    controls
}

impl Control {
    pub fn color(&self) -> &'static str {
        self.color
    }

    /// A shortcut is drawn on its last button.
    pub fn last_input(&self) -> InputName {
        self.input.parts().last().unwrap_or_else(|| self.input.clone())
    }

    /// `ctrl+` for `ctrl+s`, and nothing for a plain input.
    pub fn held_prefix(&self) -> String {
        let held = self.input.parts().count() - 1;
        self.input.parts().take(held).map(|part| format!("{part}+").replace("pad.", "")).collect()
    }

    /// What it does, in a word or two.
    pub fn caption(&self) -> String {
        let direction = match self.role {
            Some("up") => " ↑",
            Some("down") => " ↓",
            Some("left") => " ←",
            Some("right") => " →",
            Some("positive") => " +",
            Some("negative") => " −",
            _ => "",
        };
        format!("{}{direction}", self.name.as_ref().unwrap_or(&self.action))
    }

    /// The caption, under a line for a shortcut's other buttons.
    pub fn key_captions(&self) -> impl Iterator<Item = String> {
        [self.held_prefix(), self.caption()].into_iter().filter(|line| !line.is_empty())
    }

    pub fn tooltip(controls: &[&Self]) -> String {
        controls
            .iter()
            .map(|control| format!("{}: {}", control.input, control.caption()))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
