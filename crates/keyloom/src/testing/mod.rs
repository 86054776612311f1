//! Plays scripts through an input, and writes down what happens.

mod harness;
mod playback;
mod stream;
mod trace;

pub use harness::Harness;
pub use playback::{Frame, FrameRate, Playback};
pub use trace::Trace;
