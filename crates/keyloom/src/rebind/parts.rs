//! Finds the parts of bindings that an entry of the overrides means.

use std::collections::HashMap;

use crate::base::handle::ActionId;
use crate::definition::{BindingDef, Definition, Part, Role};
use crate::device::InputName;

/// One part of one of the mapping's own bindings: indices of the context, the binding and the part.
pub(super) type PartIndex = (usize, usize, usize);

impl BindingDef {
    /// What saved overrides call this part: the binding's name if it has one, or else the part's default input.
    pub(super) fn part_id(&self, part: &Part) -> String {
        match (&self.name, part.role) {
            (Some(name), Role::Whole) => name.clone(),
            (Some(name), role) => {
                match self.parts.iter().filter(|other| other.role == role).position(|other| other == part) {
                    Some(place @ 1..) => format!("{name}.{}.{}", role.name(), place + 1),
                    Some(0) | None => format!("{name}.{}", role.name()),
                }
            }
            (None, _) => part.input.to_string(),
        }
    }
}

/// Indexes each context when it is first asked about, so that many entries take no longer than the mapping's size.
pub(super) struct PartFinder<'a> {
    def: &'a Definition,
    contexts: HashMap<usize, ContextParts>,
}

#[derive(Default)]
struct ContextParts {
    by_id: HashMap<(ActionId, String), Vec<PartIndex>>,
    by_input: HashMap<(ActionId, Vec<String>), Vec<PartIndex>>,
}

impl<'a> PartFinder<'a> {
    pub fn new(def: &'a Definition) -> Self {
        Self { def, contexts: HashMap::new() }
    }

    /// The parts that a `from` or a `like` means. Names win over default inputs, and several parts may share an input.
    pub fn find(&mut self, context: usize, action: ActionId, id: &str) -> Vec<PartIndex> {
        let parts = self.contexts.entry(context).or_insert_with(|| ContextParts::new(self.def, context));
        let by_input = || parts.by_input.get(&(action, members(&InputName::parse(id, &self.def.inputs).ok()?)));
        parts.by_id.get(&(action, id.to_owned())).or_else(by_input).cloned().unwrap_or_default()
    }
}

impl ContextParts {
    fn new(def: &Definition, context: usize) -> Self {
        let mut parts = Self::default();
        for (binding_index, binding) in def.contexts[context].bindings.iter().enumerate() {
            for (part_index, part) in binding.parts.iter().enumerate().filter(|(_, part)| part.input.last.is_physical())
            {
                let index = (context, binding_index, part_index);
                parts.by_id.entry((binding.action, binding.part_id(part))).or_default().push(index);
                parts.by_input.entry((binding.action, members(&part.input))).or_default().push(index);
            }
        }
        parts
    }
}

/// The same for each order of a shortcut's first buttons.
fn members(input: &InputName) -> Vec<String> {
    let mut members: Vec<_> = input.held.iter().map(ToString::to_string).collect();
    members.sort();
    members.push(input.last.to_string());
    members
}
