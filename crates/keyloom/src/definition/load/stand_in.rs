//! What takes the place of a game's own modifiers, triggers and inputs for a tool that does not have them.

use std::sync::Arc;

use super::registry::is_custom_name;
use super::{Loader, Registry};
use crate::base::limits;
use crate::device::{CustomInputKind, CustomSource, find_source, shortcut_members};
use crate::modifier::{CustomModifier, ModifierInput};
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
}

impl Loader<'_> {
    pub(super) fn assume_inputs(&mut self, text: &str) {
        for name in shortcut_members(text).filter(|name| self.registry.assumes_inputs && is_custom_name(name)) {
            if find_source(name, &self.def.inputs).is_none() && self.def.inputs.len() < limits::ASSUMED_INPUTS {
                let id = self.names.inputs.intern(name);
                self.def.inputs.push(Arc::new(CustomSource {
                    name: name.to_owned(),
                    id,
                    kind: CustomInputKind::Button,
                }));
            }
        }
    }
}
