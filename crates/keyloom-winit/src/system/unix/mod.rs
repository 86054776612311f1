//! On X11 and Wayland a second listener hears the same input as winit, with its times.

mod pairing;
mod server_time;
#[cfg(feature = "wayland")]
mod wayland;
#[cfg(feature = "x11")]
mod x11;

use std::time::Duration;

use keyloom::{DeviceEvent, EventClock, EventSink, Key};
use winit::event_loop::OwnedDisplayHandle;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use self::pairing::Pairing;
use self::server_time::ServerTime;
use super::{System, TimeSource};

pub(super) fn connect(display: OwnedDisplayHandle) -> Option<Box<dyn System>> {
    match display.display_handle().ok()?.as_raw() {
        #[cfg(feature = "x11")]
        RawDisplayHandle::Xlib(_) => Some(Box::new(Paired::new(x11::X11::connect()?))),
        #[cfg(feature = "wayland")]
        RawDisplayHandle::Wayland(_) => Some(Box::new(Paired::new(wayland::Wayland::connect(display)?))),
        _ => None,
    }
}

/// The connection to the server has failed.
struct Disconnected;

trait Listener {
    const SOURCE: TimeSource;

    /// Notes the input that has come, without waiting.
    fn read(&mut self, pairing: &mut Pairing) -> Result<(), Disconnected>;

    /// Waits until this listener has been sent all that winit has.
    fn catch_up(&mut self) -> Result<(), Disconnected>;
}

struct Paired<L> {
    /// `None` once its connection has failed.
    listener: Option<L>,
    pairing: Pairing,
    clock: EventClock,
}

impl<L: Listener> Paired<L> {
    fn new(listener: L) -> Self {
        let pairing = Pairing::new(server_time::monotonic_now());
        Self { listener: Some(listener), pairing, clock: EventClock::wrapping(ServerTime::PERIOD) }
    }

    fn listen(&mut self) -> Result<(), Disconnected> {
        let Some(listener) = &mut self.listener else { return Ok(()) };
        listener.read(&mut self.pairing)?;
        // A round trip to another machine would cost more than a time is worth.
        if !self.pairing.pair() && self.pairing.shares_our_clock() {
            listener.catch_up()?;
            listener.read(&mut self.pairing)?;
            self.pairing.pair();
        }
        Ok(())
    }
}

impl<L: Listener> System for Paired<L> {
    fn time_source(&self) -> Option<TimeSource> {
        self.listener.as_ref().map(|_| L::SOURCE)
    }

    fn take(&mut self, event: DeviceEvent) {
        self.pairing.note_event(event, server_time::monotonic_now());
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        let reading = server_time::monotonic_now();
        self.pairing.begin_frame(reading);
        if self.listen().is_err() {
            self.listener = None;
        }
        self.pairing.end_frame(&mut self.clock);
        self.clock.deliver(self.pairing.shares_our_clock().then_some(reading), now, sink);
    }
}

fn key_with_evdev_code(code: u32) -> Option<Key> {
    crate::key_codes::key_at(PhysicalKey::from_scancode(code))
}
