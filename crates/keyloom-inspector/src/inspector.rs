//! The panel.

use std::collections::HashSet;

use egui::{CollapsingHeader, RichText, Ui};
use keyloom::{AnyAction, EventKind, Input, LoadError};

use crate::history::History;
use crate::sticks::Sticks;
use crate::style::{state_color, value_text};
use crate::{explanation, timeline};

const LANE_WIDTH: f32 = 100.0;
/// A longer list of actions scrolls, so that it cannot push the explanation out of sight.
const LIST_HEIGHT: f32 = 140.0;

/// The state of a panel that shows one [`Input`].
///
/// Use it with one mapping and that mapping's reloads; for an unrelated mapping, make a new one.
#[derive(Clone, Debug, Default)]
pub struct Inspector {
    history: History,
    /// What the timeline shows while it is frozen.
    frozen: Option<History>,
    sticks: Sticks,
    selected: Option<AnyAction>,
    latest_started: Option<AnyAction>,
    filter: String,
    shows_inactive: bool,
    load_error: Option<LoadError>,
}

impl Inspector {
    /// A panel with an empty timeline.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the events of the input's latest update to the timeline. Call it once after each update.
    pub fn record(&mut self, input: &Input) {
        self.history.record(input);
        let started = input.events().iter().rfind(|event| event.kind() == EventKind::Started);
        self.latest_started = started.map(|event| event.action()).or(self.latest_started);
    }

    /// Shows why a reload was refused, until this is called with `None`.
    pub fn set_load_error(&mut self, error: Option<LoadError>) {
        self.load_error = error;
    }

    /// Chooses the action to explain, as a click on its name does. With `None` it is whichever started last.
    pub fn select(&mut self, action: Option<AnyAction>) {
        self.selected = action;
    }

    /// Draws the panel. It suits a scrolling area about 460 points wide.
    ///
    /// # Panics
    ///
    /// If the input's mapping is unrelated to that of an input recorded or an action selected before.
    pub fn ui(&mut self, ui: &mut Ui, input: &Input) {
        self.diagnostics(ui, input);
        section(ui, "Contexts", |ui| contexts(ui, input));
        section(ui, "Actions", |ui| self.actions(ui, input));
        section(ui, "Sticks", |ui| self.sticks.ui(ui, input));
        section(ui, "Events", |ui| timeline::log(ui, self.frozen.as_ref().unwrap_or(&self.history), input.mapping()));
        section(ui, "Why", |ui| match self.selected.or(self.latest_started) {
            Some(action) => explanation::ui(ui, &input.explain(action)),
            None => _ = ui.weak("Click an action's name to follow it."),
        });
    }

    fn diagnostics(&self, ui: &mut Ui, input: &Input) {
        let report = |ui: &mut Ui, salt: &str, text: String, color| {
            let label = egui::Label::new(RichText::new(text.trim_end()).monospace().color(color)).extend();
            egui::ScrollArea::horizontal().id_salt(salt).show(ui, |ui| ui.add(label));
        };
        if let Some(error) = &self.load_error {
            ui.strong("The reload failed, so the old mapping is still running.");
            report(ui, "error", error.to_string(), ui.visuals().error_fg_color);
        }
        let warnings = input.mapping().warnings();
        if !warnings.is_empty() {
            CollapsingHeader::new(format!("Warnings: {}", warnings.len())).id_salt("warnings").show(ui, |ui| {
                let text = warnings.iter().map(|warning| format!("{warning}\n")).collect();
                report(ui, "warnings", text, ui.visuals().warn_fg_color);
            });
        }
    }

    fn actions(&mut self, ui: &mut Ui, input: &Input) {
        ui.horizontal(|ui| {
            ui.add(egui::TextEdit::singleline(&mut self.filter).hint_text("Filter").desired_width(120.0));
            ui.checkbox(&mut self.shows_inactive, "Inactive contexts too");
            let mut is_frozen = self.frozen.is_some();
            if ui.checkbox(&mut is_frozen, "Freeze timeline").changed() {
                self.frozen = is_frozen.then(|| self.history.clone());
            }
        });
        let list = egui::ScrollArea::vertical().id_salt("actions").max_height(LIST_HEIGHT).auto_shrink([false, true]);
        list.min_scrolled_height(LIST_HEIGHT).show(ui, |ui| self.action_rows(ui, input));
    }

    fn action_rows(&mut self, ui: &mut Ui, input: &Input) {
        let slots = input.slots();
        let bound: HashSet<_> = slots.iter().map(|slot| slot.action()).collect();
        let live: HashSet<_> =
            slots.iter().filter(|slot| input.has_context(slot.context())).map(|slot| slot.action()).collect();
        let filter = self.filter.to_lowercase();
        egui::Grid::new("actions").spacing([8.0, 0.0]).min_row_height(0.0).show(ui, |ui| {
            for info in input.mapping().actions().filter(|info| info.name().to_lowercase().contains(&filter)) {
                let action = info.handle();
                // A combo or an injected action has no binding, and is always live.
                if !self.shows_inactive && bound.contains(&action) && !live.contains(&action) {
                    continue;
                }
                let is_selected = self.selected == Some(action);
                if ui.add(egui::Button::selectable(is_selected, info.name()).small()).clicked() {
                    self.selected = (!is_selected).then_some(action);
                }
                let (state, value) = (input.state(action), value_text(info.kind(), input.axes(action)));
                let progress = input.progress(action).map(|done| format!(" {:.0}%", done * 100.0)).unwrap_or_default();
                let line = format!("{:<9} {:<17}", format!("{state:?}"), value + &progress);
                ui.label(RichText::new(line).monospace().size(11.0).color(state_color(ui, state)));
                timeline::lane(ui, self.frozen.as_ref().unwrap_or(&self.history), action, LANE_WIDTH);
                ui.end_row();
            }
        });
    }
}

fn section(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(title).strong()).default_open(true).show_unindented(ui, body);
}

fn contexts(ui: &mut Ui, input: &Input) {
    for (context, priority) in input.contexts() {
        ui.monospace(format!("{priority:>6}  {}", input.mapping().context_name(context)));
    }
    let inactive = input.mapping().contexts().filter(|context| !input.has_context(context.handle()));
    let inactive: Vec<_> = inactive.map(|context| context.name()).collect();
    if !inactive.is_empty() {
        ui.weak(format!("Inactive: {}", inactive.join(", ")));
    }
    if input.is_paused() {
        ui.colored_label(ui.visuals().warn_fg_color, "Paused");
    }
}
