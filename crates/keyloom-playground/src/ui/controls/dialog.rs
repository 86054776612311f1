//! A question that the controls screen asks before a change.

use keyloom::{Input, OnConflict, Overrides, RebindError};

use super::conflicts::Change;
use crate::game::Game;
use crate::notices::Notices;
use crate::ui::labels;

#[derive(Clone, Copy)]
pub enum Answer {
    Resolve(OnConflict),
    ResetAll,
    Cancel,
}

pub struct Dialog {
    pub title: String,
    pub question: String,
    pub answers: Vec<(&'static str, Answer)>,
    pub selected: usize,
    change: Option<Box<Change>>,
}

impl Dialog {
    pub fn conflict(game: &Game, input: &Input, change: Change) -> Self {
        let is_open = !change.is_blocked();
        let answers = [
            ("Swap", Answer::Resolve(OnConflict::Swap), is_open && change.can_swap),
            ("Replace", Answer::Resolve(OnConflict::Replace), is_open),
            ("Keep both", Answer::Resolve(OnConflict::Allow), is_open),
            ("Cancel", Answer::Cancel, true),
        ];
        let answers: Vec<_> =
            answers.into_iter().filter_map(|(name, answer, fits)| fits.then_some((name, answer))).collect();
        Self {
            title: labels::slot(input.mapping(), &change.slot),
            question: change.describe(game, input) + if is_open { "" } else { " That cannot be changed." },
            // Enter alone never takes a binding away.
            selected: if change.can_swap { 0 } else { answers.len() - 1 },
            answers,
            change: Some(Box::new(change)),
        }
    }

    pub fn reset_all() -> Self {
        Self {
            title: "Reset all".to_owned(),
            question: "Put every binding and setting, of both pawns, back to its default?".to_owned(),
            answers: vec![("Reset all", Answer::ResetAll), ("Cancel", Answer::Cancel)],
            selected: 1,
            change: None,
        }
    }

    /// Acts on the selected answer.
    pub fn accept(&self, input: &mut Input, notices: &mut Notices) -> Result<(), RebindError> {
        match (self.answers[self.selected].1, &self.change) {
            (Answer::Resolve(on_conflict), Some(change)) => change.apply(input, on_conflict)?,
            (Answer::ResetAll, _) => {
                input.set_overrides(Overrides::new());
                notices.post("All controls are the defaults again.");
            }
            (Answer::Resolve(_) | Answer::Cancel, _) => {}
        }
        Ok(())
    }
}
