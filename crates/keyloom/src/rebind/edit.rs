//! Changing one player's bindings and settings.

use std::fmt;

use super::apply::find_parts;
use super::overrides::{Rebind, Target, Tune};
use super::{Overrides, Slot, Tuning};
use crate::device::Device;
use crate::diagnostic::Diagnostic;
use crate::handle::AnyAction;
use crate::input::Input;
use crate::name::InputName;
use crate::program::overlap;

/// What [`Input::rebind`] does with the slots that have the input already.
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

impl Input {
    /// This player's differences from the mapping, to save.
    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// Replaces them all, from the next update on; `Overrides::new()` resets everything. It gives
    /// [`skipped_overrides`](Self::skipped_overrides).
    pub fn set_overrides(&mut self, overrides: Overrides) -> Vec<Diagnostic> {
        self.overrides = overrides;
        self.recompile();
        self.skipped_overrides()
    }

    /// A warning for each entry of the overrides that does not fit the mapping. Such an entry does nothing, and is
    /// saved again as it is, since a later patch or a mod may bring its binding back.
    pub fn skipped_overrides(&self) -> Vec<Diagnostic> {
        self.overrides.skipped(self.mapping.def())
    }

    /// The other slots that the same movement would drive if `slot` had this input: those of its own context and,
    /// if that is active from the start, of the others that are. A binding with another chord is no conflict.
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

    /// Gives a slot another input, from the next update on. Its modifiers and triggers stay. If that input is held,
    /// as it is right after a capture, it does nothing until it is pressed again.
    pub fn rebind(
        &mut self,
        slot: &Slot,
        input: impl Into<InputName>,
        on_conflict: OnConflict,
    ) -> Result<(), RebindError> {
        let (slot, input) = (self.changeable(slot)?, input.into());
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
        self.finish_edit();
        Ok(())
    }

    /// Leaves a slot with no input. One that the player added goes away.
    pub fn unbind(&mut self, slot: &Slot) -> Result<(), RebindError> {
        self.write_slot(&self.changeable(slot)?, None);
        self.finish_edit();
        Ok(())
    }

    /// Gives a slot its default input again, whatever else has that now. One that the player added goes away.
    pub fn reset_slot(&mut self, slot: &Slot) -> Result<(), RebindError> {
        let slot = self.changeable(slot)?;
        self.write_slot(&slot, slot.default.clone());
        self.finish_edit();
        Ok(())
    }

    /// The player's settings for an action on one device, or with `None`, those for all devices.
    #[track_caller]
    pub fn tuning(&self, action: impl Into<AnyAction>, device: Option<Device>) -> Tuning {
        let name = self.mapping.action_name(action);
        let found = self.overrides.tunings.iter().rfind(|tune| tune.action == name && tune.device == device);
        found.map(|tune| tune.tuning).unwrap_or_default()
    }

    /// Changes them, from the next update on. Those for one device apply on top of those for all.
    #[track_caller]
    pub fn set_tuning(
        &mut self,
        action: impl Into<AnyAction>,
        device: Option<Device>,
        tuning: Tuning,
    ) -> Result<(), RebindError> {
        let (def, id) = (self.mapping.def(), self.action_id(action.into()));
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
        let def = self.mapping.def();
        let is_new = slot.default.is_none() && slot.input.is_none();
        let has_home = def.context(self.context_id(slot.context)).is_some() && def.action(slot.action.id).is_some();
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

    fn finish_edit(&mut self) {
        self.overrides.source = None;
        self.has_rebound = true;
        self.recompile();
    }
}
