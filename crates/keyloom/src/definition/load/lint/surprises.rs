//! Warns of combinations that work as the rules say, and not as their author expects.

use crate::base::direction::Direction;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::definition::{ActionDef, BindingDef, Combine, Part, Role};
use crate::device::{InputKind, Range, Source};
use crate::modifier::{DeadZone, ModifierOp, Surroundings, Traits, shape_all};
use crate::text::Problem;
use crate::trigger::{GateTraits, TriggerRule, is_explicit};

/// What an action's bindings, in all contexts, have among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Company {
    /// Steady bindings with no triggers of their own.
    plain: usize,
    has_buttons: bool,
}

impl Company {
    pub fn add(&mut self, binding: &BindingDef) {
        if binding.input_kind() == InputKind::Steady && !binding.parts.is_empty() {
            self.plain += usize::from(!is_explicit(&binding.triggers));
            self.has_buttons |= binding.parts.iter().any(|part| !part.input.last.facts().range.is_analog());
        }
    }
}

pub(super) fn of_binding(action: &ActionDef, name: &str, binding: &BindingDef, company: Company) -> Option<Problem> {
    loses_notches(action, binding)
        .or_else(|| toggles_an_axis(action, name, &binding.triggers))
        .or_else(|| repeats_by_itself(action, name, &binding.triggers))
        .or_else(|| bends_the_keys(action, name, binding, company))
        .or_else(|| cancels_a_button(action, name, binding, company))
}

pub(super) fn of_action(action: &ActionDef, name: &str) -> Option<Problem> {
    toggles_an_axis(action, name, &action.triggers)
        .or_else(|| repeats_by_itself(action, name, &action.triggers))
        .or_else(|| flicks_on_one_axis(action, name))
}

fn flicks_on_one_axis(action: &ActionDef, name: &str) -> Option<Problem> {
    let flick = action.modifiers.iter().find(|op| op.traits().contains(Traits::MAKES_DISPLACEMENT))?;
    (action.kind == ValueKind::Axis1D).then(|| {
        Problem::new(format!("`{name}` has one axis, so its `{}` never sees the stick's y", flick.name()))
            .help(format!("move `{}` to the stick's binding", flick.name()))
    })
}

fn loses_notches(action: &ActionDef, binding: &BindingDef) -> Option<Problem> {
    let input = &binding.parts.first().filter(|part| matches!(part.input.last, Source::Scroll(_)))?.input;
    let mut presses = binding.triggers.iter().chain(&action.triggers).filter_map(TriggerRule::as_press);
    let trigger = presses.find(|trigger| trigger.is_latched() || !trigger.is_switch())?;
    let problem =
        Problem::new(format!("`{}` on `{input}` sees one press for a whole turn, so it loses notches", trigger.name()));
    Some(problem.help("`mouse.wheel_up` and `mouse.wheel_down` are pressed once for each notch"))
}

fn toggles_an_axis(action: &ActionDef, name: &str, rules: &[TriggerRule]) -> Option<Problem> {
    let trigger = rules.iter().filter_map(TriggerRule::as_press).find(|trigger| trigger.is_latched())?;
    (action.kind != ValueKind::Bool).then(|| {
        Problem::new(format!(
            "`{}` keeps `{name}` Triggered, but its value is 0 once the input is let go",
            trigger.name()
        ))
        .help("toggle a bool action, and bind this one to that with `action:NAME`")
    })
}

fn repeats_by_itself(action: &ActionDef, name: &str, rules: &[TriggerRule]) -> Option<Problem> {
    let has_cooldown = rules.iter().any(|rule| rule.gate_traits().contains(GateTraits::READS_COMPLETION));
    (has_cooldown && action.when_held.is_none() && !action.waits_when_held()).then(|| {
        Problem::new(format!("`{name}` is an axis, so an input that is held fires it again as its `cooldown` ends"))
            .help("give the action `when_held = \"wait\"`, or `\"resume\"` if you want that")
    })
}

fn bends_the_keys(action: &ActionDef, name: &str, binding: &BindingDef, company: Company) -> Option<Problem> {
    // On one axis, a key is simply stronger than the drift of half a stick that pushes the same way.
    let is_outweighed = |part: &Part| {
        action.kind == ValueKind::Axis1D
            && action.combine != Combine::Sum
            && part.role == Role::Whole
            && part.input.last.is_button()
    };
    let input =
        &binding.parts.iter().find(|part| matches!(part.input.last, Source::Stick(..)) && !is_outweighed(part))?.input;
    let has_zone = |ops: &[ModifierOp]| ops.iter().any(|op| matches!(op, ModifierOp::DeadZone(DeadZone::On(_))));
    let is_bent = company.has_buttons
        && action.kind != ValueKind::Bool
        && has_zone(&action.modifiers)
        && !has_zone(&binding.modifiers);
    is_bent.then(|| {
        Problem::new(format!("the `dead_zone` of `{name}` acts on the sum, so drift of `{input}` bends its keys"))
            .help("move `dead_zone` to this binding")
    })
}

fn cancels_a_button(action: &ActionDef, name: &str, binding: &BindingDef, company: Company) -> Option<Problem> {
    let is_a_button = action.kind == ValueKind::Bool && !binding.is_followed(action);
    let adds_up = is_a_button && matches!(action.combine, Combine::Balanced | Combine::Sum);
    let is_beside_a_button = company.has_buttons && company.plain > 1 && !is_explicit(&binding.triggers);
    let goes_left = |part: &&Part| {
        let facts = part.input.last.facts();
        matches!(facts.range, Range::Full | Range::Rocker) || part.role.direction() == Some(Direction::Left)
    };
    let input = &binding.parts.iter().find(goes_left).filter(|_| adds_up && is_beside_a_button)?.input;
    let shaped = |x| shape_all(&binding.modifiers, Vector::x(x), &Surroundings::START, true).0[0];
    (shaped(-1.0).min(shaped(1.0)) < 0.0).then(|| {
        Problem::new(format!("`{input}` can be negative, and then cancels a button of `{name}`"))
            .help("give the action `combine = \"highest\"`")
    })
}
