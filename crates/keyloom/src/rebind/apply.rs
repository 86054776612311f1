//! Lays a player's overrides over a definition, and finds the entries that no longer fit it.

use std::collections::HashMap;

use super::Overrides;
use super::overrides::{Rebind, Target, Tune, UNNAMED};
use crate::base::handle::ActionId;
use crate::definition::{BindingDef, Definition, Part, Role};
use crate::device::InputName;
use crate::text::{Diagnostic, Problem, Report};

/// One part of one of the mapping's own bindings: indices of the context, the binding and the part.
pub(super) type PartIndex = (usize, usize, usize);

/// What the rebinds come to.
#[derive(Default)]
pub(super) struct Resolved {
    /// The new input of each part that has one; `None` unbinds it.
    pub changed: HashMap<PartIndex, Option<InputName>>,
    pub added: Vec<Added>,
    /// By entry: why it was skipped.
    skipped: Vec<(usize, Problem)>,
}

pub(super) struct Added {
    pub context: usize,
    pub target: Target,
    pub binding: BindingDef,
}

impl BindingDef {
    /// What saved overrides call this part: the binding's name if it has one, or else the part's default input.
    pub(super) fn part_id(&self, part: &Part) -> String {
        match (&self.name, part.role) {
            (Some(name), Role::Whole) => name.clone(),
            (Some(name), role) => format!("{name}.{}", role.name()),
            (None, _) => part.input.to_string(),
        }
    }
}

/// The parts that a `from` or a `like` means. Names win over default inputs, and several parts may share an input.
pub(super) fn find_parts(def: &Definition, context: usize, action: ActionId, id: &str) -> Vec<PartIndex> {
    let bindings = def.contexts[context].bindings.iter().enumerate().filter(|(_, binding)| binding.action == action);
    let parts = bindings
        .flat_map(|(index, binding)| (0..binding.parts.len()).map(move |part| ((context, index, part), binding)));
    let find = |is_meant: &dyn Fn(&BindingDef, &Part) -> bool| -> Vec<_> {
        parts
            .clone()
            .filter(|&((.., part), binding)| is_meant(binding, &binding.parts[part]))
            .map(|(index, _)| index)
            .collect()
    };
    let by_id = find(&|binding, part| binding.part_id(part) == id);
    match InputName::parse(id, &def.inputs) {
        Ok(input) if by_id.is_empty() => find(&|_, part| part.input.means(&input)),
        _ => by_id,
    }
}

impl Resolved {
    fn add(&mut self, def: &Definition, entry: &Rebind) -> Result<(), Problem> {
        let context = def.context_named(&entry.context).and_then(|context| def.context_position(context.id));
        let context = context.ok_or_else(|| Problem::unknown("context", &entry.context, def.context_names()))?;
        let action = def
            .action_named(&entry.action)
            .ok_or_else(|| Problem::unknown("action", &entry.action, def.action_names()))?;
        let to = Some(entry.to.trim()).filter(|to| !to.is_empty()).map(|to| InputName::parse(to, &def.inputs));
        let to = to.transpose().map_err(|problem| problem())?;
        let binding = |(context, index, _): PartIndex| &def.contexts[context].bindings[index];
        let parts = match &entry.target {
            Target::Default(id) | Target::Added { like: Some(id) } => {
                let mut parts = find_parts(def, context, action.id, id);
                if parts.is_empty() {
                    return Err(Problem::new(format!(
                        "`{}` has no binding `{id}` in `{}`",
                        entry.action, entry.context
                    )));
                }
                parts.retain(|&part| !binding(part).locked || entry.target != Target::Default(id.clone()));
                if parts.is_empty() {
                    return Err(Problem::new(format!("the binding `{id}` of `{}` is locked", entry.action)));
                }
                parts
            }
            Target::Added { like: None } => Vec::new(),
        };
        let role = |part: PartIndex| binding(part).parts[part.2].role;
        if let Some(to) =
            to.as_ref().filter(|to| !to.is_one_number() && parts.iter().any(|&part| role(part) != Role::Whole))
        {
            return Err(Problem::new(format!("a direction takes a button or one axis, and `{to}` is neither")));
        }
        if let Target::Default(_) = entry.target {
            self.changed.extend(parts.into_iter().map(|part| (part, to.clone())));
            return Ok(());
        }
        let input =
            to.ok_or_else(|| Problem::new("an entry with no `from` adds a binding, so its `to` cannot be empty"))?;
        let like =
            parts.first().map_or_else(|| BindingDef::new(action.id, action.place), |&part| binding(part).clone());
        let parts = vec![Part { role: parts.first().map_or(Role::Whole, |&part| role(part)), input }];
        let binding = BindingDef { parts, name: None, locked: false, ..like };
        self.added.push(Added { context, target: entry.target.clone(), binding });
        Ok(())
    }
}

impl Tune {
    fn action_in(&self, def: &Definition) -> Result<ActionId, Problem> {
        let action = def
            .action_named(&self.action)
            .ok_or_else(|| Problem::unknown("action", &self.action, def.action_names()))?;
        self.tuning.check(action, self.device).map(|()| action.id)
    }
}

impl Overrides {
    pub(super) fn resolve(&self, def: &Definition) -> Resolved {
        let mut resolved = Resolved::default();
        for (index, entry) in self.rebinds.iter().enumerate() {
            if let Err(problem) = resolved.add(def, entry) {
                resolved.skipped.push((index, problem));
            }
        }
        resolved
    }

    pub(crate) fn applied_to(&self, base: &Definition) -> Definition {
        let (mut def, Resolved { changed, added, .. }) = (base.clone(), self.resolve(base));
        let mut changed: Vec<_> = changed.into_iter().collect();
        // From the back, so that removing a part moves none that is still to be changed.
        changed.sort_by_key(|&(index, _)| std::cmp::Reverse(index));
        for ((context, binding, part), input) in changed {
            let parts = &mut def.contexts[context].bindings[binding].parts;
            match input {
                Some(input) => parts[part].input = input,
                None => _ = parts.remove(part),
            }
        }
        for Added { context, binding, .. } in added {
            def.contexts[context].bindings.push(binding);
        }
        // Settings for all devices come first, so that one device's dead zone wins.
        let (general, specific): (Vec<_>, Vec<_>) = self.tunings.iter().partition(|tune| tune.device.is_none());
        for tune in general.into_iter().chain(specific) {
            tune.action_in(base).into_iter().for_each(|action| tune.tuning.apply(&mut def, action, tune.device));
        }
        def
    }

    /// A warning for each entry that does not fit the definition.
    pub(super) fn skipped(&self, def: &Definition) -> Vec<Diagnostic> {
        let (name, text) = self.source.as_deref().cloned().unwrap_or_else(|| (UNNAMED.to_owned(), self.to_string()));
        let places = Self::read(&name, &text).map(|(_, places)| places).unwrap_or_default();
        let tunings = self
            .tunings
            .iter()
            .zip(self.rebinds.len()..)
            .filter_map(|(tune, index)| Some((index, tune.action_in(def).err()?)));
        let mut report = Report::default();
        report.add_file(&name, &text);
        for (index, problem) in self.resolve(def).skipped.into_iter().chain(tunings) {
            let problem =
                Problem { message: format!("this entry is skipped, and kept: {}", problem.message), ..problem };
            report.warning(places.get(index).copied().unwrap_or_default(), problem);
        }
        report.finish().unwrap_or_default()
    }
}
