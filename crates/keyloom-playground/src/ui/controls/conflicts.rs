//! Two slots on one input, in any two contexts that the game can have on together.
//!
//! `Input::conflicts` cannot know which those are, as the game turns contexts on and off.

use keyloom::{Input, InputName, OnConflict, RebindError, Slot};

use crate::game::{ContextOwner, Game};
use crate::ui::labels;

/// A change to a slot, with the slots that are in its way.
pub struct Change {
    pub slot: Slot,
    pub wanted: InputName,
    pub rivals: Vec<Slot>,
    /// Whether the rivals can all take the slot's old input, with no new conflict.
    pub can_swap: bool,
}

impl Change {
    pub fn new(game: &Game, input: &Input, slot: Slot, wanted: InputName) -> Self {
        let found = rivals(game, input, &slot, &wanted);
        let can_take = |rival: &Slot, old: &InputName| {
            rival.accepts(old) && rivals(game, input, rival, old).iter().all(|other| *other == slot)
        };
        let can_swap = slot.input().is_some_and(|old| found.iter().all(|rival| can_take(rival, old)));
        Self { slot, wanted, rivals: found, can_swap }
    }

    pub fn is_blocked(&self) -> bool {
        self.rivals.iter().any(Slot::is_locked)
    }

    /// As in "Tab is already used for Swap pawn."
    pub fn describe(&self, game: &Game, input: &Input) -> String {
        let own = game.context_owner(input, self.slot.context());
        let label = |rival: &Slot| match game.context_owner(input, rival.context()) {
            owner @ Some(ContextOwner::Pawn(pawn)) if owner != own => {
                format!("the {}'s {}", pawn.name(), labels::slot(input.mapping(), rival))
            }
            _ => labels::slot(input.mapping(), rival),
        };
        let rivals: Vec<_> = self.rivals.iter().map(label).collect();
        format!("{} is already used for {}.", labels::control(input, &self.wanted), rivals.join(" and "))
    }

    /// Makes all of the change, or none.
    pub fn apply(&self, input: &mut Input, on_conflict: OnConflict) -> Result<(), RebindError> {
        let before = input.overrides().clone();
        self.try_apply(input, on_conflict).inspect_err(|_| _ = input.set_overrides(before))
    }

    fn try_apply(&self, input: &mut Input, on_conflict: OnConflict) -> Result<(), RebindError> {
        // An added slot is known by its input, so two alike that swap would be mistaken for each other midway.
        let is_like_slot = |rival: &Slot| rival.default_input().is_none() && rival.another() == self.slot.another();
        if on_conflict == OnConflict::Swap
            && self.slot.default_input().is_none()
            && self.rivals.iter().any(is_like_slot)
        {
            return Ok(());
        }
        for rival in &self.rivals {
            match (on_conflict, self.slot.input()) {
                (OnConflict::Swap, Some(old)) => input.rebind(rival, old.clone(), OnConflict::Allow)?,
                (OnConflict::Allow, _) => {}
                _ => input.unbind(rival)?,
            }
        }
        if self.slot.default_input() == Some(&self.wanted) {
            input.reset_slot(&self.slot)
        } else {
            input.rebind(&self.slot, self.wanted.clone(), OnConflict::Allow)
        }
    }
}

fn rivals(game: &Game, input: &Input, slot: &Slot, wanted: &InputName) -> Vec<Slot> {
    let own = game.context_owner(input, slot.context());
    let mut rivals = Vec::new();
    for context in input.mapping().contexts().map(|info| info.handle()) {
        let Some(owner) = game.context_owner(input, context) else { continue };
        if owner != ContextOwner::Playground && own != Some(ContextOwner::Playground) && own != Some(owner) {
            continue;
        }
        // An empty slot in another context finds what an input would clash with there.
        let probe = if context == slot.context() { slot.clone() } else { input.new_slot(context, slot.action()) };
        rivals.extend(input.conflicts(&probe, wanted).into_iter().filter(|rival| rival.context() == context));
    }
    // The mapping itself puts these together, as it does Climb and Let go.
    let is_by_design = |rival: &Slot| slot.default_input().is_some() && rival.default_input() == slot.default_input();
    rivals.retain(|rival| !is_by_design(rival));
    rivals
}
