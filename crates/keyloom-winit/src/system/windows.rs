//! Windows keeps an event's time in its message.
//!
//! `GetMessageTime` cannot serve: winit peeks at the next message before it reports a key, which changes the answer.
//! So a hook on this thread notes each input message's time as it leaves the queue.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::time::Duration;

use keyloom::{DeviceEvent, EventClock, EventSink};
use windows_sys::Win32::Foundation::{LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::SystemInformation::GetTickCount;
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, HHOOK, MSG, PM_REMOVE, SetWindowsHookExW, UnhookWindowsHookEx, WH_GETMESSAGE, WM_INPUT, WM_KEYDOWN,
    WM_KEYUP, WM_LBUTTONDOWN, WM_MOUSEHWHEEL, WM_SYSKEYDOWN, WM_SYSKEYUP,
};
use winit::event_loop::OwnedDisplayHandle;

use super::{System, TimeSource};

thread_local! {
    /// In milliseconds on the clock of `GetTickCount`.
    static LATEST_INPUT_TIME: Cell<Option<u32>> = const { Cell::new(None) };
}

pub(super) fn connect(_: OwnedDisplayHandle) -> Option<Box<dyn System>> {
    // SAFETY: the procedure has a hook's signature, and a hook on a thread of this process needs no module.
    let hook = unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(note_message), 0, GetCurrentThreadId()) };
    if hook == 0 {
        return None;
    }
    Some(Box::new(Windows { hook, clock: EventClock::wrapping(Duration::from_millis(1 << u32::BITS)) }))
}

unsafe extern "system" fn note_message(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 && removal & PM_REMOVE as WPARAM != 0 {
        // SAFETY: with this code, Windows passes a pointer to the message.
        let message = unsafe { &*(message as *const MSG) };
        // `WM_CHAR` is left out: winit reports a press during it, but its time is when the press was translated.
        if let WM_INPUT | WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP | WM_LBUTTONDOWN..=WM_MOUSEHWHEEL =
            message.message
        {
            LATEST_INPUT_TIME.set(Some(message.time));
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(0, code, removal, message) }
}

struct Windows {
    hook: HHOOK,
    clock: EventClock,
}

impl System for Windows {
    fn time_source(&self) -> Option<TimeSource> {
        Some(TimeSource::Windows)
    }

    // A change of focus or of the cursor's position takes the time of the input before it, as on every platform.
    fn take(&mut self, event: DeviceEvent) {
        match LATEST_INPUT_TIME.get() {
            Some(time) => self.clock.handle_at(Duration::from_millis(time.into()), event),
            None => self.clock.handle(event),
        }
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        // SAFETY: it has no requirements.
        let reading = unsafe { GetTickCount() };
        self.clock.deliver(Some(Duration::from_millis(reading.into())), now, sink);
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        // SAFETY: the hook is ours, and is removed only here.
        unsafe { UnhookWindowsHookEx(self.hook) };
    }
}
