//! Shows triggers the rest of the engine.

use super::state::{ActionStatus, Dependencies, Pass, World};
use super::{BoundStatus, Engine};
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::index::Table;
use crate::base::serial::Serial;
use crate::base::time::{Clock, Instants};
use crate::base::vector::Vector;
use crate::device::{Control, Devices, Physical};
use crate::program::{ActionIndex, BindingIndex, BoundIndex, Program};
use crate::trigger::{DeviceBits, Scene, TriggerMemory, TriggerSet};

pub(crate) struct EngineScene<'a> {
    program: &'a Program,
    /// The one whose triggers are looking.
    action: ActionIndex,
    /// The binding that they are on, unless they are the action's own.
    binding: Option<BindingIndex>,
    world: &'a World,
    actions: &'a Table<ActionIndex, ActionStatus>,
    bound: &'a Table<BoundIndex, BoundStatus>,
    dependencies: &'a Dependencies,
}

impl EngineScene<'_> {
    /// As the triggers of one of the action's bindings see it.
    pub(super) fn of_binding(self, binding: BindingIndex) -> Self {
        Self { binding: Some(binding), ..self }
    }

    /// The binding that the triggers' input comes from, through any actions that pass it on.
    fn physical_binding(&self) -> Option<BindingIndex> {
        let behind = |&binding: &BindingIndex| {
            let part = self.program.binding_def(&self.program.bindings[binding]).parts.first()?;
            self.actions[self.program.action_index(part.input.last.action()?)?].driver
        };
        std::iter::successors(self.binding.or(self.actions[self.action].driver), behind).last()
    }
}

impl Engine {
    #[inline]
    pub fn scene<'a>(&'a self, program: &'a Program, action: ActionIndex) -> EngineScene<'a> {
        let Self { world, actions, bound, dependencies, .. } = self;
        EngineScene { program, action, binding: None, world, actions, bound, dependencies }
    }

    #[inline]
    pub(super) fn scene_and_memory<'a>(
        &'a mut self,
        program: &'a Program,
        action: ActionIndex,
    ) -> (EngineScene<'a>, &'a mut TriggerMemory) {
        let Self { world, actions, bound, dependencies, triggers, .. } = self;
        (EngineScene { program, action, binding: None, world, actions, bound, dependencies }, triggers)
    }

    /// To call whenever what [`Scene::pointer`] gives may have changed.
    pub(super) fn pointer_moved(&mut self, program: &Program) {
        for &action in &program.pointer_readers {
            if self.actions[action].state() != ActionState::None
                && self.sets_in_context(program, action).any(TriggerSet::watches_pointer)
            {
                self.actions[action].must_sample = true;
                self.agenda.mark(action, Pass::This);
            }
        }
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

    fn pointer(&self) -> Option<Vector> {
        let binding = self.physical_binding().map(|index| &self.program.bindings[index]);
        let bound = binding.map_or(&[][..], |binding| &self.program.bound[binding.bound]);
        let mut areas = bound.iter().filter_map(|bound| self.program.derived.area(bound.probe.control)).peekable();
        let fingers = self.world.devices.screen.fingers();
        if areas.peek().is_some() {
            return areas.find_map(|area| fingers.on(area).next()).map(|finger| Vector::xy(finger.at));
        }
        // `any` reads the fingers wherever they are.
        let reads_fingers = || bound.iter().any(|bound| matches!(bound.probe.control.physical(), Physical::Finger(_)));
        let first = fingers.iter().next().filter(|_| reads_fingers());
        first.map(|finger| Vector::xy(finger.at)).or_else(|| self.world.devices.read(Control::POSITION))
    }

    fn comes_from(&self, devices: DeviceBits) -> bool {
        let devices = Devices::from_bits_retain(devices.0);
        let status = &self.actions[self.action];
        if self.binding.is_none() && status.is_injected {
            return devices.contains(Devices::CUSTOM);
        }
        let has_own_toggle = |driver: BindingIndex| self.program.bindings[driver].triggers.has_player_toggle();
        if self.binding.is_none() && status.driver.is_some_and(has_own_toggle) {
            return false;
        }
        let binding = self.physical_binding().map(|index| self.program.binding_def(&self.program.bindings[index]));
        binding.is_some_and(|binding| binding.devices().intersects(devices))
    }

    fn is_live(&self) -> bool {
        let any_is_live = |bound: &[BoundStatus]| bound.iter().any(|status| status.is_live());
        match self.binding {
            Some(binding) => any_is_live(&self.bound[self.program.bindings[binding].bound]),
            None => {
                self.actions[self.action].is_injected
                    || any_is_live(&self.bound[self.program.actions[self.action].bound])
            }
        }
    }
}
