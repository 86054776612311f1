//! Plots of each live stick binding, before and after its modifiers.

use std::collections::HashMap;

use egui::{Color32, RichText, Sense, Ui, Vec2, vec2};
use keyloom::{AnyAction, Input, InputName};

use crate::style::{ONGOING, TRIGGERED, numbers};

const SIDE: f32 = 60.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sticks {
    /// The longest modified value of each so far, which is the radius of its plot. A rate may go far beyond 1.
    reach: HashMap<(AnyAction, InputName), f32>,
}

fn is_stick(input: &InputName) -> bool {
    matches!(input.to_string().as_str(), "pad.left_stick" | "pad.right_stick")
}

impl Sticks {
    pub fn ui(&mut self, ui: &mut Ui, input: &Input) {
        let slots = input.slots();
        let live = slots.iter().filter(|slot| input.has_context(slot.context()));
        let sticks: Vec<_> =
            live.filter_map(|slot| Some((slot, slot.input().filter(|name| is_stick(name))?))).collect();
        if sticks.is_empty() {
            ui.weak("No active context binds a stick.");
        }
        for pair in sticks.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, &(slot, stick)) in columns.iter_mut().zip(pair) {
                    let (explanation, context) =
                        (input.explain(slot.action()), input.mapping().context_name(slot.context()));
                    let mut bindings = explanation.bindings.iter();
                    let Some(binding) = bindings.find(|it| it.context == context && it.inputs.contains(stick)) else {
                        continue;
                    };
                    let after = binding.steps.last();
                    let [before, after] =
                        [binding.raw, after.map_or(binding.raw, |step| step.value)].map(|[x, y, _]| vec2(x, y));
                    let reach = self.reach.entry((slot.action(), stick.clone())).or_insert(1.0);
                    *reach = reach.max(after.length());
                    ui.label(format!("{stick} to {}", explanation.action));
                    ui.horizontal(|ui| {
                        plot(ui, "raw", before, 1.0, ONGOING);
                        plot(ui, "modified", after, *reach, TRIGGERED);
                    });
                }
            });
        }
    }
}

fn plot(ui: &mut Ui, title: &str, value: Vec2, reach: f32, color: Color32) {
    ui.vertical(|ui| {
        let (area, _) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
        let (painter, radius) = (ui.painter(), SIDE / 2.0 - 2.0);
        let rule = ui.visuals().widgets.noninteractive.bg_stroke;
        painter.circle(area.center(), radius, ui.visuals().extreme_bg_color, rule);
        painter.hline(area.x_range(), area.center().y, rule);
        painter.vline(area.center().x, area.y_range(), rule);
        let dot = area.center() + vec2(value.x, -value.y) / reach * radius;
        painter.line_segment([area.center(), dot], (1.5, color));
        painter.circle_filled(dot, 3.5, color);
        ui.label(RichText::new(format!("{title}\n{}", numbers(&[value.x, value.y]))).monospace().size(10.0));
    });
}
