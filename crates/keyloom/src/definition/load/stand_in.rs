//! What takes the place of a game's own modifiers, triggers and inputs for a tool that does not have them.

use std::sync::Arc;

use super::registry::is_custom_name;
use super::{Loader, Registry};
use crate::base::limits;
use crate::device::{CustomInputKind, CustomSource, Declared, find_source, shortcut_members};
use crate::modifier::{CustomModifier, ModifierInput};
use crate::text::Place;
use crate::trigger::{CustomTrigger, TriggerInput, TriggerState};

#[derive(Clone)]
struct StandIn;

impl CustomModifier for StandIn {
    fn apply(&mut self, input: &ModifierInput) -> [f32; 3] {
        input.value
    }
}

impl CustomTrigger for StandIn {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        if input.actuated { TriggerState::Triggered } else { TriggerState::None }
    }
}

impl Registry {
    pub fn assume_registered(&mut self) {
        self.modifiers.fallback = Some(Arc::new(|_| Ok(Box::new(StandIn))));
        self.triggers.fallback = Some(Arc::new(|_| Ok(Box::new(StandIn))));
        self.assumes_inputs = true;
    }

    pub fn assumes_input(&self, name: &str) -> bool {
        self.assumes_inputs
            && is_custom_name(name)
            && find_source(name, Declared::NOTHING).is_none()
            && self.inputs.iter().all(|(registered, ..)| registered != name)
    }
}

impl Loader<'_> {
    pub(super) fn add_known_stand_ins(&mut self) {
        for (name, kind) in &self.registry.stand_ins {
            self.add_stand_in(name, *kind);
        }
    }

    /// Gives each unregistered input in a binding's text a stand-in.
    pub(super) fn assume_inputs(&mut self, text: &str, place: Place) -> Option<()> {
        for name in shortcut_members(text) {
            if self.registry.assumes_input(name) && find_source(name, &self.def.inputs).is_none() {
                let count = self.def.inputs.customs.len() - self.registry.inputs.len();
                self.check_count(count, limits::ASSUMED_INPUTS, "inputs that are assumed to be registered", place)?;
                self.add_stand_in(name, CustomInputKind::Button);
            }
        }
        Some(())
    }

    fn add_stand_in(&mut self, name: &str, kind: CustomInputKind) {
        let id = self.names.inputs.intern(name);
        self.def.inputs.customs.push(Arc::new(CustomSource { name: name.to_owned(), id, kind }));
    }
}
