//! Picks the bindings to show for an action, and makes their prompts.

use std::cmp::Reverse;
use std::time::Duration;

use super::label::action_label;
use super::slot::in_hand;
use super::way::press_of;
use super::{Prompt, PromptStep, PromptStyle, Setup};
use crate::base::direction::Direction;
use crate::base::handle::{ActionId, AnyAction};
use crate::base::vector::Vector;
use crate::definition::{BindingDef, Part};
use crate::device::{Component, ControlKind, Device, InputKind, InputName, PadButton, PadFamily, Source};
use crate::engine::Engine;
use crate::modifier::{Surroundings, shape_all};
use crate::program::BindingPlan;
use crate::trigger::{Cue, Gesture, TriggerRule};

/// Through how many actions a prompt is followed.
const DEPTH: usize = 3;

/// Makes one player's prompts.
pub(crate) struct Prompter<'a> {
    pub setup: &'a Setup,
    pub engine: &'a Engine,
    /// The player's choices, and where they have made none, the game's.
    pub style: PromptStyle,
}

impl Prompter<'_> {
    pub fn device(&self) -> Device {
        in_hand(self.style.device.or(self.engine.world.devices.last_used.device()).unwrap_or(Device::Keyboard))
    }

    pub fn pad_family(&self) -> PadFamily {
        let devices = &self.engine.world.devices;
        let in_use = || Some(devices.pads.real_model(devices.last_used.pad())?.family());
        self.style.pad_family.or_else(in_use).unwrap_or_default()
    }

    pub fn prompts(&self, action: ActionId) -> Vec<Prompt> {
        self.all_prompts(action, DEPTH)
    }

    /// Those of its bindings, and then those of the triggers that need none.
    fn all_prompts(&self, action: ActionId, depth: usize) -> Vec<Prompt> {
        let rules = self.action_rules(action);
        let mut prompts = self.bound_prompts(action, depth);
        prompts.extend(rules.iter().filter_map(|rule| self.all_at_once(rule.held_actions(), depth)));
        prompts.extend(rules.iter().filter(|rule| rule.works_unbound()).filter_map(|rule| self.in_turn(rule, depth)));
        prompts
    }

    fn action_rules(&self, action: ActionId) -> &[TriggerRule] {
        self.setup.next().def.action(action).map_or(&[], |action| &action.triggers)
    }

    fn all_at_once(&self, held: &[ActionId], depth: usize) -> Option<Prompt> {
        let first_prompt = |&action: &ActionId| self.bound_prompts(action, depth).into_iter().next();
        let parts: Vec<_> = held.iter().map(first_prompt).collect::<Option<_>>()?;
        (!parts.is_empty()).then(|| Prompt::join(parts, " + "))
    }

    /// A combo. There is none to show while one of its steps is unbound.
    fn in_turn(&self, rule: &TriggerRule, depth: usize) -> Option<Prompt> {
        // Deeper combos of long combos would take very long.
        if depth < DEPTH - 1 {
            return None;
        }
        let mut parts = Vec::new();
        let mut steps = Vec::new();
        for cue in rule.cues() {
            let Cue::Action(action) = cue else { return None };
            let prompt = self.prompt_of_step(action, depth)?;
            steps.push(self.action_step(action, Some(&prompt)));
            parts.push(prompt);
        }
        (!parts.is_empty()).then(|| Prompt { steps, ..Prompt::join(parts, ", ") })
    }

    fn prompt_of_step(&self, action: ActionId, depth: usize) -> Option<Prompt> {
        self.all_prompts(action, depth.checked_sub(1)?).into_iter().next()
    }

    fn action_step(&self, id: ActionId, prompt: Option<&Prompt>) -> PromptStep {
        let def = &self.setup.next().def;
        let (gesture, glyphs) = match prompt.map_or(&[][..], Prompt::steps) {
            [only] => (only.gesture, only.glyphs.clone()),
            steps => (Gesture::Press, steps.iter().flat_map(PromptStep::glyphs).cloned().collect()),
        };
        PromptStep {
            gesture,
            label: def.action(id).map(|action| action_label(def, action)).unwrap_or_default(),
            glyphs,
            action: Some(AnyAction { family: self.setup.mapping.family(), id }),
        }
    }

    fn bound_prompts(&self, action: ActionId, depth: usize) -> Vec<Prompt> {
        self.best_bindings(action).into_iter().flat_map(|binding| self.binding_prompts(binding, depth)).collect()
    }

    /// A binding of another action shows as each of that action's prompts.
    fn binding_prompts(&self, binding: &BindingDef, depth: usize) -> Vec<Prompt> {
        let own = match &binding.parts[..] {
            [only] => self.part_prompts(binding, only, depth),
            parts => {
                let first_prompt = |part| self.part_prompts(binding, part, depth).into_iter().next();
                vec![Prompt::join(parts.iter().filter_map(first_prompt), " / ")]
            }
        };
        let whole = |own| self.with_triggers(own, binding, depth).under(self.chord_prompts(binding, depth));
        own.into_iter().map(whole).collect()
    }

    fn part_prompts(&self, binding: &BindingDef, part: &Part, depth: usize) -> Vec<Prompt> {
        let Some(source) = part.input.last.action() else { return vec![self.prompt_for(&part.input)] };
        let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
        let mut prompts = Vec::new();
        for inner in self.best_bindings(source) {
            let only = only_control(inner, binding).map(|input| self.prompt_for(&input));
            for mut prompt in self.binding_prompts(inner, depth) {
                if let Some(only) = &only {
                    prompt.steps =
                        self.with_triggers(only.clone(), inner, depth).under(self.chord_prompts(inner, depth)).steps;
                }
                prompts.push(prompt);
            }
        }
        prompts
    }

    /// Any one trigger of a list fires it, so the first will do. The binding's own are nearest to the input.
    fn with_triggers(&self, mut prompt: Prompt, binding: &BindingDef, depth: usize) -> Prompt {
        let reads_input = |rule: &&TriggerRule| rule.as_press().is_some() || rule.follows_value();
        let lists = [self.action_rules(binding.action), &binding.triggers];
        for rule in lists.into_iter().filter_map(|rules| rules.iter().find(reads_input)) {
            match (rule.as_press().map(|press| press.gesture()), prompt.steps.last_mut()) {
                (Some(Gesture::Press | Gesture::Hold(Duration::ZERO) | Gesture::HoldAndRelease(Duration::ZERO)), _)
                | (Some(_), None) => {}
                (Some(gesture), Some(last)) => last.gesture = gesture,
                (None, _) => prompt.steps = rule.cues().into_iter().map(|cue| self.step(cue, depth)).collect(),
            }
        }
        prompt
    }

    fn step(&self, cue: Cue, depth: usize) -> PromptStep {
        match cue {
            Cue::Direction(digit, charge) => PromptStep::direction(digit, charge),
            Cue::Action(action) => self.action_step(action, self.prompt_of_step(action, depth).as_ref()),
        }
    }

    pub fn prompt_for(&self, input: &InputName) -> Prompt {
        let glyphs: Vec<_> = input.sources().map(|source| self.glyph(source)).collect();
        let label = Vec::from_iter(glyphs.iter().map(|glyph| glyph.label())).join(" + ");
        let gesture = if input.kind() == ControlKind::Button { Gesture::Press } else { Gesture::Move };
        Prompt::new(gesture, label, glyphs)
    }

    fn best_bindings(&self, action: ActionId) -> Vec<&BindingDef> {
        let program = &**self.setup.next();
        let devices = &self.engine.world.devices;
        let preferred = self.device();
        let is_plugged_in = |source: &Source| source.named_pad().is_none_or(|pad| devices.pads.at(pad).is_some());
        let plans =
            program.action_index(action).map_or(&[][..], |index| &program.bindings[program.actions[index].bindings]);
        let merit = |plan: &BindingPlan| {
            let source = &program.binding_def(plan).parts.first()?.input.last;
            // The binding that carries an action's displacement repeats the one before it.
            if !source.is_physical() && plan.input_kind == InputKind::Displacement {
                return None;
            }
            let device = source.device();
            let priority = self.engine.priority(program, program.context_of(plan).id);
            let is_there = program.binding_def(plan).sources().all(is_plugged_in);
            let is_in_hand = !source.is_physical() || in_hand(device) == preferred;
            Some((is_there, priority.is_some(), is_in_hand, priority, Reverse(plan.context)))
        };
        let best = plans.iter().filter_map(merit).max();
        plans
            .iter()
            .filter(|plan| best.is_some() && merit(plan) == best)
            .map(|plan| program.binding_def(plan))
            .collect()
    }

    fn chord_prompts(&self, binding: &BindingDef, depth: usize) -> Vec<Prompt> {
        let rules = self.action_rules(binding.action).iter().chain(&binding.triggers);
        let first_prompt = move |other| self.bound_prompts(other, depth.checked_sub(1)?).into_iter().next();
        rules.filter_map(TriggerRule::chord).filter_map(first_prompt).collect()
    }
}

/// The one key or direction of `source` that gets through `reader`'s modifiers, if just one does. A dash that reads
/// only the forward half of a stick says "Double-tap D", and not all of WASD.
fn only_control(source: &BindingDef, reader: &BindingDef) -> Option<InputName> {
    let shape = |binding: &BindingDef, value| shape_all(&binding.modifiers, value, &Surroundings::START, true);
    let controls: Vec<_> = source.parts.iter().map(one_way_controls).collect::<Option<_>>()?;
    let mut live = controls.into_iter().flatten().filter(|&(_, push)| !shape(reader, shape(source, push)).is_zero());
    let (only, _) = live.next()?;
    live.next().is_none().then_some(only)
}

/// The buttons that a part is made of, each with the value that it gives.
fn one_way_controls(part: &Part) -> Option<Vec<(InputName, Vector)>> {
    let half = |direction: Direction| {
        let last = match part.input.last {
            Source::Stick(stick, Component::Whole) => Source::Stick(stick, Component::Half(direction)),
            Source::Hat(hat, Component::Whole) => Source::PadButton(PadButton::toward(hat, direction)),
            _ => return None,
        };
        Some((InputName { last, held: part.input.held.clone() }, Vector::along(direction, 1.0)))
    };
    if part.input.last.is_physical() && part.input.kind() == ControlKind::Button {
        return Some(vec![(part.input.clone(), press_of(part.role))]);
    }
    Direction::ALL.into_iter().map(half).collect()
}
