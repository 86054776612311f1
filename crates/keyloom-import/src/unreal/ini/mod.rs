//! The action and axis mappings of `DefaultInput.ini`.

mod settings;
mod structure;

use std::collections::HashSet;

use indexmap::IndexMap;

pub use self::settings::Settings;
use self::settings::{Effect, KeyMapping, SECTION};
use super::axis_config::AxisConfig;
use super::keys::Key;
use crate::draft::{Action, Binding, Combine, Context, Draft, Entry, Kind, Modifier, Range};
use crate::error::Fault;
use crate::text::quoted;

pub fn recognizes(text: &str) -> bool {
    let is_sign =
        |line: &str| line.eq_ignore_ascii_case(SECTION) || settings::is_mapping(&settings::setting_name(line));
    text.lines().map(str::trim).any(is_sign)
}

pub fn translate(text: &str, file_name: &str) -> Result<Draft, Fault> {
    let settings = Settings::parse(text)?;
    if settings.actions.is_empty() && settings.axes.is_empty() {
        let cause =
            format!("{SECTION} has no action or axis mappings; for Enhanced Input, import the project's folder");
        return Err(Fault::new(cause));
    }
    let mut draft = Draft::default();
    let mut context = Context::new("default");
    for (kind, mappings) in [(Kind::Bool, &settings.actions), (Kind::Axis1D, &settings.axes)] {
        for group in by_name(mappings) {
            let mut action = Action { combine: Combine::Sum, ..Action::new(kind) };
            let mut name = group[0].name.clone();
            while draft.actions.contains_key(&name) {
                name += " (axis)";
                action.notes.add(format!("Renamed, since {} is also an action.", quoted(&group[0].name)));
            }
            draft.actions.insert(name.clone(), action);
            context.entries.insert(name, entry(&group, &settings.axis_config));
        }
    }
    draft.contexts.push(context);
    draft.preface.push(format!("Imported from {file_name} (Unreal)."));
    super::explain_keys(&mut draft);
    note_settings(&settings, &mut draft);
    Ok(draft)
}

fn by_name(mappings: &[KeyMapping]) -> impl Iterator<Item = Vec<&KeyMapping>> {
    let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
    for mapping in mappings {
        groups.entry(mapping.name.to_lowercase()).or_default().push(mapping);
    }
    groups.into_values()
}

fn entry(mappings: &[&KeyMapping], axis_config: &AxisConfig) -> Entry {
    let mut entry = Entry::default();
    let mut seen = HashSet::new();
    for mapping in mappings {
        let Some(key) = Key::named(&mapping.key, &mut entry.notes) else { continue };
        match mapping.effect {
            Effect::Action(_) if key.input.range() > Range::Half => {
                entry.notes.left_out(&quoted(&mapping.key), "An axis never presses an action in Unreal either.");
            }
            Effect::Action(ref held) => {
                let input = key.input.with_held(held.iter().copied());
                if seen.insert(input.to_string()) {
                    entry.bindings.push(Binding::new(input, Vec::new()));
                }
            }
            Effect::Axis { .. } if !seen.insert(mapping.key.to_lowercase()) => {
                entry
                    .notes
                    .left_out(&format!("{} again", quoted(&mapping.key)), "Unreal counts a key once in an axis.");
            }
            Effect::Axis { scale } => {
                let mut binding = key.binding(Kind::Axis1D);
                binding.modifiers.extend(axis_config.of(&mapping.key).modifiers(&key, &mut entry.notes));
                binding.modifiers.push(Modifier::scale(scale));
                entry.bindings.push(binding);
            }
        }
    }
    entry
}

fn note_settings(settings: &Settings, draft: &mut Draft) {
    let has_motion = draft.inputs().any(|input| input.control() == "mouse.motion");
    if has_motion && settings.smooths_mouse {
        draft.notes.left_out("`bEnableMouseSmoothing`", "Add `smooth` to the mouse's bindings if it is missed.");
    }
    if has_motion && settings.scales_mouse_by_fov {
        let why = "It changes nothing at a field of view of 90 degrees. For a zoom, add `fov_scale`.";
        draft.notes.left_out("`bEnableFOVScaling`", why);
    }
    if settings.has_speech {
        draft.notes.lacks_input("`SpeechMappings`");
    }
    if let Some(line) = settings.stray_line {
        let what = format!("the mappings outside {SECTION}, from line {line}");
        draft.notes.left_out(&what, "Unreal does not read them either.");
    }
}
