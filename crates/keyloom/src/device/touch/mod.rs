//! The touch screen: a mapping's areas, and the fingers on them.

mod area;
mod fingers;

pub(crate) use area::AreaId;
pub use area::{TouchArea, TouchKind};
pub(crate) use fingers::{AreaSet, Finger, Fingers};

use super::DeviceEvent;
use crate::base::clone::clone_by_field;

/// One finger on a touch screen, from when it lands until it lifts. The number may then be used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FingerId(pub u64);

#[derive(Default)]
pub(crate) struct Screen {
    /// In pixels. It is zero until an event gives it.
    size: [f32; 2],
    /// Made at the first touch, so that a player with no touch screen has no room for it.
    fingers: Option<Box<Fingers>>,
}

clone_by_field!(Screen { size, fingers });

impl Screen {
    pub fn resize(&mut self, size: [f32; 2]) {
        self.size = size;
    }

    pub fn size(&self) -> Option<[f32; 2]> {
        (self.size != [0.0; 2]).then_some(self.size)
    }

    pub fn fingers(&self) -> &Fingers {
        self.fingers.as_deref().unwrap_or(&Fingers::NONE)
    }

    pub fn fingers_mut(&mut self) -> &mut Fingers {
        self.fingers.get_or_insert_with(|| Box::new(Fingers::NONE))
    }

    /// The events that would put a fresh screen in this state.
    pub(super) fn to_events(&self) -> impl Iterator<Item = DeviceEvent> {
        let path = |finger: &Finger| {
            let id = finger.id;
            finger.origin.into_iter().chain([finger.at]).map(move |at| DeviceEvent::Touch(id, at))
        };
        self.size().map(DeviceEvent::WindowSize).into_iter().chain(self.fingers().iter().flat_map(path))
    }
}
