//! A mapping on its way to being a file: what each format's reader makes, with notes on what it could not.
//!
//! A reader says what the source does, one binding at a time. `tidy` turns that into what a person would write.

mod composites;
mod input;
mod modifier;
mod notes;
mod tidy;
mod trigger;
mod write;

use indexmap::IndexMap;

pub use input::{Input, Range, Sign};
pub use modifier::{Axes, DeadZoneShape, Modifier, Vector};
pub use notes::Notes;
pub use trigger::{Pattern, Trigger, seconds};

use crate::error::Fault;
use crate::limits;

#[derive(Default)]
pub struct Draft {
    /// The file's first comments: where it came from, and how to read it. They mark no difference.
    pub preface: Vec<String>,
    pub notes: Notes,
    pub actions: IndexMap<String, Action>,
    pub contexts: Vec<Context>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    #[default]
    Bool,
    Axis1D,
    Axis2D,
    Axis3D,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Axis1D => "axis1d",
            Self::Axis2D => "axis2d",
            Self::Axis3D => "axis3d",
        }
    }

    pub fn axes(self) -> Axes {
        [true, self >= Self::Axis2D, self >= Self::Axis3D]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Combine {
    #[default]
    Balanced,
    Sum,
    Highest,
}

#[derive(Default)]
pub struct Action {
    pub kind: Kind,
    pub combine: Combine,
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
    pub shares_inputs: bool,
    pub while_paused: bool,
    pub description: Option<String>,
    pub notes: Notes,
}

impl Action {
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Context {
    pub name: String,
    pub description: Option<String>,
    pub blocks_nothing: bool,
    pub notes: Notes,
    /// By the action's name.
    pub entries: IndexMap<String, Entry>,
}

impl Context {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

/// One action's bindings in one context.
#[derive(Default)]
pub struct Entry {
    pub bindings: Vec<Binding>,
    pub notes: Notes,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub source: Source,
    /// Whether a diagonal of buttons is (1, 1).
    pub is_square: bool,
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Source {
    Input(Input),
    Composite(Vec<(Role, Input)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Positive,
    Negative,
    Up,
    Down,
    Left,
    Right,
}

impl Role {
    /// The role that moves an action this way. One along z also needs [`Modifier::x_to`].
    pub fn toward(axis: usize, sign: Sign, kind: Kind) -> Self {
        match (axis, sign) {
            (0, Sign::Plus) if kind >= Kind::Axis2D => Self::Right,
            (0, Sign::Minus) if kind >= Kind::Axis2D => Self::Left,
            (1, Sign::Plus) => Self::Up,
            (1, Sign::Minus) => Self::Down,
            (_, Sign::Plus) => Self::Positive,
            (_, Sign::Minus) => Self::Negative,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl Binding {
    pub fn new(input: Input, modifiers: Vec<Modifier>) -> Self {
        Self { source: Source::Input(input), is_square: false, modifiers, triggers: Vec::new(), name: None }
    }

    pub fn composite(parts: Vec<(Role, Input)>, modifiers: Vec<Modifier>) -> Self {
        Self { source: Source::Composite(parts), is_square: true, modifiers, triggers: Vec::new(), name: None }
    }

    pub fn inputs(&self) -> Vec<&Input> {
        match &self.source {
            Source::Input(input) => vec![input],
            Source::Composite(parts) => parts.iter().map(|(_, input)| input).collect(),
        }
    }

    /// The axes that can be other than zero before the modifiers.
    pub fn raw_axes(&self) -> Axes {
        match &self.source {
            Source::Input(input) => [true, input.range() == Range::Plane, false],
            Source::Composite(parts) => {
                let has_part = |is_vertical| parts.iter().any(|(role, _)| role.is_vertical() == is_vertical);
                [has_part(false), has_part(true), false]
            }
        }
    }

    pub fn has_diagonals(&self) -> bool {
        self.raw_axes() == Kind::Axis2D.axes()
    }
}

impl Draft {
    pub fn check_size(&self) -> Result<(), Fault> {
        limits::check_count(self.actions.len(), limits::ACTIONS, "actions")?;
        limits::check_count(self.bindings().count(), limits::BINDINGS, "bindings")?;
        let context_names = self.contexts.iter().map(|context| &context.name);
        self.actions.keys().chain(context_names).try_for_each(|name| limits::check_name(name))
    }

    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.contexts.iter().flat_map(|context| context.entries.values()).flat_map(|entry| &entry.bindings)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.bindings().flat_map(Binding::inputs)
    }
}
