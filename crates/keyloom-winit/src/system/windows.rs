//! Windows keeps an event's time in its message, and a keyboard layout for each thread.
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
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx};
use windows_sys::Win32::UI::TextServices::HKL;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, HHOOK, MSG, PM_REMOVE, SetWindowsHookExW, UnhookWindowsHookEx, WH_GETMESSAGE, WM_INPUT, WM_INPUTLANGCHANGEREQUEST, WM_KEYDOWN,
    WM_KEYUP, WM_LBUTTONDOWN, WM_MOUSEHWHEEL, WM_SYSKEYDOWN, WM_SYSKEYUP,
};
use winit::event_loop::OwnedDisplayHandle;

use super::{Discovery, System, TimeSource, labels};

thread_local! {
    /// In milliseconds on the clock of `GetTickCount`.
    static LATEST_INPUT_TIME: Cell<Option<u32>> = const { Cell::new(None) };
    /// Under Wine every layout has the same handle, so only this shows a change.
    static IS_LAYOUT_CHANGING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn connect(_: OwnedDisplayHandle) -> Option<Box<dyn System>> {
    // SAFETY: the procedure has a hook's signature, and a hook on a thread of this process needs no module.
    let hook = unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(note_message), 0, GetCurrentThreadId()) };
    if hook == 0 {
        return None;
    }
    let clock = EventClock::wrapping(Duration::from_millis(1 << u32::BITS));
    Some(Box::new(Windows { hook, clock, reading: 0, layout: None }))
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
        } else if message.message == WM_INPUTLANGCHANGEREQUEST {
            IS_LAYOUT_CHANGING.set(true);
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(0, code, removal, message) }
}

struct Windows {
    hook: HHOOK,
    clock: EventClock,
    /// `GetTickCount` as the frame began.
    reading: u32,
    /// The one whose labels have been sent.
    layout: Option<HKL>,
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

    fn begin_frame(&mut self) {
        // SAFETY: it has no requirements.
        self.reading = unsafe { GetTickCount() };
    }

    fn discoveries(&mut self) -> Vec<Discovery> {
        // SAFETY: 0 means this thread.
        let layout = unsafe { GetKeyboardLayout(0) };
        let is_changing = IS_LAYOUT_CHANGING.take();
        if self.layout.replace(layout) == Some(layout) && !is_changing {
            return Vec::new();
        }
        labels::of_layout(|scan_code| character_at(scan_code, layout))
    }

    fn deliver(&mut self, now: Duration, sink: &mut dyn EventSink) {
        self.clock.deliver(Some(Duration::from_millis(self.reading.into())), now, sink);
    }
}

fn character_at(scan_code: u32, layout: HKL) -> Option<char> {
    /// Otherwise asking about a dead key would put its accent on the next letter that the player types.
    const KEEP_KEYBOARD_STATE: u32 = 4;
    let no_modifiers = [0; 256];
    let mut text = [0; 8];
    // SAFETY: the state has its 256 bytes, and the buffer has the length that is given.
    let length = unsafe {
        let key = MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout);
        let capacity = text.len() as i32;
        ToUnicodeEx(key, scan_code, no_modifiers.as_ptr(), text.as_mut_ptr(), capacity, KEEP_KEYBOARD_STATE, layout)
    };
    // A dead key gives -1, with its accent in the buffer.
    if length.abs() == 1 { char::from_u32(text[0].into()) } else { None }
}

impl Drop for Windows {
    fn drop(&mut self) {
        // SAFETY: the hook is ours, and is removed only here.
        unsafe { UnhookWindowsHookEx(self.hook) };
    }
}
