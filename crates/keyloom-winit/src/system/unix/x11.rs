//! Listens to XInput 2's raw events, on a connection of its own.

use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyError};
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{
    ConnectionExt as _, Device, EventMask, KeyEventFlags, PointerEventFlags, RawButtonPressEvent, RawKeyPressEvent,
    XIEventMask,
};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::pairing::{Kind, Pairing};
use super::server_time::ServerTime;
use super::{Disconnected, Listener, key_with_evdev_code};
use crate::TimeSource;

/// X11's key codes are evdev's, plus this.
const KEY_CODE_OFFSET: u32 = 8;
/// In a raw motion's mask of axes.
const POINTER_AXES: u32 = 0b0011;
const WHEEL_AXES: u32 = 0b1100;

pub(super) struct X11 {
    connection: RustConnection,
}

impl X11 {
    /// Connects to the server that `DISPLAY` names, as winit does.
    pub(super) fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        // Before 2.1 raw events stop during another client's grab, and winit's grab of the cursor is one.
        let version = connection.xinput_xi_query_version(2, 2).ok()?.reply().ok()?;
        if (version.major_version, version.minor_version) < (2, 1) {
            return None;
        }
        let events = XIEventMask::RAW_KEY_PRESS
            | XIEventMask::RAW_KEY_RELEASE
            | XIEventMask::RAW_BUTTON_PRESS
            | XIEventMask::RAW_BUTTON_RELEASE
            | XIEventMask::RAW_MOTION;
        let mask = EventMask { deviceid: Device::ALL_MASTER.into(), mask: vec![events] };
        let root = connection.setup().roots.get(screen)?.root;
        connection.xinput_xi_select_events(root, &[mask]).ok()?.check().ok()?;
        Some(Self { connection })
    }
}

impl Listener for X11 {
    const SOURCE: TimeSource = TimeSource::X11;

    fn read(&mut self, pairing: &mut Pairing) -> Result<(), Disconnected> {
        while let Some(event) = self.connection.poll_for_event()? {
            match event {
                Event::XinputRawKeyPress(key) => note_key(&key, true, pairing),
                Event::XinputRawKeyRelease(key) => note_key(&key, false, pairing),
                Event::XinputRawButtonPress(button) => note_button(&button, true, pairing),
                Event::XinputRawButtonRelease(button) => note_button(&button, false, pairing),
                Event::XinputRawMotion(motion) => note_motion(&motion, pairing),
                _ => {}
            }
        }
        Ok(())
    }

    // The server writes to its clients one after the other, and the game can run in between.
    fn catch_up(&mut self) -> Result<(), Disconnected> {
        self.connection.get_input_focus()?.reply()?;
        Ok(())
    }
}

fn note_key(event: &RawKeyPressEvent, is_press: bool, pairing: &mut Pairing) {
    let key = event.detail.checked_sub(KEY_CODE_OFFSET).and_then(key_with_evdev_code);
    if let Some(key) = key.filter(|_| !event.flags.contains(KeyEventFlags::KEY_REPEAT)) {
        pairing.note_report(Kind::Key { key, is_press }, ServerTime(event.time));
    }
}

fn note_button(event: &RawButtonPressEvent, is_press: bool, pairing: &mut Pairing) {
    let kind = match event.detail {
        // winit ignores the buttons that the server makes up from a smooth wheel or a touch.
        _ if event.flags.contains(PointerEventFlags::POINTER_EMULATED) => return,
        1..=3 | 8 | 9 => Kind::MouseButton { is_press },
        4..=7 if is_press => Kind::Scroll,
        _ => return,
    };
    pairing.note_report(kind, ServerTime(event.time));
}

fn note_motion(event: &RawButtonPressEvent, pairing: &mut Pairing) {
    let axes = event.valuator_mask.first().copied().unwrap_or(0);
    let mut pointer_values = event.axisvalues_raw.iter().take((axes & POINTER_AXES).count_ones() as usize);
    if pointer_values.any(|value| value.integral != 0 || value.frac != 0) {
        pairing.note_report(Kind::Motion, ServerTime(event.time));
    }
    // winit makes an event of each wheel axis.
    for _ in 0..(axes & WHEEL_AXES).count_ones() {
        pairing.note_report(Kind::Scroll, ServerTime(event.time));
    }
}

impl From<ConnectionError> for Disconnected {
    fn from(_: ConnectionError) -> Self {
        Self
    }
}

impl From<ReplyError> for Disconnected {
    fn from(_: ReplyError) -> Self {
        Self
    }
}
