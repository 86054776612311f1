//! Warnings for what is legal but surely unmeant.

mod momentary;
mod reach;
mod surprises;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use self::momentary::warn_of_momentary_parts;
use self::reach::{lacks_y, too_weak};
use self::surprises::Company;
use crate::base::direction::Direction;
use crate::base::value::ValueKind;
use crate::definition::{ActionDef, BindingDef, Combine, Definition, Part};
use crate::device::{InputKind, Source};
use crate::modifier::{Misuse, Traits};
use crate::text::{Place, Problem, Report};
use crate::trigger::{TriggerRule, is_explicit};

/// `is_complete` says that no binding or `active` can have been missed.
pub(super) fn lint(def: &Definition, damaged: &[bool], is_complete: bool, report: &mut Report<'_>) {
    let mut is_bound = vec![false; def.actions.len()];
    let mut companies = vec![Company::default(); def.actions.len()];
    for (_, binding) in def.bindings() {
        if let Some(index) = def.action_position(binding.action) {
            companies[index].add(binding);
        }
    }
    for context in &def.contexts {
        let mut earlier: HashMap<_, Vec<&BindingDef>> = HashMap::new();
        for binding in &context.bindings {
            let Some(index) = def.action_position(binding.action) else { continue };
            is_bound[index] = true;
            let action = &def.actions[index];
            let name = def.action_name(binding.action);
            let alike = earlier.entry((index, inputs_in_any_order(binding))).or_default();
            let is_same = |other: &&BindingDef| {
                (&other.modifiers, &other.triggers, other.square, other.exact)
                    == (&binding.modifiers, &binding.triggers, binding.square, binding.exact)
            };
            // Looking only a little way back keeps loading linear, whatever the file.
            let problem = if alike.iter().rev().take(16).any(is_same) {
                Some(Problem::new(format!("`{name}` has this binding twice")).help("remove one"))
            } else if damaged[index] {
                None
            } else {
                misused_mouse(action, binding)
                    .or_else(|| cancels_itself(action, binding))
                    .or_else(|| too_weak(action, name, binding))
                    .or_else(|| never_in_time(action, binding))
                    .or_else(|| lacks_y(action, binding))
                    .or_else(|| surprises::of_binding(action, name, binding, companies[index]))
            };
            alike.push(binding);
            if let Some(problem) = problem {
                report.warning(binding.place, problem);
            }
        }
    }
    for (action, _) in def.actions.iter().zip(damaged).filter(|&(_, &is_damaged)| !is_damaged) {
        if let Some(problem) = surprises::of_action(action, def.action_name(action.id)) {
            report.warning(action.place, problem);
        }
    }
    if !is_complete {
        return;
    }
    if def.actions.is_empty() && report.error_count() == 0 && report.has_files() {
        let problem = Problem::new("this mapping has no actions");
        report.warning(Place::default(), problem.help("declare them under `[actions]`, as in `jump = \"bool\"`"));
    }
    for (index, action) in def.actions.iter().enumerate() {
        let needs_none = action.may_be_unbound || action.triggers.iter().any(TriggerRule::works_unbound);
        if !is_bound[index] && !damaged[index] && !needs_none {
            let problem = Problem::new(format!("the action `{}` is never bound", def.action_name(action.id)));
            report.warning(action.place, problem.help("bind it under `[contexts.NAME.bindings]`, or remove it"));
        }
    }
    warn_of_momentary_parts(def, damaged, report);
    if let Some(first) = def.contexts.first().filter(|_| def.contexts.iter().all(|context| !context.active)) {
        let problem = Problem::new("no context is active, so nothing happens until the game adds one");
        report.warning(first.place, problem.help("give one context `active = true`"));
    }
}

/// A hash that ignores the order of a composite's parts and of a shortcut's first buttons.
fn inputs_in_any_order(binding: &BindingDef) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let of_part = |part: &Part| {
        let held = part.input.held.iter().map(|source| hasher.hash_one(source)).fold(0, u64::wrapping_add);
        hasher.hash_one((part.role, held, &part.input.last))
    };
    binding.parts.iter().map(of_part).fold(0, u64::wrapping_add)
}

fn cancels_itself(action: &ActionDef, binding: &BindingDef) -> Option<Problem> {
    let has_opposite = |part: &&Part| {
        let opposite = part.role.direction().map(Direction::opposite);
        let is_opposite = |other: &Part| other.role.direction() == opposite && other.input.means(&part.input);
        opposite.is_some() && binding.parts.iter().any(is_opposite)
    };
    let part = binding.parts.iter().find(has_opposite)?;
    let effect = if matches!(action.combine, Combine::Balanced | Combine::Sum) {
        "cancels itself"
    } else {
        "only ever goes one way"
    };
    let problem = Problem::new(format!("`{}` is in two opposite directions, so it {effect}", part.input));
    Some(problem.help("give one of them another input"))
}

/// Triggers that wait for a time that the input can never give them.
fn never_in_time(action: &ActionDef, binding: &BindingDef) -> Option<Problem> {
    let rules = binding.first_triggers(action);
    let is_instant = binding.parts.iter().all(|part| matches!(part.input.last, Source::Notch(_)))
        && !binding.modifier_traits(action).contains(Traits::HAS_MEMORY);
    let obstacle = |rule: &TriggerRule| rule.as_press()?.never_fires(is_instant);
    let obstacles: Vec<_> = rules.iter().filter(|rule| rule.can_fire()).map(obstacle).collect::<Option<_>>()?;
    obstacles.first().map(|&help| Problem::new("this binding can never fire").help(help))
}

fn misused_mouse(action: &ActionDef, binding: &BindingDef) -> Option<Problem> {
    let input = &binding.parts.first()?.input;
    if binding.input_kind() == InputKind::Position {
        let is_expected_to_fire = action.kind == ValueKind::Bool || is_explicit(&binding.triggers);
        let problem = || Problem::new(format!("`{input}` is a place, and never triggers anything"));
        return is_expected_to_fire
            .then(|| problem().help("bind it to an axis action with no triggers, and poll its value"));
    }
    let mut modifiers = binding.all_modifiers(action).filter(|_| binding.input_kind() == InputKind::Displacement);
    modifiers.find_map(|op| {
        let Misuse { effect, help } = op.on_displacement()?;
        Some(Problem::new(format!("`{}` on `{input}` {effect}", op.name())).help(help))
    })
}
