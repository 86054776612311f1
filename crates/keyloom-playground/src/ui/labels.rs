//! What the player reads for an action or a slot.

use keyloom::{AnyAction, Device, Input, InputName, Key, Mapping, Slot};

use crate::mappings::OWN_PREFIX;

/// Its `description`, or else its name as words.
pub fn action(mapping: &Mapping, action: AnyAction) -> String {
    let name = mapping.action_name(action);
    let description = mapping.action_info(name).ok().and_then(|info| info.description());
    description.map_or_else(|| words(name), str::to_owned)
}

pub fn slot(mapping: &Mapping, slot: &Slot) -> String {
    let action = action(mapping, slot.action());
    let part = match slot.part() {
        Some("positive") => Some("right"),
        Some("negative") => Some("left"),
        None if slot.name().is_none() => way(mapping, slot),
        part => part,
    };
    [Some(action), slot.name().map(str::to_lowercase), part.map(str::to_owned)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// What a slot is bound to.
pub fn binding(input: &Input, slot: &Slot) -> String {
    slot.input().map_or_else(|| "(none)".to_owned(), |name| control(input, name))
}

/// By this player's keyboard layout and kind of pad. A pad's A must not read like the key.
pub fn control(input: &Input, name: &InputName) -> String {
    let prompt = input.prompt_for(name);
    if name.device() == Device::Pad { format!("Pad {prompt}") } else { prompt.to_string() }
}

/// The kind of device that a slot is for.
pub fn device(slot: &Slot) -> &'static str {
    match slot.input().or(slot.default_input()).map(InputName::device) {
        Some(Device::Keyboard) => "keyboard",
        Some(Device::Mouse) => "mouse",
        Some(Device::Pad) => "gamepad",
        _ => "",
    }
}

/// `let_go` gives `Let go`.
pub fn words(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn is_own(mapping: &Mapping, slot: &Slot) -> bool {
    mapping.context_name(slot.context()).starts_with(OWN_PREFIX)
}

/// Tells apart unnamed buttons and triggers that push `move` along different axes.
fn way(mapping: &Mapping, slot: &Slot) -> Option<&'static str> {
    let is_button = slot.accepts(&Key::Space.into());
    let ways = [["back", "forward"], ["left", "right"], ["down", "up"]];
    let (way, push) = ways.into_iter().zip(slot.direction()).find(|&(_, push)| push != 0.0)?;
    (is_button && mapping.action_name(slot.action()) == "move").then_some(way[usize::from(push > 0.0)])
}
