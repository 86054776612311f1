//! The player at this machine: device events go in at any time, and one packet comes out for each frame of ggrs.

use std::time::Duration;

use keyloom::{AnyAction, DeviceEvent, Input, Mapping};

use crate::game::{FRAME, Packet};

/// What a player does, and at which millisecond. It stands in for a window's events.
pub type Moves = Vec<(u64, DeviceEvent)>;

pub struct Pilot {
    input: Input,
    actions: [AnyAction; 3],
    /// By frame.
    pub packets: Vec<Packet>,
}

impl Pilot {
    pub fn new(map: &Mapping, actions: [AnyAction; 3], moves: &Moves) -> Self {
        let mut input = Input::new(map);
        for &(time, event) in moves {
            input.handle_at(Duration::from_millis(time), event);
        }
        Self { input, actions, packets: Vec::new() }
    }

    /// Call it once a tick, with the session's current frame.
    ///
    /// While ggrs waits for a peer it stays at one frame, with no error. It keeps the first packet that it was given
    /// for that frame and drops the later ones. So the input is updated only for a new frame: until then its events
    /// stay in the queue, and the next packet has them all.
    pub fn packet(&mut self, frame: ggrs::Frame) -> Packet {
        if frame as usize == self.packets.len() {
            self.input.update(FRAME);
            self.packets.push(self.actions.map(|action| self.input.pack(action)));
        } else {
            self.input.skip(FRAME);
        }
        self.packets[frame as usize]
    }
}
