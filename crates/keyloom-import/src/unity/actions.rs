//! Chooses an action's type, and finishes its bindings to suit.

use indexmap::IndexMap;

use super::bindings::{Candidate, Length, Reader};
use super::controls::PRESS_POINT;
use super::file::{ActionJson, Bound};
use super::interactions::Interaction;
use crate::draft::{Action, Binding, Entry, Input, Kind, Modifier, Notes, Pattern, Range, Source, Trigger};
use crate::error::Fault;
use crate::limits;
use crate::text::look_up;

/// The control types that have a value of Keyloom's. Any other may be a game's own.
const CONTROL_TYPES: [(&str, Option<Kind>); 15] = [
    ("Axis", Some(Kind::Axis1D)),
    ("Analog", Some(Kind::Axis1D)),
    ("Integer", Some(Kind::Axis1D)),
    ("Double", Some(Kind::Axis1D)),
    ("Vector2", Some(Kind::Axis2D)),
    ("Stick", Some(Kind::Axis2D)),
    ("Dpad", Some(Kind::Axis2D)),
    ("Delta", Some(Kind::Axis2D)),
    ("Vector3", Some(Kind::Axis3D)),
    ("Quaternion", None),
    ("Pose", None),
    ("Bone", None),
    ("Eyes", None),
    ("Touch", None),
    ("Haptic", None),
];

/// The actions that stand for a held modifier, each with the buttons that will do.
pub struct Gates<'a> {
    pub map: &'a str,
    pub actions: IndexMap<String, Vec<Input>>,
}

impl Gates<'_> {
    fn while_held(&mut self, buttons: &[Input]) -> Trigger {
        let names: Vec<_> = buttons.iter().map(Input::name).collect();
        let name = format!("{}/({} held)", self.map, names.join(" or "));
        self.actions.insert(name.clone(), buttons.to_vec());
        Trigger::While(name)
    }
}

/// `None` if Keyloom has no such type of value.
pub fn translate(bound: &Bound, gates: &mut Gates<'_>) -> Result<Option<(Action, Entry)>, Fault> {
    let Some(declared) = look_up(&CONTROL_TYPES, bound.action.control_type()).unwrap_or(Some(Kind::Bool)) else {
        return Ok(None);
    };
    let mut entry = Entry::default();
    let mut reader = Reader::new(&bound.action, &mut entry.notes)?;
    let mut candidates = Vec::new();
    for binding in &bound.bindings {
        candidates.extend(reader.read(binding)?);
        limits::check_count(candidates.len(), limits::BINDINGS, "bindings")?;
    }

    let mut action = Action::new(kind_of(&bound.action, declared, &candidates));
    share_circle(&mut candidates, &mut action, &mut entry.notes);
    for mut candidate in candidates {
        if bound.action.is_button() && action.kind != Kind::Bool {
            keep_press_point(&mut candidate, &mut entry.notes);
        }
        let binding = finish(&candidate, action.kind, &mut entry.notes);
        entry.bindings.extend(with_held(binding, &candidate, action.kind, gates));
        limits::check_count(entry.bindings.len(), limits::BINDINGS, "bindings")?;
    }
    hoist_triggers(&mut entry.bindings, &mut action);
    Ok(Some((action, entry)))
}

/// A Button that is bound to an axis becomes an axis, since the game must be reading its value.
fn kind_of(action: &ActionJson, declared: Kind, candidates: &[Candidate]) -> Kind {
    let needed = candidates.iter().map(|candidate| match candidate.range {
        Range::Button if action.is_button() || candidate.processors.is_empty() => Kind::Bool,
        Range::Half if action.is_button() => Kind::Bool,
        _ => candidate.kind,
    });
    needed.fold(if action.is_button() { Kind::Bool } else { declared }, Kind::max)
}

/// Keeps W with the right arrow at a length of 1, though they are now in two composites.
fn share_circle(candidates: &mut [Candidate], action: &mut Action, notes: &mut Notes) {
    if !candidates.iter().any(|candidate| candidate.length == Length::SharedCircle) {
        return;
    }
    if candidates.iter().all(|candidate| candidate.length != Length::Any && candidate.processors.is_empty()) {
        action.modifiers.push(Modifier::LimitLength);
        for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_digital()) {
            candidate.length = Length::SharedCircle;
        }
        return;
    }
    notes.add("One composite has become several, so a diagonal with a key from each is not normalized.");
    for candidate in candidates.iter_mut().filter(|candidate| candidate.length == Length::SharedCircle) {
        candidate.length = Length::Circle;
    }
}

fn keep_press_point(candidate: &mut Candidate, notes: &mut Notes) {
    notes.add("In Unity this is a Button. It is bound to an axis, so it keeps that value.");
    let is_steady_and_analog = |input: &&Input| input.range() != Range::Button && input.device() == "pad";
    if candidate.interactions.is_empty() && candidate.binding.inputs().iter().any(is_steady_and_analog) {
        candidate.interactions.push(Interaction { pattern: Pattern::Down, press_point: PRESS_POINT });
    }
}

fn finish(candidate: &Candidate, kind: Kind, notes: &mut Notes) -> Binding {
    let mut binding = candidate.binding.clone();

    if candidate.length == Length::Circle && binding.has_diagonals() {
        if candidate.is_digital() {
            binding.is_square = false;
        } else {
            binding.modifiers.push(Modifier::LimitLength);
        }
    }
    if kind != Kind::Bool {
        binding.modifiers.extend(candidate.processors.iter().cloned());
    } else if !candidate.processors.is_empty() {
        notes.left_out(
            "the processors",
            "They change a Button's value but not when it is pressed, and a bool has none.",
        );
    }
    if let Some(notch) = candidate.button.clone().filter(|button| kind == Kind::Bool && button.device() == "mouse") {
        binding = Binding::new(notch, Vec::new());
    }
    for &Interaction { pattern, press_point } in &candidate.interactions {
        let threshold = threshold(&binding, press_point, candidate, kind);
        binding.triggers.push(Trigger::input(pattern, threshold));
    }
    binding
}

/// Unity compares a press point with the control, and Keyloom compares a threshold with the final value.
fn threshold(binding: &Binding, press_point: f32, candidate: &Candidate, kind: Kind) -> f32 {
    let size_at = |modifiers: &[Modifier], level: f32| {
        let values = [level, -level].into_iter().filter_map(|x| Modifier::apply_all(modifiers, [x, 0.0, 0.0]));
        values.flatten().map(f32::abs).reduce(f32::max).filter(|&size| size > 0.0)
    };
    if candidate.is_digital() {
        let size = size_at(&binding.modifiers, 1.0).unwrap_or(1.0);
        if size < Trigger::DEFAULT_THRESHOLD { size / 2.0 } else { Trigger::DEFAULT_THRESHOLD }
    } else if kind == Kind::Bool {
        press_point
    } else {
        size_at(&candidate.processors, press_point).unwrap_or(press_point)
    }
}

/// A button with modifiers becomes a shortcut. Anything analog is read `while` an action for the modifier is down.
fn with_held(mut binding: Binding, candidate: &Candidate, kind: Kind, gates: &mut Gates<'_>) -> Vec<Binding> {
    const MOST_SHORTCUTS: usize = 8;
    let shortcut_count: usize = candidate.held.iter().map(Vec::len).product();
    let last = match &binding.source {
        Source::Input(input) if input.range() == Range::Button => Some(input),
        Source::Input(input) if input.range() == Range::Half && kind == Kind::Bool => Some(input),
        _ => None,
    };
    let Some(last) = last.filter(|_| shortcut_count <= MOST_SHORTCUTS) else {
        binding.triggers.extend(candidate.held.iter().map(|buttons| gates.while_held(buttons)));
        return vec![binding];
    };
    let mut shortcuts = vec![last.clone()];
    for buttons in &candidate.held {
        let with_each = |shortcut: Input| buttons.iter().map(move |button| shortcut.clone().with_held([button.name()]));
        shortcuts = shortcuts.into_iter().flat_map(with_each).collect();
    }
    shortcuts.into_iter().map(|shortcut| Binding { source: Source::Input(shortcut), ..binding.clone() }).collect()
}

/// Triggers that all of several bindings have are written once, on the action.
fn hoist_triggers(bindings: &mut [Binding], action: &mut Action) {
    let [first, rest @ ..] = &*bindings else { return };
    let is_shared = !rest.is_empty() && rest.iter().all(|binding| binding.triggers == first.triggers);
    if is_shared && !first.triggers.iter().any(Trigger::is_gate) {
        action.triggers = first.triggers.clone();
        for binding in bindings {
            binding.triggers.clear();
        }
    }
}
