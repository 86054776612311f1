//! What each platform knows about its events and winit leaves out. All of the crate's `unsafe` is in here.

use std::time::Duration;

use keyloom::{DeviceEvent, EventClock, EventSink};
use winit::event_loop::OwnedDisplayHandle;

cfg_select! {
    windows => {
        mod windows;
        use windows::connect as connect_to_platform;
    }
    target_os = "macos" => {
        mod macos;
        use macos::connect as connect_to_platform;
    }
    all(
        any(target_os = "linux", target_os = "freebsd", target_os = "netbsd", target_os = "openbsd"),
        any(feature = "x11", feature = "wayland"),
    ) => {
        mod unix;
        use unix::connect as connect_to_platform;
    }
    _ => {
        fn connect_to_platform(_: OwnedDisplayHandle) -> Option<Box<dyn System>> {
            None
        }
    }
}

/// Where the times of a window's events come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TimeSource {
    /// The X server, in whole milliseconds.
    X11,
    /// The Wayland compositor, in whole milliseconds.
    Wayland,
    /// Windows' message queue, whose clock ticks every 10 to 16 ms.
    Windows,
    /// AppKit's events.
    MacOs,
}

pub(crate) trait System {
    fn time_source(&self) -> Option<TimeSource>;

    /// Keeps an event that winit is dispatching at this moment.
    fn take(&mut self, event: DeviceEvent);

    /// Passes on the events that it has kept. `now` is the present on the sink's clock.
    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink);
}

pub(crate) fn connect(display: OwnedDisplayHandle) -> Box<dyn System> {
    connect_to_platform(display).unwrap_or_else(|| Box::new(Untimed(EventClock::new())))
}

/// A platform that gives no times.
struct Untimed(EventClock);

impl System for Untimed {
    fn time_source(&self) -> Option<TimeSource> {
        None
    }

    fn take(&mut self, event: DeviceEvent) {
        self.0.handle(event);
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        self.0.deliver(None, now, sink);
    }
}
