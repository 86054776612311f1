//! Every gamepad on the machine, with gilrs set up as Keyloom needs it.

use std::fmt;
use std::time::Duration;

use gilrs::{Gilrs, GilrsBuilder};
use keyloom::{EventClock, EventSink, Motors, PadId};

use crate::GilrsAdapter;
use crate::motors::{self, AllMotors};
use crate::time::{self, Times};

/// Every gamepad on the machine. It is also the [`Motors`] for a [`keyloom::Rumble`], and stops them as it is dropped.
#[derive(Debug)]
pub struct Gamepads {
    gilrs: Gilrs,
    adapter: GilrsAdapter,
    clock: EventClock,
    motors: AllMotors,
}

impl Gamepads {
    /// Starts listening. Having no gamepad is not an error.
    ///
    /// # Errors
    ///
    /// If the system's gamepad service cannot be reached. A game can carry on with keyboard and mouse.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            gilrs: open()?,
            adapter: GilrsAdapter::new(),
            clock: EventClock::new(),
            motors: AllMotors::default(),
        })
    }

    /// Passes on all that the pads did since the last call, each event at its time. The first call announces the pads
    /// already present.
    ///
    /// `now` is the present on the sink's clock: the time up to which the game is about to update. No event gets a
    /// later time, so none waits for another frame.
    ///
    /// It knows nothing of window focus, and should be called without it too: the input ignores pads meanwhile, but
    /// keeps track of them.
    pub fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) {
        let reading = time::read_clock();
        let mut clock = std::mem::take(&mut self.clock);
        self.drain(Times::Kept, &mut clock);
        clock.deliver(reading, now, sink);
        self.clock = clock;
    }

    /// The same as [`poll_at`](Self::poll_at) with no times, so that every event counts from the start of the update.
    pub fn poll(&mut self, sink: &mut impl EventSink) {
        self.drain(Times::Dropped, sink);
    }

    fn drain(&mut self, times: Times, sink: &mut impl EventSink) {
        let plugs_changed = self.adapter.drain(&mut self.gilrs, times, sink);
        // On Linux gilrs hands over one plug or unplug each time it is woken, so after two between polls it stays one
        // behind for good. Nothing tells whether another waits, and only a new instance looks again.
        if cfg!(target_os = "linux")
            && plugs_changed
            && let Ok(fresh) = open()
        {
            // The old instance alone has what happened while the new one was opening.
            self.adapter.drain(&mut self.gilrs, times, sink);
            self.gilrs = fresh;
            self.adapter.match_connected(&self.gilrs, sink);
        }
        if plugs_changed {
            self.motors.forget_unplugged(&self.gilrs);
        }
    }

    /// The product name of a connected pad.
    pub fn name(&self, pad: PadId) -> Option<String> {
        Some(self.gilrs.connected_gamepad(self.adapter.gamepad_id(pad)?)?.name().to_owned())
    }
}

impl Motors for Gamepads {
    fn set_motors(&mut self, pad: PadId, strength: [f32; 2], length: Duration) {
        if let Some(gamepad) = self.adapter.gamepad_id(pad) {
            self.motors.set(&mut self.gilrs, gamepad, strength, length);
        }
    }
}

fn open() -> Result<Gilrs, Error> {
    // The default filters add a dead zone of their own and drop small changes.
    match GilrsBuilder::new().with_default_filters(false).with_force_feedback(motors::NEEDS_GILRS_THREAD).build() {
        // A platform that gilrs does not support has no pads.
        Ok(gilrs) | Err(gilrs::Error::NotImplemented(gilrs)) => Ok(gilrs),
        Err(error) => Err(Error { cause: error.to_string() }),
    }
}

/// The system's gamepad service could not be reached.
#[derive(Clone, Debug)]
pub struct Error {
    cause: String,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "cannot listen for gamepads: {}", self.cause)
    }
}

impl std::error::Error for Error {}
