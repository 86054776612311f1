//! Reads one binding.

use super::Loader;
use super::call::List;
use crate::base::direction::Direction;
use crate::base::handle::ActionId;
use crate::base::limits;
use crate::definition::{BindingDef, Part, Role};
use crate::device::{ActionSource, Device, InputKind, InputName, Source};
use crate::text::{Entry, Fields, Node, Owner, Place, Problem, same_name};

const BINDING_KEYS: &[&str] = &[
    "input",
    "positive",
    "negative",
    "up",
    "down",
    "left",
    "right",
    "shape",
    "exact",
    "modifiers",
    "triggers",
    "name",
    "locked",
];

impl Loader<'_> {
    pub(super) fn read_binding(&mut self, node: Node<'_>, action: ActionId) -> Option<BindingDef> {
        let errors = self.doc.report.error_count();
        let place = self.doc.place(node);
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
                "exact" => binding.exact = self.doc.boolean(node).unwrap_or(false),
                "locked" => binding.locked = self.doc.boolean(node).unwrap_or(false),
                _ => {
                    let role = Role::ALL.into_iter().find(|role| role.name() == key);
                    binding.parts.extend(role.into_iter().flat_map(|role| self.read_parts(node, role)));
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

    /// A composite's direction may be a list.
    fn read_parts(&mut self, node: Node<'_>, role: Role) -> Vec<Part> {
        let items = self.doc.one_or_more(node, limits::INPUTS_IN_A_DIRECTION);
        let problem = match node.get_ref().as_array() {
            Some(_) if role == Role::Whole => Problem::new("`input` takes one input, not a list")
                .help("give the action a list of bindings, one for each"),
            Some(list) if list.is_empty() => {
                Problem::new(format!("`{}` has no input", role.name())).help("give it one, or remove it")
            }
            Some(_) | None => return items.iter().filter_map(|item| self.read_part(item, role)).collect(),
        };
        self.doc.fail(node, problem).unwrap_or_default()
    }

    fn read_input(&mut self, text: &str, place: Place) -> Option<InputName> {
        if let Some(name) = text.trim_start().strip_prefix("action:") {
            let name = if self.names.actions.id(name).is_some() { name } else { name.trim() };
            let id = self.find_action(name, place)?;
            let source = ActionSource { name: name.to_owned(), id, kind: self.names.kinds[id.0 as usize] };
            return Some(InputName::single(Source::Action(source.into())));
        }
        if same_name(text, "any") {
            return Some(InputName::single(Source::Any));
        }
        self.assume_inputs(text, place)?;
        let is_action = self.names.actions.id(text).is_some();
        let explain = |problem: Problem| if is_action { problem.suggest(&format!("action:{text}")) } else { problem };
        InputName::parse(text, &self.def.inputs)
            .map_err(|problem| self.doc.report.error_with(place, || explain(problem())))
            .ok()
    }

    fn read_part(&mut self, node: Node<'_>, role: Role) -> Option<Part> {
        let text = self.doc.text(node)?;
        let input = self.read_input(text, self.doc.place(node))?;
        if input.last == Source::Any || (!input.held.is_empty() && !input.last.is_button()) {
            self.wide_binding_count += 1;
            let what = "uses of `any` and of shortcuts that end in an axis";
            self.check_count(self.wide_binding_count - 1, limits::WIDE_BINDINGS, what, self.doc.place(node))?;
        }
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
