//! The player's hands: input through the X server's XTEST extension.

use std::time::Duration;

use keyloom_platform::wall_clock;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt as _, CreateWindowAux, GrabMode, InputFocus, Window, WindowClass};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME};

/// A key by its X code, or a mouse button by its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(u8),
    Button(u8),
}

pub const DIGIT_1: Control = Control::Key(10);
pub const Q: Control = Control::Key(24);
pub const W: Control = Control::Key(25);
pub const J: Control = Control::Key(44);
pub const LEFT_CTRL: Control = Control::Key(37);
pub const LEFT_SHIFT: Control = Control::Key(50);
pub const RIGHT_SHIFT: Control = Control::Key(62);
pub const RIGHT_ALT: Control = Control::Key(108);
pub const SPACE: Control = Control::Key(65);
pub const LEFT_BUTTON: Control = Control::Button(1);
pub const WHEEL_UP: Control = Control::Button(4);

/// The server took an event at some time between these two, on the wall clock.
#[derive(Clone, Copy, Debug)]
pub struct Sent {
    pub earliest: Duration,
    pub latest: Duration,
}

pub struct Desktop {
    connection: RustConnection,
    root: Window,
    /// A window for the focus to go to.
    other_window: Window,
    held: Vec<Control>,
}

impl Desktop {
    pub fn connect() -> anyhow::Result<Self> {
        let (connection, screen) = RustConnection::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let other_window = connection.generate_id()?;
        let class = WindowClass::INPUT_OUTPUT;
        let plain = CreateWindowAux::new();
        connection
            .create_window(
                COPY_DEPTH_FROM_PARENT,
                other_window,
                root,
                1100,
                0,
                50,
                50,
                0,
                class,
                COPY_FROM_PARENT,
                &plain,
            )?
            .check()?;
        connection.map_window(other_window)?.check()?;
        Ok(Self { connection, root, other_window, held: Vec::new() })
    }

    pub fn press(&mut self, control: Control) -> anyhow::Result<Sent> {
        self.held.push(control);
        match control {
            Control::Key(code) => self.send(xproto::KEY_PRESS_EVENT, code, [0, 0]),
            Control::Button(number) => self.send(xproto::BUTTON_PRESS_EVENT, number, [0, 0]),
        }
    }

    pub fn release(&mut self, control: Control) -> anyhow::Result<Sent> {
        self.held.retain(|&held| held != control);
        match control {
            Control::Key(code) => self.send(xproto::KEY_RELEASE_EVENT, code, [0, 0]),
            Control::Button(number) => self.send(xproto::BUTTON_RELEASE_EVENT, number, [0, 0]),
        }
    }

    /// Gives the time of the press.
    pub fn click(&mut self, control: Control) -> anyhow::Result<Sent> {
        let pressed = self.press(control)?;
        self.release(control)?;
        Ok(pressed)
    }

    /// Right and down are positive.
    pub fn move_by(&self, pixels: [i16; 2]) -> anyhow::Result<Sent> {
        const RELATIVE: u8 = 1;
        self.send(xproto::MOTION_NOTIFY_EVENT, RELATIVE, pixels)
    }

    /// As a tablet or a remote desktop does.
    pub fn move_to(&self, position: [i16; 2]) -> anyhow::Result<Sent> {
        const ABSOLUTE: u8 = 0;
        self.send(xproto::MOTION_NOTIFY_EVENT, ABSOLUTE, position)
    }

    /// As a window manager does while one of its hotkeys is down.
    pub fn grab_keyboard(&self) -> anyhow::Result<()> {
        self.connection.grab_keyboard(false, self.root, CURRENT_TIME, GrabMode::ASYNC, GrabMode::ASYNC)?.reply()?;
        Ok(())
    }

    pub fn ungrab_keyboard(&self) -> anyhow::Result<()> {
        Ok(self.connection.ungrab_keyboard(CURRENT_TIME)?.check()?)
    }

    /// Puts the pointer there without any device moving.
    pub fn warp_to(&self, [x, y]: [i16; 2]) -> anyhow::Result<()> {
        Ok(self.connection.warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, x, y)?.check()?)
    }

    /// Does nothing while there is no window under the pointer.
    pub fn focus_window_under_pointer(&self) -> anyhow::Result<()> {
        match self.connection.query_pointer(self.root)?.reply()?.child {
            x11rb::NONE => Ok(()),
            window => self.focus(window),
        }
    }

    pub fn focus_other_window(&self) -> anyhow::Result<()> {
        self.focus(self.other_window)
    }

    fn focus(&self, window: Window) -> anyhow::Result<()> {
        Ok(self.connection.set_input_focus(InputFocus::NONE, window, CURRENT_TIME)?.check()?)
    }

    fn send(&self, kind: u8, detail: u8, [x, y]: [i16; 2]) -> anyhow::Result<Sent> {
        let earliest = wall_clock();
        self.connection.xtest_fake_input(kind, detail, CURRENT_TIME, x11rb::NONE, x, y, 0)?.check()?;
        Ok(Sent { earliest, latest: wall_clock() })
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for control in self.held.clone() {
            // It fails only if the server has gone, and its keys with it.
            let _ = self.release(control);
        }
    }
}
