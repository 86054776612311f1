//! The busy load: random input that never repeats, and is the same in every run.

use std::time::Duration;

use fastrand::Rng;
use keyloom::{DeviceEvent, Key};

/// The length of a frame.
pub const FRAME: Duration = Duration::from_millis(10);

const SEED: u64 = 1;
/// The furthest that the mouse goes along each axis in a frame.
const FURTHEST_MOTION: i8 = 8;

/// A frame's events in order, each with its time from the start of the frame.
pub type Frame = Vec<(Duration, DeviceEvent)>;

/// Endless frames of two releases, two presses and a mouse motion, in a random order and at random times.
pub struct BusyFrames {
    rng: Rng,
    up: Vec<Key>,
    held: Vec<Key>,
    cursor: Option<[f32; 2]>,
}

impl BusyFrames {
    /// Keeps `held_count` of `keys` down. The first few releases find their keys up.
    pub fn new(keys: &[Key], held_count: usize) -> Self {
        let (held, up) = keys.split_at(held_count);
        Self { rng: Rng::with_seed(SEED), up: up.to_vec(), held: held.to_vec(), cursor: None }
    }

    /// Adds a sixth event to each frame: the position that the motion takes the cursor to.
    pub fn with_cursor(self) -> Self {
        Self { cursor: Some([0.0; 2]), ..self }
    }

    /// No key changes twice in a frame. A library that polls would not see it, and so would have less to do.
    fn key_events(&mut self) -> Vec<DeviceEvent> {
        self.rng.shuffle(&mut self.held);
        self.rng.shuffle(&mut self.up);
        let mut events = Vec::new();
        for (held, up) in self.held.iter_mut().zip(&mut self.up).take(2) {
            events.push(DeviceEvent::release(*held));
            events.push(DeviceEvent::press(*up));
            std::mem::swap(held, up);
        }
        events
    }

    fn motion(&mut self) -> [f32; 2] {
        loop {
            let motion = [(); 2].map(|()| f32::from(self.rng.i8(-FURTHEST_MOTION..=FURTHEST_MOTION)));
            if motion != [0.0; 2] {
                return motion;
            }
        }
    }

    fn time(&mut self) -> Duration {
        Duration::from_micros(self.rng.u64(..FRAME.as_micros() as u64))
    }
}

impl Iterator for BusyFrames {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let mut events = self.key_events();
        let [right, up] = self.motion();
        events.push(DeviceEvent::MouseMotion([right, up]));
        if let Some([x, y]) = &mut self.cursor {
            *x += right;
            *y -= up;
            events.push(DeviceEvent::MousePosition([*x, *y]));
        }
        let mut frame: Frame = events.into_iter().map(|event| (self.time(), event)).collect();
        frame.sort_by_key(|&(time, _)| time);
        Some(frame)
    }
}
