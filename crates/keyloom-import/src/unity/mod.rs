//! Unity's Input System: an `.inputactions` file.

mod actions;
mod bindings;
mod call;
mod controls;
mod directions;
mod file;
mod interactions;
mod processors;

use indexmap::IndexMap;

use self::actions::Gates;
use crate::draft::{Action, Binding, Context, Draft, Entry, Input, Kind};
use crate::error::Fault;
use crate::limits;
use crate::text::quoted;

pub fn translate(text: &str, file_name: &str) -> Result<Draft, Fault> {
    let asset = file::parse(text)?;
    if asset.maps.iter().all(|map| map.actions.is_empty()) {
        return Err(Fault::new("this Unity asset has no actions"));
    }
    let mut draft = Draft::default();
    let mut binding_count = 0;
    for map in asset.maps {
        let context = translate_map(map, &mut draft.actions, &mut binding_count)?;
        draft.contexts.push(context);
    }
    draft.preface = vec![
        format!("Imported from {file_name} (Unity)."),
        "Dead zones, press points and times that the file does not give are Unity's defaults.".to_owned(),
    ];
    if !asset.schemes.is_empty() {
        let schemes: Vec<_> = asset.schemes.iter().map(|name| quoted(name)).collect();
        draft.notes.left_out(&format!("the control schemes {}", schemes.join(", ")), "Every binding is always on.");
    }
    note_general_differences(&mut draft);
    Ok(draft)
}

fn translate_map(
    map: file::Map,
    declared: &mut IndexMap<String, Action>,
    binding_count: &mut usize,
) -> Result<Context, Fault> {
    let mut context = Context { blocks_nothing: true, notes: map.notes, ..Context::new(&map.name) };
    let mut gates = Gates { map: &map.name, actions: IndexMap::new() };
    for bound in &map.actions {
        let name = format!("{}/{}", map.name, bound.action.name);
        match actions::translate(bound, &mut gates).map_err(|fault| fault.about(&name))? {
            Some(_) if declared.contains_key(&name) => {
                context.notes.left_out(&quoted(&name), "An action of another map has that name.");
            }
            Some((action, entry)) => {
                *binding_count += entry.bindings.len();
                limits::check_count(*binding_count, limits::BINDINGS, "bindings")?;
                declared.insert(name.clone(), action);
                context.entries.insert(name, entry);
            }
            None => {
                let why = format!("Keyloom has no {} values.", quoted(bound.action.control_type()));
                context.notes.left_out(&format!("the action `{name}`"), &why);
            }
        }
    }
    for (name, buttons) in gates.actions {
        if declared.contains_key(&name) {
            return Err(Fault::new("the import needs this name for a modifier; rename the action").about(&name));
        }
        let description = Some("Added by the import, for the bindings that need this modifier".to_owned());
        declared.insert(name.clone(), Action { description, ..Action::new(Kind::Bool) });
        let bindings = buttons.into_iter().map(|button| Binding::new(button, Vec::new())).collect();
        context.entries.insert(name, Entry { bindings, ..Entry::default() });
    }
    Ok(context)
}

fn note_general_differences(draft: &mut Draft) {
    let mixes_vectors = draft.contexts.iter().flat_map(|context| &context.entries).any(|(name, entry)| {
        entry.bindings.len() > 1 && draft.actions.get(name).is_some_and(|action| action.kind != Kind::Bool)
    });
    let has = |is_meant: fn(&Input) -> bool| draft.inputs().any(is_meant);
    let differences = [
        (mixes_vectors, "Bindings in use at once are combined axis by axis, where Unity takes the most actuated."),
        (has(|input| input.held_count() > 0), "A shortcut's modifiers must go down first. Unity takes either order."),
        (has(Input::is_cursor), "`mouse.position` starts at the top left, where Unity's starts at the bottom left."),
        (
            has(|input| matches!(input.control(), "mouse.wheel" | "mouse.scroll")),
            "A notch of the wheel is 1. On Windows it is 120 in older versions of Unity, or by a setting.",
        ),
        (
            has(|input| input.is_numbered_axis() || input.name().starts_with("pad.button_")),
            "`pad.axis_N` and `pad.button_N` are guesses at a `<Joystick>`'s controls.",
        ),
    ];
    for (applies, sentence) in differences {
        if applies {
            draft.notes.add(sentence);
        }
    }
    draft.note_silenced_keys("Unity by default");
}
