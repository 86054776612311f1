//! What one line of a script does.

use std::sync::Arc;

use crate::base::time::Nanos;
use crate::device::{PadId, PlayerDevice};
use crate::engine::Command;
use crate::mapping::Mapping;
use crate::rebind::Overrides;

#[derive(Clone)]
pub(crate) struct Line {
    pub time: Nanos,
    /// The seat that it is for, counted from 0, or `None` for every player.
    pub player: Option<u8>,
    pub step: Step,
}

#[derive(Clone)]
pub(crate) enum Step {
    Do(Command),
    /// A recorded update ended here. It has its length if time was skipped before it.
    Frame(Option<Nanos>),
    Change(Change),
    Seat(SeatChange),
}

/// Another mapping or other overrides.
#[derive(Clone)]
pub(crate) enum Change {
    Reload(Mapping),
    Overrides(Arc<Overrides>),
    /// The same, when the player has just chosen an input and may still be holding it.
    Rebind(Arc<Overrides>),
}

/// Something that happens to one of several players.
#[derive(Clone)]
pub(crate) enum SeatChange {
    Add,
    Remove,
    Devices(Arc<[PlayerDevice]>),
    Joined(PlayerDevice),
    Lost(PadId),
    Returned(PadId),
}

impl Line {
    /// Whether it is not queued, but done between two updates.
    pub fn is_between_updates(&self) -> bool {
        matches!(self.step, Step::Change(_) | Step::Seat(_))
    }

    pub fn is_frame(&self) -> bool {
        matches!(self.step, Step::Frame(_))
    }

    pub fn reloaded_mapping(&self) -> Option<&Mapping> {
        if let Step::Change(Change::Reload(mapping)) = &self.step { Some(mapping) } else { None }
    }
}
