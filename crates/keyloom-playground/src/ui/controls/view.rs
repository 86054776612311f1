//! Draws the controls screen, and turns clicks into commands.

use egui::{Align, Align2, Button, Color32, Frame, Id, Layout, Margin, RichText, Ui, vec2};
use keyloom::{Input, Slot};

use super::rows::{self, Page, Row};
use super::{CAPTURE_TIME, Command, ControlsScreen, Step};
use crate::game::{Game, OwnActions, Player};
use crate::ui::{labels, theme};

const WIDTH: f32 = 580.0;
/// What the title and the key hints take of the window's height.
const MARGINS: f32 = 190.0;

impl ControlsScreen {
    pub fn show(&mut self, context: &egui::Context, game: &Game, owner: &Player) {
        let input = &game.inputs[owner.id];
        let window = context.content_rect();
        context.layer_painter(egui::LayerId::background()).rect_filled(window, 0.0, Color32::from_black_alpha(110));
        egui::Area::new(Id::unique("controls")).anchor(Align2::CENTER_TOP, [0.0, 24.0]).show(context, |ui| {
            theme::card().fill(theme::PANEL).inner_margin(16.0).show(ui, |ui| {
                ui.set_width(WIDTH);
                if !matches!(self.step, Step::Browsing) {
                    ui.disable();
                }
                self.header(ui, owner);
                ui.separator();
                let height = (window.height() - MARGINS).max(60.0);
                egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    for (index, row) in rows::list(game, owner, self.page).iter().enumerate() {
                        self.row(ui, input, index, row);
                    }
                });
                ui.separator();
                self.key_hints(ui, input, &game.actions);
            });
        });
        self.should_scroll = false;
        self.dialog(context, input);
    }

    fn header(&mut self, ui: &mut Ui, owner: &Player) {
        ui.horizontal(|ui| {
            let title = format!("Player {}: {} controls", owner.id.index() + 1, owner.pawn.name());
            ui.label(RichText::new(title).size(20.0).color(theme::TEXT));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button("Close").clicked() {
                    self.clicked = Some(Command::Close);
                }
                for (page, name) in [(Page::Settings, "Settings"), (Page::Bindings, "Bindings")] {
                    if ui.selectable_label(self.page == page, name).clicked() && self.page != page {
                        self.clicked = Some(Command::NextPage);
                    }
                }
            });
        });
    }

    fn row(&mut self, ui: &mut Ui, input: &Input, index: usize, row: &Row) {
        let is_selected = index == self.selected;
        let fill = if is_selected { theme::ACCENT.gamma_multiply(0.22) } else { Color32::TRANSPARENT };
        let (label, buttons) = match row {
            Row::Binding(slot) => (labels::slot(input.mapping(), slot), binding_buttons(input, slot)),
            Row::Setting(setting) => (
                setting.label(input),
                vec![
                    (Button::new("Reset"), Command::Reset, true),
                    (Button::new(" + "), Command::Right(1), true),
                    (wide_button(setting.value(input).into()), Command::Accept, true),
                    (Button::new(" \u{2212} "), Command::Right(-1), true),
                ],
            ),
            Row::ResetAll => {
                ("All bindings and settings".to_owned(), vec![(Button::new("Reset all"), Command::Accept, true)])
            }
        };
        let drawn = Frame::new().fill(fill).corner_radius(4.0).inner_margin(Margin::symmetric(10, 2)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(label).color(theme::TEXT));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for (button, command, is_enabled) in buttons {
                        if ui.add_enabled(is_enabled, button).clicked() {
                            self.selected = index;
                            self.clicked = Some(command);
                        }
                    }
                    if let Row::Binding(slot) = row {
                        ui.label(RichText::new(labels::device(slot)).color(theme::MUTED).size(11.0));
                    }
                });
            });
        });
        if is_selected && self.should_scroll {
            drawn.response.scroll_to_me(None);
        }
    }

    fn key_hints(&self, ui: &mut Ui, input: &Input, actions: &OwnActions) {
        let menu = actions.menu;
        let of_page = match self.page {
            Page::Bindings => {
                vec![(menu.accept.into(), "change"), (menu.add.into(), "add"), (menu.unbind.into(), "unbind")]
            }
            Page::Settings => vec![(menu.column.into(), "adjust")],
        };
        let always: [(keyloom::AnyAction, _); 3] =
            [(menu.reset.into(), "reset"), (menu.page.into(), "page"), (menu.back.into(), "close")];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (action, what) in of_page.into_iter().chain(always) {
                if let Some(prompt) = input.prompt(action) {
                    theme::key_cap(ui, prompt.label());
                    ui.label(what);
                }
            }
        });
    }

    fn dialog(&mut self, context: &egui::Context, input: &Input) {
        let title = match &self.step {
            Step::Browsing => return,
            Step::Capturing(slot) => labels::slot(input.mapping(), slot),
            Step::Asking(dialog) => dialog.title.clone(),
        };
        let area = egui::Area::new(Id::unique("dialog")).anchor(Align2::CENTER_CENTER, [0.0, 0.0]);
        area.order(egui::Order::Foreground).show(context, |ui| {
            theme::card().fill(theme::PANEL).stroke((1.5, theme::ACCENT)).inner_margin(20.0).show(ui, |ui| {
                ui.set_width(340.0);
                ui.label(RichText::new(title).size(18.0).color(theme::ACCENT));
                let Step::Asking(dialog) = &mut self.step else {
                    ui.label(RichText::new("Press or move the new input.").color(theme::TEXT));
                    ui.label(format!("Esc or Select cancels, and so does waiting {} seconds.", CAPTURE_TIME.as_secs()));
                    return;
                };
                ui.label(RichText::new(&dialog.question).color(theme::TEXT));
                ui.add_space(6.0);
                ui.horizontal(|ui| {
                    for (index, &(name, _)) in dialog.answers.iter().enumerate() {
                        if ui.add(Button::new(name).selected(index == dialog.selected)).clicked() {
                            dialog.selected = index;
                            self.clicked = Some(Command::Accept);
                        }
                    }
                });
            });
        });
    }
}

/// From the right: each button, what it does, and whether it can be used.
fn binding_buttons(input: &Input, slot: &Slot) -> Vec<(Button<'static>, Command, bool)> {
    let is_open = !slot.is_locked();
    let is_changed = slot.input() != slot.default_input();
    let text = RichText::new(labels::binding(input, slot) + if is_open { "" } else { " (locked)" });
    vec![
        (Button::new("Reset"), Command::Reset, is_changed),
        (Button::new("Unbind"), Command::Unbind, is_open && slot.input().is_some()),
        (Button::new("Add"), Command::Add, is_open),
        (wide_button(text.color(if is_changed { theme::ACCENT } else { theme::TEXT })), Command::Accept, is_open),
    ]
}

fn wide_button(text: RichText) -> Button<'static> {
    Button::new(text).min_size(vec2(150.0, 0.0))
}
