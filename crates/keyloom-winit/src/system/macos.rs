//! On macOS winit reports an event while AppKit is sending it, so the application's current event has its time.
#![allow(unsafe_code)]

use std::time::Duration;

use keyloom::{DeviceEvent, EventClock, EventSink};
use objc2_app_kit::NSApplication;
use objc2_foundation::{MainThreadMarker, NSProcessInfo};
use winit::event_loop::OwnedDisplayHandle;

use super::{System, TimeSource};

pub(super) fn connect(_: OwnedDisplayHandle) -> Option<Box<dyn System>> {
    Some(Box::new(MacOs { main_thread: MainThreadMarker::new()?, clock: EventClock::new() }))
}

struct MacOs {
    main_thread: MainThreadMarker,
    clock: EventClock,
}

impl MacOs {
    fn time_of_current_event(&self) -> Option<Duration> {
        let event = NSApplication::sharedApplication(self.main_thread).currentEvent()?;
        // SAFETY: every kind of event has a timestamp.
        let seconds = unsafe { event.timestamp() };
        // Events that a program posts, as winit does to wake its loop, have a time of zero.
        Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero())
    }
}

impl System for MacOs {
    fn time_source(&self) -> Option<TimeSource> {
        Some(TimeSource::MacOs)
    }

    fn take(&mut self, event: DeviceEvent) {
        match self.time_of_current_event() {
            Some(time) => self.clock.handle_at(time, event),
            None => self.clock.handle(event),
        }
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        // SAFETY: it has no requirements.
        let seconds = unsafe { NSProcessInfo::processInfo().systemUptime() };
        self.clock.deliver(Duration::try_from_secs_f64(seconds).ok(), now, sink);
    }
}
