//! Everything that a game can queue, and what each does when its time comes.

use std::ops::RangeInclusive;

use super::state::{Injection, Pass, Switches};
use super::{Engine, Lasting, Presence};
use crate::base::handle::{ActionId, ContextId};
use crate::base::vector::Vector;
use crate::device::{Control, Device, DeviceEvent, Devices, Physical};
use crate::modifier::Traits;
use crate::program::Program;

/// The fields of view that `fov_scale` can make sense of, in degrees.
pub(crate) const FOV_RANGE: RangeInclusive<f32> = 0.01..=179.0;
pub(crate) const TIME_SCALE_RANGE: RangeInclusive<f32> = 0.0..=1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Device(DeviceEvent),
    /// A custom input that is a displacement, by its id.
    MoveCustom(u32, Vector),
    /// The keyboard, the mouse, the touch screen or the custom inputs go to another player.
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

impl Command {
    /// Whether it can come between two changes of context at one instant, and leave them applying together. A setter
    /// that a game calls in every frame must not part them, and nor must a key's label, which is seldom news.
    #[inline]
    pub(super) fn joins_changes_of_context(&self, switches: &Switches) -> bool {
        match *self {
            Self::Device(event) => matches!(event, DeviceEvent::KeyLabel(..)),
            Self::AddContext(..) | Self::RemoveContext(_) | Self::Ui(_) => true,
            Self::Pause(paused) => paused == switches.paused,
            Self::TimeScale(scale) => scale == switches.time_scale,
            Self::Fov(degrees) => degrees == switches.fov,
            Self::MoveCustom(..)
            | Self::Disconnect(_)
            | Self::Inject(..)
            | Self::StopInjecting(_)
            | Self::Reset(_)
            | Self::Mute(_) => false,
        }
    }

    /// Whether it means the same before a swap of contexts as after it.
    pub(super) fn fits_inside_swap(&self) -> bool {
        match self {
            Self::Inject(..) | Self::StopInjecting(_) | Self::Pause(_) | Self::TimeScale(_) | Self::Fov(_) => true,
            Self::Device(event) => matches!(event, DeviceEvent::PadConnected(..) | DeviceEvent::CursorLeft),
            Self::MoveCustom(..)
            | Self::Disconnect(_)
            | Self::AddContext(..)
            | Self::RemoveContext(_)
            | Self::Reset(_)
            | Self::Ui(_)
            | Self::Mute(_) => false,
        }
    }

    /// The control that it moves, and how far.
    pub(super) fn displacement(&self) -> Option<(Control, Vector)> {
        if let Self::MoveCustom(id, by) = *self {
            return Some((Physical::Custom(id).into(), by));
        }
        if let Self::Device(event) = self { event.displacement() } else { None }
    }
}

impl Engine {
    #[inline(always)]
    pub fn apply(&mut self, program: &Program, command: Command) {
        if let Command::Device(event) = command {
            self.apply_device_event(program, event);
        } else {
            self.apply_any_command(program, command);
        }
    }

    /// Kept out of line, so that device events fit in the loop that applies them.
    #[inline(never)]
    fn apply_any_command(&mut self, program: &Program, command: Command) {
        let switches = &mut self.world.switches;
        match command {
            Command::Device(event) => self.apply_device_event(program, event),
            Command::MoveCustom(id, by) => self.displace(program, Physical::Custom(id).into(), by),
            Command::Disconnect(device) => {
                self.world.devices.has_cursor &= device != Device::Mouse;
                self.let_go_of(program, device);
                self.settle(program);
            }
            Command::AddContext(id, priority) => {
                if self.priority(program, id).is_none() {
                    self.set_presence(id, Presence::Added(priority));
                }
            }
            Command::RemoveContext(id) => self.set_presence(id, Presence::Removed),
            Command::Ui(devices) if devices != switches.ui => {
                switches.ui = devices;
                self.visibility.invalidate();
            }
            Command::Mute(muted) => {
                let was_muted = std::mem::replace(&mut switches.muted, muted);
                self.refresh_visibility_waiting(program, was_muted);
            }
            Command::Inject(action, value, lasting) => {
                self.inject(program, action, Some(Injection { action, value, lasting }))
            }
            Command::StopInjecting(action) => self.inject(program, action, None),
            Command::Reset(action) => {
                if let Some(index) = program.action_index(action) {
                    self.reset_action(program, index);
                }
            }
            Command::Pause(paused) if paused != switches.paused => {
                switches.paused = paused;
                self.retime(program);
            }
            Command::TimeScale(scale) if scale != switches.time_scale => {
                switches.time_scale = scale;
                self.retime(program);
            }
            Command::Fov(degrees) if degrees != switches.fov => self.set_fov(program, degrees),
            Command::Ui(_) | Command::Pause(_) | Command::TimeScale(_) | Command::Fov(_) => {}
        }
    }

    /// Game time has a new rate, so deadlines on it have moved.
    fn retime(&mut self, program: &Program) {
        let switches = self.world.switches;
        self.world.time.clock.set_scale(if switches.paused { 0.0 } else { switches.time_scale });
        for action in program.actions.indices() {
            self.mark_liveness(action, Pass::This);
        }
        if !(self.visibility.is_stale() && self.is_inside_swap()) {
            self.refresh_visibility(program);
        }
    }

    fn set_fov(&mut self, program: &Program, degrees: f32) {
        self.world.switches.fov = degrees;
        self.world.around.set_fov(degrees);
        for &action in &program.fov_readers {
            let plan = &program.actions[action];
            for (index, binding) in program.bindings.within(plan.bindings) {
                let status = &mut self.bindings[index];
                status.is_dirty |= status.is_in_context && binding.chain.has(Traits::READS_FOV);
            }
            self.actions[action].must_sample |= plan.chain.has(Traits::READS_FOV);
            self.agenda.mark(action, Pass::This);
        }
        self.settle(program);
    }

    pub(super) fn inject(&mut self, program: &Program, action: ActionId, injection: Option<Injection>) {
        self.world.injections.set(action, injection);
        if let Some(index) = program.action_index(action) {
            self.actions[index].is_injected = injection.is_some();
            self.actions[index].must_sample = true;
            self.mark_liveness(index, Pass::This);
            self.settle(program);
        }
    }

    /// Ends the injections that were for one update, unless this update renews them: that is a hold.
    pub(super) fn expire_injections(&mut self, program: &Program) {
        for index in (0..self.world.injections.as_slice().len()).rev() {
            let Injection { action, lasting, .. } = self.world.injections.as_slice()[index];
            let is_renewed = (self.world.queue.iter().take_while(|&&(time, _)| time <= self.world.time.horizon))
                .any(|(_, command)| matches!(*command, Command::Inject(id, ..) if id == action));
            if lasting == Lasting::OneUpdate && !is_renewed {
                self.inject(program, action, None);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queued_command_stays_small() {
        assert_eq!([size_of::<DeviceEvent>(), size_of::<Command>()], [24, 24]);
    }
}
