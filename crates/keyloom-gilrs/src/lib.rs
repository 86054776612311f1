//! Feeds gamepads, joysticks and radios to Keyloom, through gilrs.
//!
//! ```no_run
//! # fn main() -> Result<(), keyloom_gilrs::Error> {
//! # let mut input = |_: keyloom::DeviceEvent| {};
//! let mut gamepads = keyloom_gilrs::Gamepads::new()?;
//!
//! // Every frame, before the input's update:
//! gamepads.poll(&mut input);
//! # Ok(())
//! # }
//! ```
//!
//! A game that needs gilrs itself, as for rumble, keeps its own `Gilrs` and uses a [`GilrsAdapter`].

mod adapter;
mod controls;
mod gamepads;
mod identity;
mod pad;

pub use adapter::GilrsAdapter;
pub use gamepads::{Error, Gamepads};
/// The version of gilrs that [`GilrsAdapter`] takes.
pub use gilrs;
