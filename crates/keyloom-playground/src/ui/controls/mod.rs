//! The controls screen: rebinding and player settings, by mouse, keyboard or gamepad.

mod conflicts;
mod dialog;
mod rows;
mod view;

use std::time::Duration;

use keyloom::{Capture, Captured, Device, Input, InputName, Key, OnConflict, PadButton, PlayerId, RebindError, Slot};

use super::labels;
use crate::game::{Game, OwnActions};
use crate::notices::{Notices, say};
use conflicts::Change;
use dialog::Dialog;
use rows::{Page, Row};

const CAPTURE_TIME: Duration = Duration::from_secs(10);

/// What a key, a pad's button or a click asks for.
#[derive(Clone, Copy)]
enum Command {
    Down(isize),
    Right(isize),
    NextPage,
    Accept,
    Add,
    Unbind,
    Reset,
    Cancel,
    Close,
}

#[derive(Default)]
enum Step {
    #[default]
    Browsing,
    Capturing(Slot),
    Asking(Dialog),
}

#[derive(Default)]
pub struct ControlsScreen {
    page: Page,
    selected: usize,
    step: Step,
    clicked: Option<Command>,
    /// The selection has moved by key, and may be out of sight.
    should_scroll: bool,
}

impl ControlsScreen {
    pub fn is_capturing(&self) -> bool {
        matches!(self.step, Step::Capturing(_))
    }

    /// Returns the player whose overrides have changed.
    pub fn update(&mut self, game: &mut Game, notices: &mut Notices) -> Option<PlayerId> {
        let Some(player) = game.menu_owner().map(|owner| owner.id) else {
            *self = Self::default();
            return None;
        };
        let before = game.inputs[player].overrides().clone();
        let commands: Vec<_> =
            self.clicked.take().into_iter().chain(commands(&game.inputs[player], &game.actions)).collect();
        let mut result = Ok(());
        if let Some(captured) = game.inputs[player].take_capture() {
            result = self.finish_capture(game, player, captured, notices);
        }
        for command in commands {
            result = result.and(self.run(command, game, player, notices));
        }
        if let Err(error) = result {
            notices.post(format!("Not changed: {error}"));
        }

        let dialog = game.actions.menu.dialog;
        let input = &mut game.inputs[player];
        match (matches!(self.step, Step::Asking(_)), input.has_context(dialog)) {
            (true, false) => input.add_context(dialog),
            (false, true) => input.remove_context(dialog),
            _ => {}
        }
        (*input.overrides() != before).then_some(player)
    }

    fn run(
        &mut self,
        command: Command,
        game: &mut Game,
        player: PlayerId,
        notices: &mut Notices,
    ) -> Result<(), RebindError> {
        match (&mut self.step, command) {
            (Step::Browsing, _) => return self.browse(command, game, player),
            (Step::Asking(dialog), Command::Right(by)) => {
                dialog.selected = wrapped(dialog.selected, by, dialog.answers.len())
            }
            (Step::Asking(dialog), Command::Accept) => {
                let result = dialog.accept(&mut game.inputs[player], notices);
                self.step = Step::Browsing;
                return result;
            }
            (Step::Asking(_), Command::Cancel) => {
                self.step = Step::Browsing;
                notices.post("Not changed.");
            }
            (Step::Asking(_) | Step::Capturing(_), _) => {}
        }
        Ok(())
    }

    fn browse(&mut self, command: Command, game: &mut Game, player: PlayerId) -> Result<(), RebindError> {
        let Some(owner) = game.menu_owner() else { return Ok(()) };
        let rows = rows::list(game, owner, self.page);
        self.selected = self.selected.min(rows.len() - 1);
        let input = &mut game.inputs[player];
        match (command, &rows[self.selected]) {
            (Command::Close, _) => game.close_menu(),
            (Command::Down(by), _) => self.select(wrapped(self.selected, by, rows.len())),
            (Command::NextPage, _) => {
                self.page = self.page.next();
                self.select(0);
            }
            (Command::Accept | Command::Add, Row::Binding(slot)) if slot.is_locked() => {
                return Err(RebindError::Locked);
            }
            (Command::Accept, Row::Binding(slot)) => self.begin_capture(input, slot.clone()),
            (Command::Add, Row::Binding(slot)) => self.begin_capture(input, slot.another()),
            (Command::Unbind, Row::Binding(slot)) => input.unbind(slot)?,
            (Command::Reset, Row::Binding(slot)) => match slot.default_input() {
                Some(default) => self.change(game, player, slot.clone(), default.clone())?,
                None => input.reset_slot(slot)?,
            },
            (Command::Accept, Row::Setting(setting)) => setting.adjust(input, 1)?,
            (Command::Right(by), Row::Setting(setting)) => setting.adjust(input, by)?,
            (Command::Reset, Row::Setting(setting)) => setting.reset(input)?,
            (Command::Accept, Row::ResetAll) => self.ask(Dialog::reset_all()),
            _ => {}
        }
        Ok(())
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
        self.should_scroll = true;
    }

    fn ask(&mut self, dialog: Dialog) {
        say(&dialog.question);
        self.step = Step::Asking(dialog);
    }

    /// Gives a slot an input, after asking if that is in use.
    fn change(&mut self, game: &mut Game, player: PlayerId, slot: Slot, wanted: InputName) -> Result<(), RebindError> {
        if slot.input() == Some(&wanted) {
            return Ok(());
        }
        let change = Change::new(game, &game.inputs[player], slot, wanted);
        if change.rivals.is_empty() {
            return change.apply(&mut game.inputs[player], OnConflict::Allow);
        }
        self.ask(Dialog::conflict(game, &game.inputs[player], change));
        Ok(())
    }

    fn begin_capture(&mut self, input: &mut Input, slot: Slot) {
        // A row stays with its kind of device, so that a nudged stick cannot take a key's place.
        let devices: &[Device] = match slot.default_input().map(InputName::device) {
            Some(Device::Pad) => &[Device::Pad],
            Some(_) => &[Device::Keyboard, Device::Mouse],
            None => &[Device::Keyboard, Device::Mouse, Device::Pad],
        };
        let cancel = [Key::Escape.into(), PadButton::Select.into()];
        input.begin_capture(Capture::for_slot(&slot).devices(devices).timeout(CAPTURE_TIME).cancel_on(cancel));
        say(format_args!("Listening for {}.", labels::slot(input.mapping(), &slot)));
        self.step = Step::Capturing(slot);
    }

    fn finish_capture(
        &mut self,
        game: &mut Game,
        player: PlayerId,
        captured: Captured,
        notices: &mut Notices,
    ) -> Result<(), RebindError> {
        let Step::Capturing(slot) = std::mem::take(&mut self.step) else { return Ok(()) };
        match captured {
            Captured::Input(wanted) => self.change(game, player, slot, wanted)?,
            Captured::TimedOut => notices.post("Not changed: nothing was pressed."),
            _ => notices.post("Not changed."),
        }
        Ok(())
    }
}

fn wrapped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

/// From the events rather than by polling, so that quick presses within a slow frame all count, in order.
fn commands(input: &Input, actions: &OwnActions) -> Vec<Command> {
    let menu = actions.menu;
    let buttons = [
        (menu.page, Command::NextPage),
        (menu.accept, Command::Accept),
        (menu.add, Command::Add),
        (menu.unbind, Command::Unbind),
        (menu.reset, Command::Reset),
        (menu.cancel, Command::Cancel),
    ];
    let firings =
        input.events().iter().filter(|event| event.kind() == keyloom::EventKind::Triggered && event.is_edge());
    let command = |event: &keyloom::ActionEvent| match (event.action(), event.axes()[0].signum() as isize) {
        (action, by) if action == menu.row => Some(Command::Down(by)),
        (action, by) if action == menu.column => Some(Command::Right(by)),
        (action, _) => buttons.iter().find(|(button, _)| action == *button).map(|&(_, command)| command),
    };
    firings.filter_map(command).collect()
}

#[cfg(test)]
mod tests;
