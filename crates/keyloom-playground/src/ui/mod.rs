//! Everything drawn over the world, with egui.

mod controls;
mod help;
mod hud;
mod labels;
mod theme;

use egui::{Align2, Id, RichText};
use keyloom::{LoadError, PlayerId};
use keyloom_inspector::Inspector;

use crate::game::Game;
use crate::notices::Notices;
use crate::render::View;
use controls::ControlsScreen;
pub use theme::context;

#[derive(Clone, Copy)]
pub struct Status {
    pub is_scripted: bool,
    pub is_cursor_free: bool,
}

#[derive(Default)]
pub struct Ui {
    pub inspector: Inspector,
    pub shows_inspector: bool,
    pub notices: Notices,
    controls: ControlsScreen,
    /// The first of a failed reload's errors.
    load_error: Option<String>,
}

impl Ui {
    pub fn set_load_error(&mut self, error: Option<LoadError>) {
        let first = error
            .as_ref()
            .and_then(|error| error.diagnostics().iter().find(|it| it.severity() == keyloom::Severity::Error));
        self.load_error = first.map(|it| format!("{}:{}:{}: {}", it.file(), it.line(), it.column(), it.message()));
        self.inspector.set_load_error(error);
    }

    pub fn is_capturing(&self) -> bool {
        self.controls.is_capturing()
    }

    /// Acts on the controls screen's keys and clicks. Returns the player whose overrides that changed.
    pub fn update_menu(&mut self, game: &mut Game) -> Option<PlayerId> {
        self.controls.update(game, &mut self.notices)
    }

    pub fn show(&mut self, context: &egui::Context, game: &Game, views: &[View], status: Status) {
        let window = context.content_rect();
        if let Some(owner) = game.menu_owner() {
            self.controls.show(context, game, owner);
        } else {
            for (player, view) in game.players.iter().zip(views) {
                let area = view.area_in(window.size());
                hud::show(context, game, player, &view.camera, area);
                help::show(context, game, player, area);
            }
        }
        if self.shows_inspector {
            let panel = egui::Window::new("Inspector").anchor(Align2::RIGHT_TOP, [-8.0, 8.0]).title_bar(false);
            let size = [460.0, window.height() - 34.0];
            panel.fixed_size(size).vscroll(true).show(context, |ui| self.inspector.ui(ui, game.first_input()));
        }
        self.messages(context, game, status);
    }

    fn messages(&self, context: &egui::Context, game: &Game, status: Status) {
        let hint = match status {
            Status { is_scripted: true, .. } => Some("Playing a script"),
            _ if game.menu_owner().is_some() => None,
            Status { is_cursor_free: true, .. } => Some("Click to steer with the mouse"),
            _ => None,
        };
        let notices = self.notices.recent().chain(hint).map(|text| RichText::new(text).color(theme::TEXT));
        let error = self.load_error.iter().map(|text| RichText::new(text).color(theme::DANGER));
        let lines: Vec<_> = notices.chain(error).collect();
        if lines.is_empty() {
            return;
        }
        let area = egui::Area::new(Id::unique("messages")).anchor(Align2::CENTER_BOTTOM, [0.0, -12.0]);
        area.order(egui::Order::Tooltip).interactable(false).show(context, |ui| {
            theme::card().show(ui, |ui| lines.into_iter().for_each(|line| _ = ui.add(egui::Label::new(line).extend())));
        });
    }
}
