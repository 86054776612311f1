//! On macOS winit reports an event while AppKit is sending it, so the application's current event has its time.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;
use std::time::Duration;

use block2::RcBlock;
use keyloom::{DeviceEvent, EventClock, EventSink};
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSApplication, NSEvent, NSEventMask, NSEventModifierFlags};
use objc2_foundation::{MainThreadMarker, NSProcessInfo};
use winit::event_loop::OwnedDisplayHandle;

use super::{Discovery, System, TimeSource, mac_flags};

pub(super) fn connect(_: OwnedDisplayHandle) -> Option<Box<dyn System>> {
    let main_thread = MainThreadMarker::new()?;
    let dropped_keys = Rc::default();
    let monitor = monitor_flags(Rc::clone(&dropped_keys));
    Some(Box::new(MacOs { main_thread, clock: EventClock::new(), reading: None, monitor, dropped_keys }))
}

/// Caps Lock and Fn come as changes of flags, which winit passes on only for the four usual modifiers.
fn monitor_flags(dropped_keys: Rc<RefCell<Vec<Discovery>>>) -> Option<Retained<AnyObject>> {
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event of the kind that was asked for, which has a key code and flags.
        let (key_code, flags) = unsafe { (event.as_ref().keyCode(), event.as_ref().modifierFlags()) };
        let is_fn_down = flags.contains(NSEventModifierFlags::NSEventModifierFlagFunction);
        dropped_keys.borrow_mut().extend(mac_flags::dropped_keys(key_code, is_fn_down).into_iter().map(Discovery::Key));
        event.as_ptr()
    });
    // SAFETY: the handler gives back the event that it got, and AppKit calls it on this thread.
    unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::FlagsChanged, &handler) }
}

struct MacOs {
    main_thread: MainThreadMarker,
    clock: EventClock,
    /// The uptime as the frame began.
    reading: Option<Duration>,
    monitor: Option<Retained<AnyObject>>,
    dropped_keys: Rc<RefCell<Vec<Discovery>>>,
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

    fn begin_frame(&mut self) {
        // SAFETY: it has no requirements.
        let seconds = unsafe { NSProcessInfo::processInfo().systemUptime() };
        self.reading = Duration::try_from_secs_f64(seconds).ok();
    }

    fn discoveries(&mut self) -> Vec<Discovery> {
        self.dropped_keys.take()
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        self.clock.deliver(self.reading, now, sink);
    }
}

impl Drop for MacOs {
    fn drop(&mut self) {
        if let Some(monitor) = self.monitor.take() {
            // SAFETY: it is a monitor, and is removed only here.
            unsafe { NSEvent::removeMonitor(&monitor) };
        }
    }
}
