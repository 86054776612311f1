//! Godot 3 and 4: the `[input]` section of `project.godot`.

mod codes;
mod config;
mod events;

use indexmap::IndexMap;

use self::config::{Data, Parser, Value, field};
use self::events::Event;
use crate::draft::{Action, Binding, Context, Draft, Entry, Input, Kind, Modifier, Range, Trigger};
use crate::error::Fault;
use crate::text::number;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    Godot3,
    Godot4,
}

/// An action as the file has it.
struct Listed<'a> {
    name: &'a str,
    dead_zone: f32,
    events: Vec<Event<'a>>,
}

/// What is known of the file as a whole.
struct Project {
    has_several_pads: bool,
    has_godot_3_keys: bool,
}

pub fn recognizes(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| line == "[input]" || line.starts_with("config_version"))
}

pub fn translate(text: &str, file_name: &str) -> Result<Draft, Fault> {
    let (version, settings) = read_settings(text)?;
    if settings.is_empty() {
        return Err(Fault::new("this Godot project has no actions of its own: it has no `[input]` settings"));
    }
    let listed = settings.iter().map(|(name, value)| read_action(name, value, version, text));
    let listed = listed.collect::<Result<Vec<_>, _>>()?;
    let events = || listed.iter().flat_map(|action| &action.events);
    let pads = events().map(Event::pad).collect::<Result<Vec<_>, _>>()?;
    let project = Project {
        has_several_pads: pads.iter().flatten().any(|&pad| pad > 0),
        has_godot_3_keys: events().any(Event::has_godot_3_key),
    };

    let mut draft = Draft::default();
    let mut context = Context::new("default");
    for action in &listed {
        let (declared, entry) = translate_action(action, &project)?;
        draft.actions.insert(action.name.to_owned(), declared);
        context.entries.insert(action.name.to_owned(), entry);
    }
    draft.contexts.push(context);

    let major = if version == Version::Godot3 { 3 } else { 4 };
    draft.preface.push(format!("Imported from {file_name} (Godot {major})."));
    if draft.actions.values().any(|action| action.kind == Kind::Axis1D) {
        draft.preface.push("An `axis1d` carries its action's strength, and fires when the action is pressed.".into());
    }
    draft.notes.left_out("the built-in `ui_*` actions that the project has not changed", "They are not in its file.");
    if project.has_several_pads {
        draft.notes.add("A mapping names no pad: it reads all of its player's. `Players` gives each player their own.");
    } else if pads.contains(&Some(0)) {
        draft.notes.add("Events that Godot takes from pad 0 alone come from any of the player's pads.");
    }
    draft.note_silenced_keys("Godot");
    Ok(draft)
}

/// An action that is set twice keeps its first place and its last value, as in Godot.
fn read_settings(text: &str) -> Result<(Version, IndexMap<String, Value>), Fault> {
    let mut version = if text.contains("\"scancode\"") { Version::Godot3 } else { Version::Godot4 };
    let mut actions = IndexMap::new();
    let mut parser = Parser::new(text);
    while let Some(setting) = parser.next_setting()? {
        match (setting.section, setting.key.as_str()) {
            ("", "config_version") => {
                version = match setting.value.data {
                    Data::Number(3.0 | 4.0) => Version::Godot3,
                    Data::Number(5.0) => Version::Godot4,
                    _ => {
                        let cause = "unknown `config_version`; Godot 3 has 3 or 4, and Godot 4 has 5";
                        return Err(Fault::new(cause).at_offset(text, setting.value.offset));
                    }
                }
            }
            ("input", _) => _ = actions.insert(setting.key, setting.value),
            _ => {}
        }
    }
    Ok((version, actions))
}

fn read_action<'a>(name: &'a str, value: &'a Value, version: Version, text: &'a str) -> Result<Listed<'a>, Fault> {
    let refuse = |cause: &str, at: &Value| Fault::new(cause).about(name).at_offset(text, at.offset);
    let (dead_zone, events) = match &value.data {
        Data::Dictionary(fields) => (field(fields, "deadzone"), field(fields, "events")),
        // Godot 3.0 has only the list.
        Data::List(_) => (None, Some(value)),
        _ => return Err(refuse("expected an action, as `{\"deadzone\": ..., \"events\": [...]}`", value)),
    };
    let dead_zone = match dead_zone {
        Some(Value { data: Data::Number(level), .. }) if level.is_finite() => *level as f32,
        Some(other) => return Err(refuse("`deadzone` must be a number", other)),
        None if version == Version::Godot3 || name.starts_with("ui_") => 0.5,
        None => 0.2,
    };
    let items = match events {
        Some(Value { data: Data::List(items), .. }) => &items[..],
        Some(other) => return Err(refuse("`events` must be a list", other)),
        None => return Err(refuse("this action has no `events`", value)),
    };
    let mut events = Vec::new();
    for item in items {
        match &item.data {
            Data::Object { class, fields } => events.push(Event { class, fields, version, text }),
            Data::Null => {}
            _ => return Err(refuse("expected an event, as `Object(InputEventKey, ...)`", item)),
        }
    }
    Ok(Listed { name, dead_zone, events })
}

fn translate_action(listed: &Listed<'_>, project: &Project) -> Result<(Action, Entry), Fault> {
    let is_analog = listed.events.iter().any(Event::is_analog);
    let mut action = Action::new(if is_analog { Kind::Axis1D } else { Kind::Bool });
    if is_analog {
        // Godot allows 1, which only a full push passes.
        let lower = listed.dead_zone.clamp(0.0, 0.999);
        action.modifiers.push(Modifier::axial_dead_zone(lower, 1.0));
        if !(0.0..=1.0).contains(&listed.dead_zone) {
            action.notes.add(format!("Its dead zone of {} was not between 0 and 1.", number(listed.dead_zone)));
        }
    }
    let mut entry = Entry::default();
    for event in &listed.events {
        if let Some((index, old)) = event.as_godot_3_button()?
            && (project.has_godot_3_keys || is_named_after(listed.name, &old))
        {
            entry.notes.add(format!("Pad button {index} may be left over from Godot 3, where it was `{old}`."));
        }
        let Some(input) = event.input(&mut entry.notes)? else { continue };
        if let Some(pad) = event.pad()?.filter(|_| project.has_several_pads) {
            entry.notes.add(format!("In Godot, only pad {pad}."));
        }
        // Godot 3 has the triggers as buttons too.
        let is_trigger_button = is_analog && !event.is_analog() && input.range() == Range::Half;
        let step = is_trigger_button.then(|| Modifier::step(Trigger::DEFAULT_THRESHOLD));
        entry.bindings.push(Binding::new(input, Vec::from_iter(step)));
    }
    Ok((action, entry))
}

/// Whether an action's name has the direction of this d-pad button in it, as `move_left` does.
fn is_named_after(action: &str, button: &Input) -> bool {
    let action = action.to_lowercase();
    button.is_dpad() && action.split(|character: char| !character.is_alphabetic()).any(|word| word == button.child())
}
