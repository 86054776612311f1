//! Changing one player's bindings and settings.

use std::fmt;

use super::apply::Resolved;
use super::overrides::{Rebind, Target, Tune};
use super::parts::PartFinder;
use super::{Overrides, Setup, Slot, Tuning};
use crate::base::handle::{ActionId, check_family};
use crate::definition::Definition;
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
    /// The overrides would grow beyond a limit, which this names, and their file would no longer load.
    TooMany(String),
}

impl fmt::Display for RebindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Locked => "this binding is locked",
            Self::TakenByLocked => "that input belongs to a binding that is locked",
            Self::Gone => "this binding is no longer there",
            Self::Unsuitable(reason) | Self::TooMany(reason) => reason,
        })
    }
}

impl std::error::Error for RebindError {}

impl Setup {
    pub fn conflicts(&self, slot: &Slot, input: &InputName) -> Vec<Slot> {
        check_family(slot.context.family, self.mapping.family());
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
        // It may be a custom input of another mapping, and only its name is saved.
        let input = self.mapping.input_name(&input.to_string());
        let input = input.map_err(|unknown| RebindError::Unsuitable(unknown.to_string()))?;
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
        let mut edit = Edit::new(self);
        for rival in &rivals {
            let is_free = |old: &InputName| rival.accepts(old) && !overlap(old, &input, &self.layout);
            edit.write(rival, slot.input.clone().filter(|old| on_conflict == OnConflict::Swap && is_free(old)))?;
        }
        edit.write(&slot, Some(input))?;
        self.finish_rebind(edit.overrides)
    }

    pub fn unbind(&mut self, slot: &Slot) -> Result<(), RebindError> {
        let mut edit = Edit::new(self);
        edit.write(&self.changeable(slot)?, None)?;
        self.finish_rebind(edit.overrides)
    }

    pub fn reset_slot(&mut self, slot: &Slot) -> Result<(), RebindError> {
        let slot = self.changeable(slot)?;
        let mut edit = Edit::new(self);
        edit.write(&slot, slot.default.clone())?;
        self.finish_rebind(edit.overrides)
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
        let name = def.action_name(id);
        let mut overrides = Edit::new(self).overrides;
        overrides.tunings.retain(|tune| tune.action != name || tune.device != device);
        if tuning != Tuning::default() {
            overrides.tunings.push(Tune { action: name.to_owned(), device, tuning });
        }
        overrides.check_limits().map_err(RebindError::TooMany)?;
        self.set_overrides(overrides);
        Ok(())
    }

    fn finish_rebind(&mut self, overrides: Overrides) -> Result<(), RebindError> {
        overrides.check_limits().map_err(RebindError::TooMany)?;
        self.set_rebound_overrides(overrides);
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
}

/// A change that is made to a copy of the overrides, so that a refusal part of the way changes nothing.
struct Edit<'a> {
    def: &'a Definition,
    finder: PartFinder<'a>,
    overrides: Overrides,
}

impl<'a> Edit<'a> {
    fn new(setup: &'a Setup) -> Self {
        let def = setup.mapping.def();
        Self {
            def,
            finder: PartFinder::new(def),
            overrides: Overrides { source: None, ..Overrides::clone(setup.overrides()) },
        }
    }

    /// Puts one entry in place of those that the slot has, or none if it gets its default input.
    fn write(&mut self, slot: &Slot, input: Option<InputName>) -> Result<(), RebindError> {
        let Self { def, finder, overrides } = self;
        let context = def.context_position(slot.context.id).ok_or(RebindError::Gone)?;
        let new = Rebind {
            context: def.context_name(slot.context.id).to_owned(),
            action: def.action_name(slot.action.id).to_owned(),
            target: slot.target.clone(),
            to: input.as_ref().map(InputName::to_string).unwrap_or_default(),
        };
        let mut parts = |id: &str| finder.find(context, slot.action.id, id);
        if matches!(&slot.target, Target::Added { like: Some(id) } if parts(id).is_empty()) {
            return Err(RebindError::Gone);
        }
        let mut is_about_slot = |entry: &Rebind| match (&entry.target, &slot.target) {
            _ if entry.context != new.context || entry.action != new.action => false,
            (Target::Default(theirs), Target::Default(ours)) => parts(theirs) == parts(ours),
            (theirs, ours) => {
                theirs == ours && InputName::parse(&entry.to, &def.inputs).is_ok_and(|to| Some(to) == slot.input)
            }
        };
        let rebinds = &mut overrides.rebinds;
        let place = rebinds.iter().position(&mut is_about_slot).unwrap_or(rebinds.len());
        rebinds.retain(|entry| !is_about_slot(entry));
        if input != slot.default {
            // An entry that would be skipped must not pass for a change.
            let fit = Resolved::default().add(def, finder, &new);
            fit.map_err(|misfit| RebindError::Unsuitable(misfit.problem(def).message))?;
            rebinds.insert(place, new);
        }
        Ok(())
    }
}
