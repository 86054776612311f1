//! Everything that a game can queue, and what each does when its time comes.

use std::ops::RangeInclusive;

use super::{Engine, Presence};
use crate::base::handle::{ActionId, ContextId};
use crate::base::vector::Vector;
use crate::device::{Control, Device, DeviceEvent, Devices};
use crate::program::Program;

/// The fields of view that `fov_scale` can make sense of, in degrees.
pub(crate) const FOV_RANGE: RangeInclusive<f32> = 0.01..=179.0;
pub(crate) const TIME_SCALE_RANGE: RangeInclusive<f32> = 0.0..=1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Device(DeviceEvent),
    /// A custom input that is a displacement, by its id.
    MoveCustom(u32, Vector),
    /// The keyboard or the mouse goes to another player.
    Disconnect(Device),
    AddContext(ContextId, Option<i32>),
    RemoveContext(ContextId),
    Inject(ActionId, Vector, Lasting),
    StopInjecting(ActionId),
    Reset(ActionId),
    Pause(bool),
    Ui(Devices),
    Mute(bool),
    TimeScale(f32),
    Fov(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasting {
    OneUpdate,
    UntilStopped,
}

#[derive(Clone, Copy)]
pub(crate) struct Injection {
    pub action: ActionId,
    pub value: Vector,
    pub lasting: Lasting,
}

impl Command {
    #[inline]
    pub(super) fn only_changes_visibility(&self) -> bool {
        matches!(self, Self::AddContext(..) | Self::RemoveContext(_) | Self::Ui(_))
    }
}

impl Engine {
    #[inline(always)]
    pub fn apply(&mut self, program: &Program, command: Command) {
        match command {
            Command::Device(event) => self.apply_device_event(program, event),
            other => self.apply_game_command(program, other),
        }
    }

    #[inline(never)]
    fn apply_game_command(&mut self, program: &Program, command: Command) {
        let switches = &mut self.world.switches;
        match command {
            Command::Device(event) => self.apply_device_event(program, event),
            Command::MoveCustom(id, by) => self.displace(program, Control::custom(id), by),
            Command::Disconnect(device) => {
                self.let_go_of(program, device);
                self.settle(program);
            }
            Command::AddContext(id, priority) => {
                if self.priority(program, id).is_none() {
                    self.set_presence(id, Presence::Added(priority));
                }
            }
            Command::RemoveContext(id) => self.set_presence(id, Presence::Removed),
            Command::Ui(devices) => (switches.ui, switches.is_stale) = (devices, true),
            Command::Mute(muted) => {
                let was_muted = std::mem::replace(&mut switches.muted, muted);
                self.refresh_visibility_waiting(program, was_muted);
            }
            Command::Inject(action, value, lasting) => {
                self.inject(program, action, Some(Injection { action, value, lasting }))
            }
            Command::StopInjecting(action) => self.inject(program, action, None),
            Command::Reset(action) => {
                program.rank(action).into_iter().for_each(|rank| self.reset_action(program, rank))
            }
            Command::Pause(paused) if paused != switches.paused => {
                switches.paused = paused;
                self.retime(program);
            }
            Command::TimeScale(scale) if scale != switches.time_scale => {
                switches.time_scale = scale;
                self.retime(program);
            }
            Command::Fov(degrees) if degrees != switches.fov => {
                switches.fov = degrees;
                self.world.around.set_fov(degrees);
                self.refresh_bindings_in_use(program);
            }
            Command::Pause(_) | Command::TimeScale(_) | Command::Fov(_) => {}
        }
    }

    /// Game time has a new rate, so deadlines on it have moved.
    fn retime(&mut self, program: &Program) {
        let switches = self.world.switches;
        self.world.time.clock.set_scale(if switches.paused { 0.0 } else { switches.time_scale });
        (0..program.actions.len()).for_each(|rank| self.mark_for_regate(rank));
        self.refresh_visibility(program);
    }

    fn refresh_bindings_in_use(&mut self, program: &Program) {
        for &rank in &program.fov_users {
            self.bindings[program.actions[rank as usize].bindings.clone()]
                .iter_mut()
                .for_each(|slot| slot.is_dirty = true);
            self.dirty.insert(rank as usize);
        }
        self.settle(program);
    }

    pub(super) fn inject(&mut self, program: &Program, action: ActionId, injection: Option<Injection>) {
        self.world.injections.retain(|other| other.action != action);
        self.world.injections.extend(injection);
        if let Some(rank) = program.rank(action) {
            self.actions[rank].is_injected = injection.is_some();
            self.mark_for_regate(rank);
            self.settle(program);
        }
    }

    /// Ends the injections that were for one update, unless this update renews them: that is a hold.
    pub(super) fn expire_injections(&mut self, program: &Program) {
        for index in (0..self.world.injections.len()).rev() {
            let Injection { action, lasting, .. } = self.world.injections[index];
            let is_renewed = (self.world.queue.iter().take_while(|&&(time, _)| time <= self.world.time.horizon))
                .any(|(_, command)| matches!(*command, Command::Inject(id, ..) if id == action));
            if lasting == Lasting::OneUpdate && !is_renewed {
                self.inject(program, action, None);
            }
        }
    }

    pub(super) fn injected(&self, action: ActionId) -> Vector {
        self.world.injections.iter().find(|other| other.action == action).map_or(Vector::ZERO, |found| found.value)
    }
}
