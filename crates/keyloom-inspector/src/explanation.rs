//! One action, followed from its raw inputs to its state.

use egui::{RichText, Ui};
use keyloom::{BindingExplanation, Explanation, ObstacleKind, ValueStep};

use crate::style::{ONGOING, TRIGGERED, numbers, value_text};

pub(crate) fn ui(ui: &mut Ui, explanation: &Explanation) {
    let Explanation { action, state, .. } = explanation;
    match &explanation.obstacle {
        Some(obstacle) => ui.colored_label(ONGOING, format!("{action} is {state:?}, because {obstacle}")),
        None => ui.colored_label(
            TRIGGERED,
            format!("{action} is {state:?}: {}", value_text(explanation.kind, explanation.value)),
        ),
    };
    // Those with nothing to say would push the one that matters out of sight.
    let is_quiet = |binding: &&BindingExplanation| {
        let kind = binding.obstacle.as_ref().map(|obstacle| obstacle.kind());
        kind == Some(ObstacleKind::NoInput)
            || (kind.is_some() && kind != Some(ObstacleKind::TriggerNotMet) && binding.raw == [0.0; 3])
    };
    let (quiet, mut moved): (Vec<_>, Vec<_>) = explanation.bindings.iter().partition(is_quiet);
    moved.sort_by_key(|binding| binding.obstacle.as_ref().is_some_and(|it| it.kind() == ObstacleKind::ContextInactive));
    moved.into_iter().for_each(|moved| binding(ui, moved));
    if !explanation.steps.is_empty() || !explanation.triggers.is_empty() {
        ui.strong("The action");
        details(ui, &explanation.steps, &explanation.triggers);
    }
    if !quiet.is_empty() {
        let header = egui::CollapsingHeader::new(format!("Bindings with no input: {}", quiet.len())).id_salt("quiet");
        header.show(ui, |ui| quiet.into_iter().for_each(|quiet| binding(ui, quiet)));
    }
}

fn binding(ui: &mut Ui, binding: &BindingExplanation) {
    let inputs: Vec<_> = binding.inputs.iter().map(ToString::to_string).collect();
    ui.strong(format!("{} in {}", inputs.join(", "), binding.context));
    step(ui, "raw", binding.raw);
    details(ui, &binding.steps, &binding.triggers);
    if let Some(obstacle) = &binding.obstacle {
        ui.colored_label(ONGOING, format!("stopped: {obstacle}"));
    }
}

fn details(ui: &mut Ui, steps: &[ValueStep], triggers: &[String]) {
    for ValueStep { label, value, .. } in steps {
        step(ui, label, *value);
    }
    for trigger in triggers {
        ui.label(trigger);
    }
}

fn step(ui: &mut Ui, label: &str, value: [f32; 3]) {
    ui.label(RichText::new(format!("{}  {label}", numbers(&value))).monospace());
}
