//! The JSON of an `.inputactions` file, sorted by map and action.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

use crate::draft::Notes;
use crate::error::Fault;
use crate::limits;
use crate::text::quoted;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an input actions asset")]
struct AssetJson {
    maps: Option<Vec<MapJson>>,
    /// A short form for files written by hand, with names such as `Map/Action`.
    actions: Option<Vec<ActionJson>>,
    control_schemes: Option<Vec<SchemeJson>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an action map")]
struct MapJson {
    name: String,
    #[serde(default, deserialize_with = "or_default")]
    actions: Vec<ActionJson>,
    #[serde(default, deserialize_with = "or_default")]
    bindings: Vec<BindingJson>,
}

#[derive(Deserialize)]
#[serde(expecting = "a control scheme")]
struct SchemeJson {
    #[serde(default, deserialize_with = "or_default")]
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an action")]
pub struct ActionJson {
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    id: String,
    #[serde(default, deserialize_with = "or_default", rename = "type")]
    action_type: String,
    #[serde(default, deserialize_with = "or_default")]
    expected_control_type: String,
    /// The older name of the field above.
    #[serde(default, deserialize_with = "or_default")]
    expected_control_layout: String,
    #[serde(default, deserialize_with = "or_default")]
    pub processors: String,
    #[serde(default, deserialize_with = "or_default")]
    pub interactions: String,
    #[serde(default, deserialize_with = "or_default")]
    bindings: Vec<BindingJson>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a binding")]
pub struct BindingJson {
    /// For a part of a composite, its role.
    #[serde(deserialize_with = "or_default")]
    pub name: String,
    #[serde(deserialize_with = "or_default")]
    pub path: String,
    #[serde(deserialize_with = "or_default")]
    action: String,
    #[serde(deserialize_with = "or_default")]
    pub processors: String,
    #[serde(deserialize_with = "or_default")]
    pub interactions: String,
    pub is_composite: bool,
    is_part_of_composite: bool,
}

/// Unity reads `null` as if the field were missing.
fn or_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

impl ActionJson {
    pub fn control_type(&self) -> &str {
        if self.expected_control_layout.is_empty() {
            &self.expected_control_type
        } else {
            &self.expected_control_layout
        }
    }

    /// Whether it is performed at the press point, where the other types are at any movement.
    pub fn is_button(&self) -> bool {
        let is_old_button = self.action_type.is_empty() && matches!(self.control_type(), "Button" | "Key");
        is_old_button || self.action_type.eq_ignore_ascii_case("Button")
    }
}

pub struct Asset {
    pub maps: Vec<Map>,
    pub schemes: Vec<String>,
}

pub struct Map {
    pub name: String,
    pub actions: Vec<Bound>,
    pub notes: Notes,
}

/// An action with its bindings.
pub struct Bound {
    pub action: ActionJson,
    pub bindings: Vec<Grouped>,
}

/// A binding, with its parts if it is a composite.
pub struct Grouped {
    pub head: BindingJson,
    pub parts: Vec<BindingJson>,
}

pub fn parse(text: &str) -> Result<Asset, Fault> {
    let json: AssetJson = serde_json::from_str(text).map_err(json_fault)?;
    if json.maps.is_none() && json.actions.is_none() {
        return Err(Fault::new("this JSON has no `maps`, so it is not Unity's .inputactions"));
    }
    let loose_actions = json.actions.into_iter().flatten().map(|mut action| {
        let (map, name) = action.name.split_once('/').unwrap_or(("default", &action.name));
        let map = map.to_owned();
        action.name = name.to_owned();
        MapJson { name: map, actions: vec![action], bindings: Vec::new() }
    });
    // Unity joins maps whose names differ only in case.
    let mut maps: IndexMap<String, MapJson> = IndexMap::new();
    for mut map in loose_actions.chain(json.maps.into_iter().flatten()) {
        limits::check_name(&map.name)?;
        if let Some(earlier) = maps.get_mut(&map.name.to_lowercase()) {
            earlier.actions.append(&mut map.actions);
            earlier.bindings.append(&mut map.bindings);
        } else {
            maps.insert(map.name.to_lowercase(), map);
        }
    }
    limits::check_count(maps.values().map(|map| map.actions.len()).sum(), limits::ACTIONS, "actions")?;
    Ok(Asset {
        maps: maps.into_values().map(sort_by_action).collect(),
        schemes: json.control_schemes.into_iter().flatten().map(|scheme| scheme.name).collect(),
    })
}

fn json_fault(error: serde_json::Error) -> Fault {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = if error.is_eof() { "the file ends in the middle of its JSON" } else { cause };
    Fault::new(cause).at_line(error.line(), error.column().max(1))
}

fn sort_by_action(map: MapJson) -> Map {
    let mut notes = Notes::default();
    let mut actions = Vec::new();
    let mut by_name_or_id = HashMap::new();
    for mut action in map.actions {
        if by_name_or_id.contains_key(&lookup_key(&action.name)) {
            notes.left_out(&format!("a second action named {}", quoted(&action.name)), "Its name finds the first.");
            continue;
        }
        for reference in [&action.name, &action.id, &format!("{}/{}", map.name, action.name)] {
            by_name_or_id.entry(lookup_key(reference)).or_insert(actions.len());
        }
        let bindings = group(std::mem::take(&mut action.bindings), &mut notes);
        actions.push(Bound { action, bindings });
    }
    for binding in group(map.bindings, &mut notes) {
        match by_name_or_id.get(&lookup_key(&binding.head.action)).filter(|_| !binding.head.action.is_empty()) {
            Some(&index) => actions[index].bindings.push(binding),
            None => notes.left_out(
                &format!("the binding {}", quoted(&binding.head.path)),
                &format!("The map has no action {}.", quoted(&binding.head.action)),
            ),
        }
    }
    Map { name: map.name, actions, notes }
}

/// Names match in any case, and an id may be in braces.
fn lookup_key(reference: &str) -> String {
    reference.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(reference).to_lowercase()
}

fn group(bindings: Vec<BindingJson>, notes: &mut Notes) -> Vec<Grouped> {
    let mut groups: Vec<Grouped> = Vec::new();
    for binding in bindings {
        if binding.is_composite || !binding.is_part_of_composite {
            groups.push(Grouped { head: binding, parts: Vec::new() });
        } else if let Some(composite) = groups.last_mut().filter(|last| last.head.is_composite) {
            composite.parts.push(binding);
        } else {
            notes.left_out(&format!("the part {}", quoted(&binding.path)), "No composite comes before it.");
        }
    }
    groups
}
