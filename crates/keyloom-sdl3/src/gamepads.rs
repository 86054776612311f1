//! SDL for the pads alone.

use std::fmt;
use std::time::Duration;

use keyloom::{EventSink, Motors, PadId};
use sdl3::EventPump;

use crate::SdlDevices;

/// Every gamepad and joystick on the machine, for a game that does not otherwise use SDL.
///
/// It is also the [`Motors`] for a [`keyloom::Rumble`], and stops them as it is dropped.
///
/// ```no_run
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let mut input = keyloom::Input::new(&keyloom::Mapping::from_toml("")?);
/// let mut gamepads = keyloom_sdl3::Gamepads::new()?;
/// let start = std::time::Instant::now();
///
/// // Every frame:
/// let now = start.elapsed();
/// gamepads.poll_at(now, &mut input);
/// input.update(now - input.now());
/// # Ok(())
/// # }
/// ```
pub struct Gamepads {
    devices: SdlDevices,
    events: EventPump,
}

impl Gamepads {
    /// Starts SDL, with no video. Call it on the main thread.
    ///
    /// # Errors
    ///
    /// If SDL cannot start, or if the game already reads SDL's events, in which case it needs [`SdlDevices`].
    pub fn new() -> Result<Self, sdl3::Error> {
        // SDL would turn Ctrl+C into an event that the game never sees.
        sdl3::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let sdl = sdl3::init()?;
        Ok(Self { events: sdl.event_pump()?, devices: SdlDevices::new(&sdl)? })
    }

    /// Passes on all that the pads did since the last call. See [`SdlDevices::poll_at`].
    pub fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) {
        let reading = self.devices.read_clock();
        for event in self.events.poll_iter() {
            self.devices.event(&event);
        }
        self.devices.deliver(reading, now, sink);
    }

    /// The product name of a connected pad.
    pub fn name(&self, pad: PadId) -> Option<String> {
        self.devices.name(pad)
    }
}

impl Motors for Gamepads {
    fn set_motors(&mut self, pad: PadId, strength: [f32; 2], length: Duration) {
        self.devices.set_motors(pad, strength, length);
    }
}

impl fmt::Debug for Gamepads {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Gamepads").finish_non_exhaustive()
    }
}
