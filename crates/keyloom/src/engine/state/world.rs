//! The part of the state that does not depend on the program, and so passes whole through a reload.

use super::assists::Assists;
use super::contexts::Contexts;
use super::event_log::EventLog;
use super::injections::Injections;
use super::trail::Trail;
use crate::base::clone::clone_by_field;
use crate::base::serial::Serial;
use crate::base::time::{Clock, Nanos};
use crate::device::{DeviceState, Devices};
use crate::engine::Queue;
use crate::modifier::{Delivery, Moment, Surroundings};

pub(crate) struct World {
    pub time: Times,
    pub switches: Switches,
    pub around: Surroundings,
    pub queue: Queue,
    pub devices: DeviceState,
    pub contexts: Contexts,
    pub injections: Injections,
    pub log: EventLog,
    pub trail: Trail,
    /// That of the latest firing or press.
    pub serial: Serial,
    pub assists: Option<Box<Assists>>,
}

clone_by_field!(World { time, switches, around, queue, devices, contexts, injections, log, trail, serial, assists });

#[derive(Clone, Copy)]
pub(crate) struct Times {
    pub clock: Clock,
    /// Where the next update's interval starts. It is ahead of the clock after a skip.
    pub horizon: Nanos,
    /// The length of the current or latest update.
    pub length: Nanos,
}

/// What the game has turned on and off.
#[derive(Clone, Copy)]
pub(crate) struct Switches {
    pub focused: bool,
    pub paused: bool,
    /// All input goes to a capture.
    pub muted: bool,
    pub ui: Devices,
    pub time_scale: f32,
    pub fov: f32,
}

impl World {
    pub fn new() -> Self {
        Self {
            time: Times { clock: Clock::START, horizon: 0, length: 0 },
            switches: Switches {
                focused: true,
                paused: false,
                muted: false,
                ui: Devices::empty(),
                time_scale: 1.0,
                fov: Surroundings::DEFAULT_FOV,
            },
            around: Surroundings::START,
            queue: Queue::default(),
            devices: DeviceState::default(),
            contexts: Contexts::default(),
            injections: Injections::default(),
            log: EventLog::new(),
            trail: Trail::default(),
            serial: Serial::default(),
            assists: None,
        }
    }

    #[inline]
    pub fn moment(&self, delivery: Option<Delivery>, is_reported: bool) -> Moment<'_> {
        Moment {
            now: self.time.clock.now,
            delivery,
            is_reported,
            is_involuntary: false,
            is_sample_due: true,
            around: &self.around,
        }
    }
}
