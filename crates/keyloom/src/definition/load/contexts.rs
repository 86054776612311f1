//! Reads one context and its bindings.

use std::collections::HashSet;

use super::Loader;
use super::call::List;
use crate::base::direction::Direction;
use crate::base::handle::{ActionId, ContextId};
use crate::base::limits;
use crate::definition::{BindingDef, Blocks, ContextDef, Part, Role};
use crate::device::{DEVICE_NAMES, Device, InputKind, InputName};
use crate::text::{Entry, Fields, Node, Owner, Problem, same_name};

const CONTEXT_KEYS: &[&str] = &["priority", "active", "blocks", "bindings"];
const BINDING_KEYS: &[&str] = &[
    "input",
    "positive",
    "negative",
    "up",
    "down",
    "left",
    "right",
    "shape",
    "modifiers",
    "triggers",
    "name",
    "locked",
];

impl Loader<'_> {
    pub(super) fn read_context(&mut self, entry: Entry<'_>) -> Option<()> {
        let id = ContextId(self.names.contexts.intern(entry.key));
        self.def.context_index.resize(self.names.contexts.len(), None);
        let index = self.def.context_position(id).unwrap_or(self.def.contexts.len());
        if index == self.def.contexts.len() {
            self.check_count(index, limits::CONTEXTS, "contexts", entry.place)?;
            self.def.context_index[id.0 as usize] = Some(index as u32);
            self.def.contexts.push(ContextDef {
                id,
                priority: 0,
                active: false,
                blocks: Blocks::Bound,
                bindings: Vec::new(),
                place: entry.place,
            });
        }
        let errors = self.doc.report.error_count();
        let fields = self.doc.fields_or(entry.node, CONTEXT_KEYS, |key| {
            let problem = Problem::unknown("context key", key, CONTEXT_KEYS.iter().copied());
            match self.names.actions.id(key) {
                Some(_) => {
                    problem.help(format!("bindings go under `[contexts.{}.bindings]`", crate::text::key(entry.key)))
                }
                None => problem,
            }
        });
        self.has_stray_keys |= self.doc.report.error_count() > errors;
        for Entry { key, node, .. } in fields.0 {
            match key {
                "priority" => self.def.contexts[index].priority = self.doc.integer(node).unwrap_or(0),
                "active" => self.def.contexts[index].active = self.doc.boolean(node).unwrap_or(true),
                "blocks" => self.def.contexts[index].blocks = self.read_blocks(node).unwrap_or_default(),
                _ => self.read_bindings(node, index)?,
            }
        }
        Some(())
    }

    fn read_blocks(&mut self, node: Node<'_>) -> Option<Blocks> {
        let is_device = |text| DEVICE_NAMES.iter().any(|(name, _)| same_name(text, name));
        if node.get_ref().as_str().is_some_and(|text| !is_device(text)) {
            let choices = [("bound", Blocks::Bound), ("all", Blocks::All), ("none", Blocks::None)];
            return self.doc.choice(node, "`blocks` rule", &choices);
        }
        let items = self.doc.one_or_more(node, limits::LIST_ITEMS);
        Some(Blocks::Devices(items.iter().filter_map(|item| self.doc.choice(item, "device", &DEVICE_NAMES)).collect()))
    }

    /// An action that is bound here loses the bindings that an earlier file gave it in this context.
    fn read_bindings(&mut self, node: Node<'_>, context: usize) -> Option<()> {
        let mut bindings = Vec::new();
        let mut rebound = HashSet::new();
        for entry in self.doc.entries(node) {
            let action = self.find_action(entry.key, entry.place);
            let (errors, mut names) = (self.doc.report.error_count(), HashSet::new());
            for item in self.doc.one_or_more(entry.node, limits::BINDINGS) {
                self.check_count(self.binding_count, limits::BINDINGS, "bindings", self.doc.place(item))?;
                self.binding_count += 1;
                let Some(binding) = self.read_binding(item, action.unwrap_or(ActionId(0))) else { continue };
                if binding.name.as_ref().is_some_and(|name| !names.insert(name.clone())) {
                    let problem = Problem::new("another binding of this action has the same `name`");
                    self.doc.report.error(binding.place, problem.help("saved overrides find a binding by its name"));
                }
                bindings.extend(action.map(|_| binding));
            }
            if let Some(index) = action.and_then(|id| self.def.action_position(id)) {
                self.damaged[index] |=
                    self.doc.report.error_count() > errors || self.doc.report.is_garbled(entry.place);
                rebound.extend(action);
            }
        }
        let all = &mut self.def.contexts[context].bindings;
        all.retain(|binding| !rebound.contains(&binding.action));
        all.append(&mut bindings);
        Some(())
    }

    fn read_binding(&mut self, node: Node<'_>, action: ActionId) -> Option<BindingDef> {
        let (errors, place) = (self.doc.report.error_count(), self.doc.place(node));
        let fields = if node.get_ref().is_str() {
            Fields(vec![Entry { key: "input", place, node }])
        } else if node.get_ref().is_table() {
            self.doc.fields_or(node, BINDING_KEYS, unknown_binding_key)
        } else {
            return self.doc.mismatch(node, "an input's name in quotes, or a table");
        };
        let mut binding = BindingDef::new(action, place);
        for &Entry { key, node, .. } in &fields.0 {
            match key {
                "shape" => {
                    binding.square =
                        self.doc.choice(node, "shape", &[("circle", false), ("square", true)]) == Some(true)
                }
                "modifiers" => binding.modifiers = self.read_modifiers(node, Owner::Binding),
                "triggers" => binding.triggers = self.read_triggers(node, Owner::Binding),
                "name" => binding.name = self.doc.text(node).map(str::to_owned),
                "locked" => binding.locked = self.doc.boolean(node).unwrap_or(false),
                _ => {
                    let role = Role::ALL.into_iter().find(|role| role.name() == key);
                    binding.parts.extend(role.and_then(|role| self.read_part(node, role)));
                }
            }
        }
        if self.doc.report.error_count() > errors {
            return None;
        }
        let form = |part: &Part| match part.role {
            Role::Whole => 0,
            Role::Positive | Role::Negative => 1,
            Role::Toward(_) => 2,
        };
        let forms = "give `input`, or `positive` and `negative`, or `up`, `down`, `left` and `right`";
        match binding.parts.first().map(form) {
            None => self.doc.fail(node, Problem::new("this binding has no input").help(forms)),
            Some(first) if binding.parts.iter().any(|part| form(part) != first) => self.doc.fail(
                node,
                Problem::new("this binding mixes two forms").help(format!("{forms}; use a list for several")),
            ),
            Some(0 | 1) if fields.get("shape").is_some() && !binding.parts[0].input.last.is_whole_hat() => {
                self.doc.fail(node, Problem::new("`shape` is for `up`, `down`, `left` and `right`").help("remove it"))
            }
            Some(_) => Some(binding),
        }
    }

    fn read_part(&mut self, node: Node<'_>, role: Role) -> Option<Part> {
        if node.get_ref().is_array() {
            let problem = Problem::new(format!("`{}` takes one input, not a list", role.name()));
            return self.doc.fail(node, problem.help("give the action a list of bindings, one for each"));
        }
        let text = self.doc.text(node)?;
        let place = self.doc.place(node);
        self.assume_inputs(text, place)?;
        let input = InputName::parse(text, &self.def.inputs)
            .map_err(|problem| self.doc.report.error_with(place, problem))
            .ok()?;
        if let Some(direction) = role.direction()
            && !input.is_one_number()
        {
            return self.doc.fail(node, not_one_number(&input, role, direction));
        }
        Some(Part { role, input })
    }
}

fn unknown_binding_key(key: &str) -> Problem {
    match [List::Triggers, List::Modifiers].into_iter().find(|list| list.find(key).is_some()).map(List::what) {
        Some(what) => Problem::new(format!("`{key}` is a {what}, not a binding key"))
            .help(format!("write `{what}s = [{{ {key} = ... }}]`")),
        None => Problem::unknown("binding key", key, BINDING_KEYS.iter().copied()),
    }
}

fn not_one_number(input: &InputName, role: Role, direction: Direction) -> Problem {
    let problem = Problem::new(format!("`{}` takes a button or one axis, and `{input}` is neither", role.name()));
    if input.last.input_kind() == InputKind::Steady && matches!(input.device(), Device::Pad | Device::Touch) {
        problem.suggest(&format!("{input}.{}", direction.name()))
    } else {
        problem.help(format!("bind it by itself, with `input = \"{input}\"`"))
    }
}
