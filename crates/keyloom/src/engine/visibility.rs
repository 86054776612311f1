//! Which leaves the contexts, the UI, a pause and the focus leave visible.

use std::borrow::Cow;

use super::{Engine, Flags};
use crate::base::handle::ContextId;
use crate::definition::{Blocks, ContextDef};
use crate::device::{DEVICE_NAMES, Devices};
use crate::program::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Code has not touched it, so it follows its `active` key, also through a reload.
    AsFile,
    /// With the priority that code gave, if any.
    Added(Option<i32>),
    Removed,
}

impl ContextDef {
    pub fn blocked_devices(&self) -> Devices {
        match &self.blocks {
            Blocks::All => Devices::ALL,
            Blocks::Devices(devices) => devices.iter().copied().collect(),
            Blocks::Bound | Blocks::None => Devices::default(),
        }
    }
}

impl Program {
    /// Whether this leaf hides its input from lower contexts, where its context hides what it binds.
    pub fn leaf_hides(&self, index: usize) -> bool {
        self.bindings[self.leaves[index].binding as usize].consumes
    }
}

impl Engine {
    /// A context's priority, if it is active.
    pub fn priority(&self, program: &Program, id: ContextId) -> Option<i32> {
        let def = program.def.context(id)?;
        match self.world.contexts.get(id.0 as usize)? {
            Presence::AsFile => def.active.then_some(def.priority),
            Presence::Added(priority) => Some(priority.unwrap_or(def.priority)),
            Presence::Removed => None,
        }
    }

    pub(super) fn set_presence(&mut self, id: ContextId, presence: Presence) {
        let contexts = &mut self.world.contexts;
        contexts.resize(contexts.len().max(id.0 as usize + 1), Presence::AsFile);
        self.world.switches.is_stale |= std::mem::replace(&mut contexts[id.0 as usize], presence) != presence;
    }

    /// Itself, or before its first update, a copy that has worked out which leaves are live.
    pub fn with_liveness(&self, program: &Program) -> Cow<'_, Self> {
        let mut engine = Cow::Borrowed(self);
        if self.world.switches.is_stale {
            engine.to_mut().refresh_visibility(program);
        }
        engine
    }

    pub(super) fn refresh_visibility_waiting(&mut self, program: &Program, all_must_wait: bool) {
        self.world.switches.all_must_wait = all_must_wait;
        self.refresh_visibility(program);
        self.world.switches.all_must_wait = false;
    }

    pub(super) fn refresh_visibility(&mut self, program: &Program) {
        self.world.switches.is_stale = false;
        let devices_hidden_below = self.rank_claims(program);
        let switches = self.world.switches;
        for (index, context) in program.def.contexts.iter().enumerate() {
            let priority = self.priority(program, context.id);
            if !std::mem::replace(&mut self.shown[index], priority.is_some()) && priority.is_none() {
                continue;
            }
            let listening = priority.filter(|_| switches.focused && !switches.muted);
            let is_hidden =
                |&device: &_| switches.ui.contains(device) || listening < Some(devices_hidden_below[device as usize]);
            let hidden: Devices = Devices::ALL.iter().filter(is_hidden).collect();
            for &index in program.context_leaves.row(index) {
                let (index, leaf) = (index as usize, &program.leaves[index as usize]);
                let is_visible = !hidden.overlaps(leaf.devices)
                    && (!switches.paused || program.actions[leaf.action as usize].works_while_paused)
                    && program
                        .leaf_atoms
                        .row(index)
                        .iter()
                        .all(|&atom| listening >= Some(self.hidden_below[atom as usize]));
                self.show(program, index, priority.is_some(), is_visible);
            }
        }
        self.settle(program);
    }

    /// Finds the highest priority that hides each atom, and gives the same for each device.
    fn rank_claims(&mut self, program: &Program) -> [i32; DEVICE_NAMES.len()] {
        let mut devices = [i32::MIN; DEVICE_NAMES.len()];
        self.hidden_below.fill(i32::MIN);
        let lowest = program.def.contexts.iter().filter_map(|context| self.priority(program, context.id)).min();
        for (index, context) in program.def.contexts.iter().enumerate() {
            let Some(priority) = self.priority(program, context.id) else { continue };
            if context.blocks == Blocks::None || Some(priority) == lowest {
                continue;
            }
            for device in context.blocked_devices().iter() {
                devices[device as usize] = devices[device as usize].max(priority);
            }
            for &leaf in program.context_leaves.row(index).iter().filter(|&&leaf| program.leaf_hides(leaf as usize)) {
                for &atom in program.leaf_atoms.row(leaf as usize) {
                    self.hidden_below[atom as usize] = self.hidden_below[atom as usize].max(priority);
                }
            }
        }
        devices
    }

    pub(super) fn show(&mut self, program: &Program, index: usize, is_in_context: bool, is_visible: bool) {
        let before = self.leaves[index];
        self.leaves[index].set(Flags::IN_CONTEXT, is_in_context);
        self.leaves[index].set(Flags::VISIBLE, is_visible);
        if self.leaves[index] != before {
            let leaf = &program.leaves[index];
            self.mark_for_regate(leaf.action as usize);
            if program.bindings[leaf.binding as usize].has_chord {
                self.mark_rivals(program, index, 0);
            }
        }
    }
}
