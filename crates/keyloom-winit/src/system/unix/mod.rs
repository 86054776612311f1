//! On X11 and Wayland a second listener hears the same input as winit, with its times.

mod keysyms;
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
use winit::window::WindowId;

use self::pairing::Pairing;
use self::server_time::ServerTime;
use super::{Discovery, System, TimeSource};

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

    /// The labels of all keys, if the layout has changed since the last call.
    fn new_labels(&mut self) -> Option<Vec<Discovery>>;

    // These three are as in `System`.

    fn keeps_focus(&mut self, _: WindowId) -> bool {
        false
    }

    fn keys_down(&mut self) -> Vec<Key> {
        Vec::new()
    }

    fn keys_held_at_focus(&mut self) -> Vec<Key> {
        Vec::new()
    }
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

    fn use_listener(&mut self, step: impl FnOnce(&mut L, &mut Pairing) -> Result<(), Disconnected>) {
        if let Some(listener) = &mut self.listener
            && step(listener, &mut self.pairing).is_err()
        {
            self.listener = None;
        }
    }
}

impl<L: Listener> System for Paired<L> {
    fn time_source(&self) -> Option<TimeSource> {
        self.listener.as_ref().map(|_| L::SOURCE)
    }

    fn take(&mut self, event: DeviceEvent) {
        self.pairing.note_event(event, server_time::monotonic_now());
    }

    fn begin_frame(&mut self) {
        self.pairing.begin_frame(server_time::monotonic_now());
        self.use_listener(L::read);
    }

    fn discoveries(&mut self) -> Vec<Discovery> {
        self.listener.as_mut().and_then(L::new_labels).unwrap_or_default()
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        // A round trip to another machine would cost more than a time is worth.
        if !self.pairing.pair() && self.pairing.shares_our_clock() {
            self.use_listener(|listener, pairing| {
                listener.catch_up()?;
                listener.read(pairing)
            });
            self.pairing.pair();
        }
        self.pairing.end_frame(&mut self.clock);
        self.clock.deliver(self.pairing.server_reading(), now, sink);
    }

    fn keeps_focus(&mut self, window: WindowId) -> bool {
        self.listener.as_mut().is_some_and(|listener| listener.keeps_focus(window))
    }

    fn keys_down(&mut self) -> Vec<Key> {
        self.listener.as_mut().map(L::keys_down).unwrap_or_default()
    }

    fn keys_held_at_focus(&mut self) -> Vec<Key> {
        self.listener.as_mut().map(L::keys_held_at_focus).unwrap_or_default()
    }
}

/// XKB's key codes are evdev's, plus this.
const XKB_CODE_OFFSET: u32 = 8;

fn key_with_evdev_code(code: u32) -> Option<Key> {
    crate::key_codes::key_at(PhysicalKey::from_scancode(code))
}
