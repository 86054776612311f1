//! The controls screen: rebinding and player settings, by mouse, keyboard or gamepad.

mod rows;
mod view;

use std::time::Duration;

use keyloom::{Capture, Captured, Device, Input, InputName, Key, OnConflict, Overrides, PadButton, PlayerId, Slot};

use super::labels;
use crate::game::{Game, OwnActions};
use crate::notices::{Notices, say};
use rows::{Page, Row};

const CAPTURE_TIME: Duration = Duration::from_secs(10);
const CHOICES: [(&str, Option<OnConflict>); 4] = [
    ("Swap", Some(OnConflict::Swap)),
    ("Replace", Some(OnConflict::Replace)),
    ("Keep both", Some(OnConflict::Allow)),
    ("Cancel", None),
];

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
    Close,
}

#[derive(Default)]
enum Step {
    #[default]
    Browsing,
    Capturing(Slot),
    Conflict {
        slot: Slot,
        wanted: InputName,
        question: String,
        choice: usize,
    },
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
        let Some((player, pawn)) = game.menu_owner().map(|owner| (owner.id, owner.pawn)) else {
            *self = Self::default();
            return None;
        };
        let before = game.inputs[player].overrides().clone();
        let commands: Vec<_> =
            self.clicked.take().into_iter().chain(commands(&game.inputs[player], &game.actions)).collect();
        if let Some(captured) = game.inputs[player].take_capture() {
            self.finish_capture(&mut game.inputs[player], captured, notices);
        }
        for command in commands {
            if matches!(command, Command::Close) {
                game.close_menu();
                break;
            }
            let rows = rows::list(&game.inputs[player], pawn, self.page, &game.actions);
            self.run(command, &rows, &mut game.inputs[player], notices);
        }
        (*game.inputs[player].overrides() != before).then_some(player)
    }

    fn run(&mut self, command: Command, rows: &[Row], input: &mut Input, notices: &mut Notices) {
        self.selected = self.selected.min(rows.len() - 1);
        let wrapped = |index: usize, by: isize, count: usize| (index as isize + by).rem_euclid(count as isize) as usize;
        let mut result = Ok(());
        match (&mut self.step, command, &rows[self.selected]) {
            (Step::Conflict { choice, .. }, Command::Right(by), _) => *choice = wrapped(*choice, by, CHOICES.len()),
            (Step::Conflict { slot, wanted, choice, .. }, Command::Accept, _) => {
                if let (_, Some(on_conflict)) = CHOICES[*choice] {
                    result = input.rebind(slot, wanted.clone(), on_conflict);
                }
                self.step = Step::Browsing;
            }
            (Step::Conflict { .. } | Step::Capturing(_), ..) => {}
            (_, Command::Down(by), _) => {
                self.selected = wrapped(self.selected, by, rows.len());
                self.should_scroll = true;
            }
            (_, Command::NextPage, _) => {
                self.page = self.page.next();
                self.selected = 0;
                self.should_scroll = true;
            }
            (_, Command::Accept | Command::Add, Row::Binding(slot)) if slot.is_locked() => {
                result = Err(keyloom::RebindError::Locked)
            }
            (_, Command::Accept, Row::Binding(slot)) => self.begin_capture(input, slot.clone()),
            (_, Command::Add, Row::Binding(slot)) => self.begin_capture(input, slot.another()),
            (_, Command::Unbind, Row::Binding(slot)) => result = input.unbind(slot),
            (_, Command::Reset, Row::Binding(slot)) => result = input.reset_slot(slot),
            (_, Command::Accept, Row::Setting(setting)) => result = setting.adjust(input, 1),
            (_, Command::Right(by), Row::Setting(setting)) => result = setting.adjust(input, by),
            (_, Command::Reset, Row::Setting(setting)) => result = setting.reset(input),
            (_, Command::Accept, Row::ResetAll) => {
                input.set_overrides(Overrides::new());
                notices.post("All controls are the defaults again.");
            }
            _ => {}
        }
        if let Err(error) = result {
            notices.post(format!("Not changed: {error}"));
        }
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

    fn finish_capture(&mut self, input: &mut Input, captured: Captured, notices: &mut Notices) {
        let Step::Capturing(slot) = std::mem::take(&mut self.step) else { return };
        let wanted = match captured {
            Captured::Input(wanted) => wanted,
            Captured::TimedOut => return notices.post("Not changed: nothing was pressed."),
            _ => return notices.post("Not changed."),
        };
        let others: Vec<_> =
            input.conflicts(&slot, &wanted).iter().map(|other| labels::slot(input.mapping(), other)).collect();
        if !others.is_empty() {
            let question = format!("{} is already used for {}.", input.prompt_for(&wanted), others.join(" and "));
            say(&question);
            self.step = Step::Conflict { slot, wanted, question, choice: 0 };
        } else if let Err(error) = input.rebind(&slot, wanted, OnConflict::Allow) {
            notices.post(format!("Not changed: {error}"));
        }
    }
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
