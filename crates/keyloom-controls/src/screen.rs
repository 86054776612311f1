//! What a game holds and calls.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};

use egui::{Id, Rect};
use keyloom::{Context, Device, Input};

use crate::pages::Contents;
use crate::theme::Theme;
use crate::view::View;
use crate::visit::Visit;

const ALL_DEVICES: [Device; 5] = [Device::Keyboard, Device::Mouse, Device::Pad, Device::Touch, Device::Custom];

/// One player's controls screen. It starts closed. See the [crate's example](crate).
pub struct ControlsScreen {
    id: Id,
    contents: Contents,
    theme: Theme,
    takes_devices: bool,
    open: Option<(Visit, View)>,
}

/// What happened in one [`ControlsScreen::show`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The player's overrides have changed, so save them. A dragged slider says so once, when it is let go.
    pub changed: bool,
    /// The player has left the screen.
    pub closed: bool,
    /// Each new question and notice in words, for a screen reader or a log.
    pub announcements: Vec<String>,
}

impl Default for ControlsScreen {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for ControlsScreen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ControlsScreen").field("is_open", &self.is_open()).finish_non_exhaustive()
    }
}

impl ControlsScreen {
    /// In English, with the default theme, listing every context.
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let id = Id::unique(("keyloom-controls", COUNT.fetch_add(1, Ordering::Relaxed)));
        Self { id, contents: Contents::default(), theme: Theme::default(), takes_devices: true, open: None }
    }

    /// Opens it for this player, unless it is open. Until it closes, give every call the same player's input.
    ///
    /// It gives all their devices to the UI with [`Input::set_ui_devices`], so that no action fires, and takes them
    /// back on closing. It does not pause the game.
    pub fn open(&mut self, input: &mut Input) {
        if self.is_open() {
            return;
        }
        input.watch_devices(true);
        // The press that opened it is not for the screen.
        input.take_device_events();
        if self.takes_devices {
            input.set_ui_devices(&ALL_DEVICES);
        }
        self.open = Some((Visit::new(input), View::default()));
    }

    /// Closes it at once, and cancels whatever it was asking. The outcome tells of a change not yet reported.
    pub fn close(&mut self, input: &mut Input) -> Outcome {
        let Some((visit, _)) = self.open.take() else { return Outcome::default() };
        if visit.dialog.is_some_and(|dialog| dialog.is_capture()) {
            input.cancel_capture();
            input.take_capture();
        }
        input.watch_devices(false);
        if self.takes_devices {
            input.set_ui_devices(&[]);
        }
        Outcome { changed: visit.has_changed, closed: true, announcements: visit.announcements }
    }

    /// Whether it is open.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether it is waiting for an input or an answer, so that Esc would not close it.
    pub fn has_dialog(&self) -> bool {
        self.open.as_ref().is_some_and(|(visit, _)| visit.dialog.is_some())
    }

    /// Acts on the player's input and draws the screen over the whole window. While it is closed this does nothing.
    ///
    /// # Panics
    ///
    /// If the theme's font is not one of the context's, or if the input's mapping has been exchanged for an unrelated
    /// one since it opened. A reload is fine.
    pub fn show(&mut self, context: &egui::Context, input: &mut Input) -> Outcome {
        self.show_in(context, context.content_rect(), input)
    }

    /// Like [`show`](Self::show), in a part of the window: for a split screen.
    ///
    /// # Panics
    ///
    /// As `show` does.
    pub fn show_in(&mut self, context: &egui::Context, area: Rect, input: &mut Input) -> Outcome {
        let Some((visit, view)) = &mut self.open else { return Outcome::default() };
        visit.update(&self.contents, input, view.is_pointer_on_cancel(context));
        let scene = crate::view::Scene { visit, input, texts: &self.contents.texts, theme: &self.theme };
        for command in view.show(context, self.id, area, scene) {
            visit.run(command, &self.contents, input);
        }
        // Sticks move and a capture times out with no event for egui.
        context.request_repaint();
        if visit.wants_close {
            return self.close(input);
        }
        Outcome {
            changed: !view.is_dragging && std::mem::take(&mut visit.has_changed),
            closed: false,
            announcements: std::mem::take(&mut visit.announcements),
        }
    }

    /// Shows a line of the game's own for a few seconds, such as why a save failed. It does nothing while closed.
    pub fn notify(&mut self, message: &str) {
        if let Some((visit, _)) = &mut self.open {
            visit.notify(message.to_owned());
        }
    }

    /// Lists only the controls of these contexts. Conflicts with the others are still found.
    pub fn set_contexts(&mut self, contexts: impl IntoIterator<Item = Context>) {
        self.contents.contexts = Some(contexts.into_iter().collect());
    }

    /// With `false` it leaves [`Input::set_ui_devices`] alone, and the game must silence its own actions: say with a
    /// context that has `blocks = "all"` and binds only Quit. Set it before opening.
    pub fn set_takes_devices(&mut self, takes_devices: bool) {
        self.takes_devices = takes_devices;
    }

    /// Sets the colours and the font.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    /// Replaces any text. The function is given a key, and `None` keeps the text as it is.
    ///
    /// | Key | Text |
    /// |---|---|
    /// | One of [`english`](crate::english)'s | The screen's own |
    /// | `row.` and a [row's id](keyloom::Row::id) | A control's label |
    /// | `category.`, `action.` or `context.` and its name | Headings, and the names in settings and help |
    /// | `glyph.` and a [glyph's id](keyloom::Glyph::id) | An input's name, and the words on a key's cap |
    ///
    /// ```
    /// # let mut screen = keyloom_controls::ControlsScreen::new();
    /// let german = [("title", "Steuerung"), ("row.jump", "Springen"), ("glyph.key.left_ctrl", "Strg")];
    /// screen.set_translator(move |key| german.iter().find(|entry| entry.0 == key).map(|entry| entry.1.to_owned()));
    /// ```
    pub fn set_translator(&mut self, translator: impl Fn(&str) -> Option<String> + Send + Sync + 'static) {
        self.contents.texts.translator = Some(Box::new(translator));
    }
}
