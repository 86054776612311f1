//! A mapping as its files describe it, checked but not yet compiled.

mod load;
mod write;

use std::sync::Arc;

pub(crate) use load::{Registry, deserialize, load};
pub(crate) use write::{blocks_text, modifier_text, trigger_text, write_mapping};

use crate::base::direction::Direction;
use crate::base::handle::{ActionId, ContextId, NameTable};
use crate::base::value::ValueKind;
use crate::device::{CustomSource, Device, InputName, Lane};
use crate::modifier::ModifierOp;
use crate::text::Place;
use crate::trigger::TriggerRule;

#[derive(Clone, Debug, Default)]
pub(crate) struct Definition {
    pub names: Arc<NameTable>,
    pub actions: Vec<ActionDef>,
    pub contexts: Vec<ContextDef>,
    /// Each id's index in `actions` and `contexts`, unless a reload has removed it.
    pub action_index: Vec<Option<u32>>,
    pub context_index: Vec<Option<u32>>,
    pub inputs: Vec<Arc<CustomSource>>,
    /// The `[inputs]` table: a name, and its settings as inline TOML.
    pub input_settings: Vec<(String, String)>,
}

impl Definition {
    pub fn action_position(&self, id: ActionId) -> Option<usize> {
        self.action_index.get(id.0 as usize).copied().flatten().map(|index| index as usize)
    }

    pub fn context_position(&self, id: ContextId) -> Option<usize> {
        self.context_index.get(id.0 as usize).copied().flatten().map(|index| index as usize)
    }

    pub fn action(&self, id: ActionId) -> Option<&ActionDef> {
        self.action_position(id).map(|index| &self.actions[index])
    }

    pub fn context(&self, id: ContextId) -> Option<&ContextDef> {
        self.context_position(id).map(|index| &self.contexts[index])
    }

    pub fn action_named(&self, name: &str) -> Option<&ActionDef> {
        self.action(ActionId(self.names.actions.id(name)?))
    }

    pub fn context_named(&self, name: &str) -> Option<&ContextDef> {
        self.context(ContextId(self.names.contexts.id(name)?))
    }

    pub fn action_name(&self, id: ActionId) -> &str {
        self.names.actions.name(id.0)
    }

    pub fn context_name(&self, id: ContextId) -> &str {
        self.names.contexts.name(id.0)
    }

    pub fn action_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.actions.iter().map(|action| self.action_name(action.id))
    }

    pub fn context_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.contexts.iter().map(|context| self.context_name(context.id))
    }

    /// `(needed, by)` pairs of indices into the definition's actions, from gates, combos and custom triggers.
    pub fn dependency_edges(&self) -> Vec<(u32, u32)> {
        let own = self.actions.iter().map(|action| (action.id, &action.triggers));
        let of_bindings = self.bindings().map(|(_, binding)| (binding.action, &binding.triggers));
        let pairs = own
            .chain(of_bindings)
            .flat_map(|(by, rules)| rules.iter().flat_map(|rule| rule.dependencies()).map(move |needed| (needed, by)));
        pairs
            .filter_map(|(needed, by)| Some((self.action_position(needed)? as u32, self.action_position(by)? as u32)))
            .collect()
    }

    /// Every binding in file order, with its context.
    pub fn bindings(&self) -> impl Iterator<Item = (&ContextDef, &BindingDef)> {
        self.contexts.iter().flat_map(|context| context.bindings.iter().map(move |binding| (context, binding)))
    }
}

/// How the bindings of an action, and the parts of a binding, add up on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combine {
    /// The strongest positive plus the strongest negative: opposite keys cancel.
    #[default]
    Balanced,
    /// The plain sum.
    Sum,
    /// The largest magnitude; a tie goes to the later binding.
    Highest,
    /// The input that most recently became non-zero.
    Latest,
}

impl Combine {
    pub(crate) const NAMES: [(&str, Self); 4] =
        [("balanced", Self::Balanced), ("sum", Self::Sum), ("highest", Self::Highest), ("latest", Self::Latest)];
}

/// What an action does when a binding becomes live with its input already held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WhenHeld {
    /// Waits for a fresh press. The default for a bool action.
    Wait,
    /// Picks the value up at once. The default for an axis action.
    Resume,
}

impl WhenHeld {
    pub(crate) const NAMES: [(&str, Self); 2] = [("wait", Self::Wait), ("resume", Self::Resume)];
}

/// What a context hides from those of lower priority.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blocks {
    /// The inputs that it binds.
    #[default]
    Bound,
    /// Everything.
    All,
    /// Nothing.
    None,
    /// These devices, as well as the inputs that it binds.
    Devices(Vec<Device>),
}

#[derive(Clone, Debug)]
pub(crate) struct ActionDef {
    pub id: ActionId,
    pub kind: ValueKind,
    pub modifiers: Vec<ModifierOp>,
    pub triggers: Vec<TriggerRule>,
    pub combine: Combine,
    pub consume: bool,
    pub when_held: Option<WhenHeld>,
    pub while_paused: bool,
    pub description: Option<String>,
    pub place: Place,
}

impl ActionDef {
    pub fn new(id: ActionId, kind: ValueKind, place: Place) -> Self {
        Self {
            id,
            kind,
            modifiers: Vec::new(),
            triggers: Vec::new(),
            combine: Combine::default(),
            consume: true,
            when_held: None,
            while_paused: false,
            description: None,
            place,
        }
    }

    /// Whether an activation of one can carry on as an activation of the other.
    pub fn acts_like(&self, other: &Self) -> bool {
        (&self.modifiers, &self.triggers, self.combine) == (&other.modifiers, &other.triggers, other.combine)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ContextDef {
    pub id: ContextId,
    pub priority: i32,
    pub active: bool,
    pub blocks: Blocks,
    pub bindings: Vec<BindingDef>,
    pub place: Place,
}

/// What a part of a binding stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Whole,
    Positive,
    Negative,
    Toward(Direction),
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Whole,
        Self::Positive,
        Self::Negative,
        Self::Toward(Direction::Up),
        Self::Toward(Direction::Down),
        Self::Toward(Direction::Left),
        Self::Toward(Direction::Right),
    ];

    /// Its key in a binding's table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Whole => "input",
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::Toward(direction) => direction.name(),
        }
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Whole => None,
            Self::Positive => Some(Direction::Right),
            Self::Negative => Some(Direction::Left),
            Self::Toward(direction) => Some(direction),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub role: Role,
    pub input: InputName,
}

#[derive(Clone, Debug)]
pub(crate) struct BindingDef {
    pub action: ActionId,
    /// One `Whole`, or the directions of a composite in the order written. Overrides may leave none.
    pub parts: Vec<Part>,
    pub square: bool,
    pub modifiers: Vec<ModifierOp>,
    pub triggers: Vec<TriggerRule>,
    pub name: Option<String>,
    pub locked: bool,
    pub place: Place,
}

impl BindingDef {
    pub fn new(action: ActionId, place: Place) -> Self {
        let (modifiers, triggers) = (Vec::new(), Vec::new());
        Self { action, parts: Vec::new(), square: false, modifiers, triggers, name: None, locked: false, place }
    }

    pub fn lane(&self) -> Lane {
        self.parts.first().map_or(Lane::Steady, |part| part.input.last.lane())
    }

    pub fn acts_like(&self, other: &Self) -> bool {
        (self.action, &self.parts, self.square) == (other.action, &other.parts, other.square)
            && (&self.modifiers, &self.triggers) == (&other.modifiers, &other.triggers)
    }
}
