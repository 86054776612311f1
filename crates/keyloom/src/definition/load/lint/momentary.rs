//! The warning for a trigger that needs an action held, when that action only ever fires for an instant.

use crate::definition::{BindingDef, Definition};
use crate::device::Source;
use crate::modifier::Traits;
use crate::text::{Problem, Report};
use crate::trigger::{TriggerRule, is_explicit};

pub(super) fn warn_of_momentary_parts(def: &Definition, damaged: &[bool], report: &mut Report<'_>) {
    let mut held = def.actions.iter().flat_map(|action| &action.triggers).flat_map(TriggerRule::held_actions);
    if held.next().is_none() {
        return;
    }
    let is_momentary = momentary_actions(def);
    for action in &def.actions {
        let held = action.triggers.iter().flat_map(TriggerRule::held_actions);
        for index in
            held.filter_map(|&id| def.action_position(id)).filter(|&index| is_momentary[index] && !damaged[index])
        {
            let name = def.action_name(def.actions[index].id);
            let message =
                format!("`{}` needs `{name}` held, and `{name}` only fires for an instant", def.action_name(action.id));
            let help = "list an action with no triggers, which stays Triggered while its button is down";
            report.warning(action.place, Problem::new(message).help(help));
        }
    }
}

/// By action: whether it can fire, but never stay Triggered.
fn momentary_actions(def: &Definition) -> Vec<bool> {
    // `None` until the action is seen to have a binding.
    let mut by_bindings = vec![None; def.actions.len()];
    for (_, binding) in def.bindings() {
        let Some(index) = def.action_position(binding.action) else { continue };
        let is_eased = binding.modifier_traits(&def.actions[index]).contains(Traits::HAS_MEMORY);
        *by_bindings[index].get_or_insert(true) &= verdict(&binding.triggers).unwrap_or(is_notch(binding) && !is_eased);
    }
    def.actions
        .iter()
        .zip(by_bindings)
        .map(|(action, bound)| verdict(&action.triggers).or(bound) == Some(true))
        .collect()
}

/// Whether these triggers only fire momentarily, if they have a say.
fn verdict(rules: &[TriggerRule]) -> Option<bool> {
    is_explicit(rules).then(|| !rules.iter().any(TriggerRule::can_last))
}

fn is_notch(binding: &BindingDef) -> bool {
    binding.parts.iter().all(|part| matches!(part.input.last, Source::Notch(_)))
}
