//! Reads an action's bindings, before the action's type is known.

use super::call::Call;
use super::controls::{self, Control};
use super::directions::Directions;
use super::file::{ActionJson, BindingJson, Grouped};
use super::interactions::{self, Interaction};
use super::processors::Processors;
use crate::draft::{Binding, Input, Kind, Modifier, Notes, Range};
use crate::error::Fault;
use crate::limits;
use crate::text::quoted;

/// A binding, with what the action's type will decide still kept apart.
pub struct Candidate {
    /// The value that Unity measures against a press point.
    pub binding: Binding,
    /// The same input as a button, where it is one.
    pub button: Option<Input>,
    pub kind: Kind,
    pub range: Range,
    pub length: Length,
    pub processors: Vec<Modifier>,
    pub interactions: Vec<Interaction>,
    /// For each of a composite's modifiers, the buttons that will do.
    pub held: Vec<Vec<Input>>,
}

/// How long the value can be, before processors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Any,
    /// At most 1 as it is.
    Unit,
    /// It must be kept to 1.
    Circle,
    /// It must be kept to 1, together with the other bindings that came from its composite.
    SharedCircle,
}

/// One control in one role of a composite.
pub struct Part<'a> {
    pub role: &'a str,
    pub path: &'a str,
    pub control: Control,
    pub processors: Vec<Modifier>,
}

pub struct Reader<'a> {
    processors: Processors,
    interactions: Vec<Interaction>,
    notes: &'a mut Notes,
}

impl<'a> Reader<'a> {
    pub fn new(action: &ActionJson, notes: &'a mut Notes) -> Result<Self, Fault> {
        let processors = Processors::new(&Call::parse_list(&action.processors, notes)?, notes);
        let interactions = interactions::translate(&Call::parse_list(&action.interactions, notes)?, notes);
        Ok(Self { processors, interactions, notes })
    }

    pub fn read(&mut self, Grouped { head, parts }: &Grouped) -> Result<Vec<Candidate>, Fault> {
        let mut candidates = if head.is_composite {
            self.composite(head, parts)?
        } else {
            controls::resolve(&head.path, self.notes).iter().map(Candidate::of).collect()
        };
        if candidates.is_empty() {
            return Ok(candidates);
        }
        let mut interactions = interactions::translate(&Call::parse_list(&head.interactions, self.notes)?, self.notes);
        interactions.extend(&self.interactions);
        for candidate in &mut candidates {
            candidate.processors.extend(self.processors_of(head, candidate.kind)?);
            candidate.interactions.clone_from(&interactions);
        }
        Ok(candidates)
    }

    /// A binding's own, and then the action's.
    fn processors_of(&mut self, binding: &BindingJson, kind: Kind) -> Result<Vec<Modifier>, Fault> {
        let own = Processors::new(&Call::parse_list(&binding.processors, self.notes)?, self.notes);
        let mut modifiers = own.for_kind(kind);
        if modifiers.is_empty() && !own.is_empty() {
            self.notes
                .left_out(&quoted(&binding.processors), "It is for another type of value, so Unity skips it too.");
        }
        modifiers.extend(self.processors.for_kind(kind));
        Ok(modifiers)
    }

    fn composite(&mut self, head: &BindingJson, listed: &[BindingJson]) -> Result<Vec<Candidate>, Fault> {
        limits::check_count(listed.len(), limits::PARTS, "parts in a composite")?;
        let Some(call) = Call::parse_list(&head.path, self.notes)?.pop() else { return Ok(Vec::new()) };
        let modifier_roles: &[&str] = match call.name.as_str() {
            "onemodifier" | "buttonwithonemodifier" => &["modifier"],
            "twomodifiers" | "buttonwithtwomodifiers" => &["modifier1", "modifier2"],
            _ => &[],
        };
        let directions = Directions::of(&call, self.notes);
        if directions.is_none() && modifier_roles.is_empty() {
            let paths: Vec<_> = listed.iter().map(|part| quoted(&part.path)).collect();
            let what = format!("the composite {} of {}", quoted(call.text), paths.join(", "));
            self.notes.left_out(&what, "Keyloom has no such composite.");
            return Ok(Vec::new());
        }
        let parts = self.parts(listed)?;
        let candidates = match directions {
            Some(directions) => self.directions(directions, &parts),
            None => self.with_modifiers(modifier_roles, parts),
        };
        let reads_values = directions.is_none_or(Directions::reads_values);
        let is_processed = |candidate: &Candidate| !self.processors.for_kind(candidate.kind).is_empty();
        let has_part_type = |candidate: &Candidate| directions.is_none() || candidate.kind == Kind::Axis1D;
        if reads_values && candidates.iter().any(|candidate| has_part_type(candidate) && is_processed(candidate)) {
            self.notes
                .add("As in Unity, the action's processors apply twice: to a composite's parts, and to its result.");
        }
        Ok(candidates)
    }

    fn parts<'p>(&mut self, listed: &'p [BindingJson]) -> Result<Vec<Part<'p>>, Fault> {
        let mut parts = Vec::new();
        for part in listed {
            for control in controls::resolve(&part.path, self.notes) {
                let processors = self.processors_of(part, control.kind())?;
                parts.push(Part { role: &part.name, path: &part.path, control, processors });
                if !part.interactions.is_empty() {
                    self.notes.left_out(&quoted(&part.interactions), "A composite's part has no triggers of its own.");
                }
            }
        }
        Ok(parts)
    }

    fn directions(&mut self, directions: Directions, parts: &[Part<'_>]) -> Vec<Candidate> {
        let kind = directions.kind;
        if kind == Kind::Axis1D && parts.iter().filter(|part| is_trigger(&part.control)).count() > 1 {
            self.notes.add("With both triggers pulled this is their difference, where Unity gives 0.");
        }
        let range = if kind == Kind::Axis1D { Range::Axis } else { Range::Plane };
        let (bindings, length) = directions.bindings(parts, self.notes);
        bindings.into_iter().map(|binding| Candidate { length, ..Candidate::new(binding, kind, range) }).collect()
    }

    fn with_modifiers(&mut self, modifier_roles: &[&str], parts: Vec<Part<'_>>) -> Vec<Candidate> {
        let mut held = vec![Vec::new(); modifier_roles.len()];
        let mut candidates = Vec::new();
        for part in parts {
            let modifier = modifier_roles.iter().position(|role| role.eq_ignore_ascii_case(part.role));
            if let Some((index, button)) = modifier.zip(part.control.button()) {
                held[index].push(button);
            } else if ["binding", "button"].iter().any(|role| role.eq_ignore_ascii_case(part.role)) {
                candidates.push(Candidate { processors: part.processors, ..Candidate::of(&part.control) });
            } else {
                let what = format!("{} as {}", quoted(part.path), quoted(part.role));
                self.notes.left_out(&what, "The composite has no such part, or cannot read that control.");
            }
        }
        if held.iter().any(Vec::is_empty) && !candidates.is_empty() {
            self.notes.left_out("a composite with nothing for its modifier", "It could never fire.");
            return Vec::new();
        }
        candidates.into_iter().map(|candidate| Candidate { held: held.clone(), ..candidate }).collect()
    }
}

fn is_trigger(control: &Control) -> bool {
    control.button().is_some_and(|input| input.name().ends_with("_trigger"))
}

impl Candidate {
    pub fn is_digital(&self) -> bool {
        self.binding.inputs().iter().all(|input| input.range() == Range::Button)
    }

    fn new(binding: Binding, kind: Kind, range: Range) -> Self {
        Self {
            binding,
            button: None,
            kind,
            range,
            length: Length::Any,
            processors: Vec::new(),
            interactions: Vec::new(),
            held: Vec::new(),
        }
    }

    fn of(control: &Control) -> Self {
        let binding = control.binding();
        let is_unbounded = binding.inputs().iter().any(|input| input.is_displacement() || input.is_cursor());
        let length = if is_unbounded { Length::Any } else { Length::Unit };
        Self { button: control.button(), length, ..Self::new(binding, control.kind(), control.range()) }
    }
}
