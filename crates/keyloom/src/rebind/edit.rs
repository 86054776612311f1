//! Changing one player's bindings and settings.

use std::fmt;

use super::apply::find_parts;
use super::overrides::{Rebind, Target, Tune};
use super::{Setup, Slot, Tuning};
use crate::base::handle::{ActionId, check_family};
use crate::device::{Device, InputName};
use crate::program::overlap;

/// What [`Input::rebind`](crate::Input::rebind) does with the slots that have the input already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OnConflict {
    /// They get the input that the rebound slot had, or none if it had none that suits them.
    Swap,
    /// They are unbound.
    Replace,
    /// They keep it too.
    Allow,
}

/// Why a change was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RebindError {
    /// The slot is locked.
    Locked,
    /// The input would have to be taken from a slot that is locked.
    TakenByLocked,
    /// The slot or the action is gone, through a reload or another change.
    Gone,
    /// The input or the setting does not suit the slot or the action, for this reason.
    Unsuitable(String),
}

impl fmt::Display for RebindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Locked => "this binding is locked",
            Self::TakenByLocked => "that input belongs to a binding that is locked",
            Self::Gone => "this binding is no longer there",
            Self::Unsuitable(reason) => reason,
        })
    }
}

impl std::error::Error for RebindError {}

impl Setup {
    pub fn conflicts(&self, slot: &Slot, input: &InputName) -> Vec<Slot> {
        let starts_active =
            |slot: &Slot| self.mapping.def().context(slot.context.id).is_some_and(|context| context.active);
        let overlaps =
            |other: &Option<InputName>| other.as_ref().is_some_and(|other| overlap(input, other, &self.layout));
        // Tap to roll and hold to sprint: the mapping itself puts both there.
        let is_by_design = |other: &Slot| slot.default.as_ref() == Some(input) && overlaps(&other.default);
        let mut slots = self.slots();
        slots.retain(|other| {
            (other.context == slot.context || (starts_active(slot) && starts_active(other)))
                && (!other.is(slot) && other.chords == slot.chords)
                && (overlaps(&other.input) && !is_by_design(other))
        });
        slots
    }

    pub fn rebind(&mut self, slot: &Slot, input: InputName, on_conflict: OnConflict) -> Result<(), RebindError> {
        let slot = self.changeable(slot)?;
        if !slot.accepts(&input) {
            return Err(RebindError::Unsuitable(format!(
                "`{input}` is not the kind of input that this binding is for"
            )));
        }
        let rivals = if on_conflict == OnConflict::Allow { Vec::new() } else { self.conflicts(&slot, &input) };
        // Two added slots that are alike but for their inputs would swap to what they are already.
        let is_its_like = |rival: &Slot| {
            (rival.context, rival.action, &rival.target) == (slot.context, slot.action, &slot.target)
                && rival.input.as_ref() == Some(&input)
        };
        let is_same = slot.input.as_ref() == Some(&input);
        if on_conflict == OnConflict::Swap && (is_same || (slot.input.is_some() && rivals.iter().any(is_its_like))) {
            return Ok(());
        }
        if rivals.iter().any(Slot::is_locked) {
            return Err(RebindError::TakenByLocked);
        }
        for rival in &rivals {
            let is_free = |old: &InputName| rival.accepts(old) && !overlap(old, &input, &self.layout);
            self.write_slot(rival, slot.input.clone().filter(|old| on_conflict == OnConflict::Swap && is_free(old)));
        }
        self.write_slot(&slot, Some(input));
        self.finish_rebind();
        Ok(())
    }

    pub fn unbind(&mut self, slot: &Slot) -> Result<(), RebindError> {
        self.write_slot(&self.changeable(slot)?, None);
        self.finish_rebind();
        Ok(())
    }

    pub fn reset_slot(&mut self, slot: &Slot) -> Result<(), RebindError> {
        let slot = self.changeable(slot)?;
        self.write_slot(&slot, slot.default.clone());
        self.finish_rebind();
        Ok(())
    }

    pub fn tuning(&self, id: ActionId, device: Option<Device>) -> Tuning {
        let name = self.mapping.def().action_name(id);
        let found = self.overrides.tunings.iter().rfind(|tune| tune.action == name && tune.device == device);
        found.map(|tune| tune.tuning).unwrap_or_default()
    }

    pub fn set_tuning(&mut self, id: ActionId, device: Option<Device>, tuning: Tuning) -> Result<(), RebindError> {
        let def = self.mapping.def();
        tuning
            .check(def.action(id).ok_or(RebindError::Gone)?, device)
            .map_err(|problem| RebindError::Unsuitable(problem.message))?;
        let (tunings, name) = (&mut self.overrides.tunings, def.action_name(id));
        tunings.retain(|tune| tune.action != name || tune.device != device);
        tunings.extend((tuning != Tuning::default()).then(|| Tune { action: name.to_owned(), device, tuning }));
        self.overrides.source = None;
        self.recompile();
        Ok(())
    }

    /// The slot as it is now, if it may be changed.
    fn changeable(&self, slot: &Slot) -> Result<Slot, RebindError> {
        check_family(slot.context.family, self.mapping.family());
        let def = self.mapping.def();
        let is_new = slot.default.is_none() && slot.input.is_none();
        let has_home = def.context(slot.context.id).is_some() && def.action(slot.action.id).is_some();
        let found =
            if is_new { has_home.then(|| slot.clone()) } else { self.slots().into_iter().find(|other| other.is(slot)) };
        found.ok_or(RebindError::Gone).and_then(|slot| if slot.is_locked { Err(RebindError::Locked) } else { Ok(slot) })
    }

    fn write_slot(&mut self, slot: &Slot, input: Option<InputName>) {
        let def = self.mapping.def();
        let (context, action) = (def.context_name(slot.context.id), def.action_name(slot.action.id));
        let parts = |id: &str| {
            def.context_position(slot.context.id).map(|context| find_parts(def, context, slot.action.id, id))
        };
        let is_about_slot = |entry: &Rebind| match (&entry.target, &slot.target) {
            _ if entry.context != context || entry.action != action => false,
            (Target::Default(theirs), Target::Default(ours)) => parts(theirs) == parts(ours),
            (theirs, ours) => {
                theirs == ours && InputName::parse(&entry.to, &def.inputs).is_ok_and(|to| Some(to) == slot.input)
            }
        };
        let rebinds = &mut self.overrides.rebinds;
        let place = rebinds.iter().position(is_about_slot).unwrap_or(rebinds.len());
        rebinds.retain(|entry| !is_about_slot(entry));
        if input != slot.default {
            let to = input.map(|input| input.to_string()).unwrap_or_default();
            rebinds.insert(
                place,
                Rebind { context: context.to_owned(), action: action.to_owned(), target: slot.target.clone(), to },
            );
        }
    }
}
