//! Shows triggers the rest of the engine.

use super::Engine;
use super::state::{ActionStatus, Dependencies, World};
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::index::Table;
use crate::base::serial::Serial;
use crate::base::time::{Clock, Instants};
use crate::program::{ActionIndex, Program};
use crate::trigger::{Scene, TriggerMemory};

pub(crate) struct EngineScene<'a> {
    program: &'a Program,
    /// The one whose triggers are looking.
    action: ActionIndex,
    world: &'a World,
    actions: &'a Table<ActionIndex, ActionStatus>,
    dependencies: &'a Dependencies,
}

impl Engine {
    #[inline]
    pub fn scene<'a>(&'a self, program: &'a Program, action: ActionIndex) -> EngineScene<'a> {
        EngineScene { program, action, world: &self.world, actions: &self.actions, dependencies: &self.dependencies }
    }

    #[inline]
    pub(super) fn scene_and_memory<'a>(
        &'a mut self,
        program: &'a Program,
        action: ActionIndex,
    ) -> (EngineScene<'a>, &'a mut TriggerMemory) {
        let Self { world, actions, dependencies, triggers, .. } = self;
        (EngineScene { program, action, world, actions, dependencies }, triggers)
    }
}

impl Scene for EngineScene<'_> {
    #[inline]
    fn clock(&self) -> &Clock {
        &self.world.time.clock
    }

    #[inline]
    fn state(&self, action: ActionId) -> ActionState {
        self.program.action_index(action).map_or(ActionState::None, |index| self.actions[index].state())
    }

    #[inline]
    fn latest_firing(&self, action: ActionId) -> Serial {
        let index = self.program.action_index(action);
        index.map(|index| self.dependencies.history(&self.program.actions[index]).fired()).unwrap_or_default()
    }

    #[inline]
    fn completed(&self) -> Option<Instants> {
        self.dependencies.history(&self.program.actions[self.action]).completed
    }
}
