//! A remote desktop, a virtual machine or a tablet reports where the pointer is, and winit passes that on as motion.
//!
//! winit drops the flag that says so, so the values must tell. Only a mouse ever sends a negative one, which makes a
//! wrong guess last no longer than until the next move up or to the left.

use winit::event::WindowEvent;

use crate::platform::Platform;

/// On Windows a position is from 0 to 65,535 each way. No mouse moves this far along both axes in one report.
const LEAST_WINDOWS_POSITION: f64 = 2048.0;
/// Makes crossing the screen as much motion as it would be in pixels on a common one.
const WINDOWS_SCALE: [f64; 2] = [1920.0 / 65536.0, 1080.0 / 65536.0];
/// Near the top left corner, a mouse's motion can equal its position by chance.
const LEAST_X11_POSITION: f64 = 64.0;

#[derive(Debug)]
pub(crate) struct AbsoluteMotion {
    platform: Platform,
    is_absolute: bool,
    /// The latest raw values, until the pointer's own events have been held against them.
    raw: Option<[f64; 2]>,
    /// Where the device was last, as X11's `AxisMotion` says.
    axes: [Option<f64>; 2],
    /// Where the cursor was last.
    cursor: Option<[f64; 2]>,
}

impl AbsoluteMotion {
    pub(crate) fn new(platform: Platform) -> Self {
        Self { platform, is_absolute: false, raw: None, axes: [None; 2], cursor: None }
    }

    /// The motion that a raw event stands for, if it is known yet.
    pub(crate) fn raw_motion(&mut self, raw: [f64; 2]) -> Option<[f64; 2]> {
        let previous = self.raw.replace(raw);
        self.is_absolute &= raw.iter().all(|&value| value >= 0.0);
        match self.platform {
            Platform::Windows if self.is_absolute => {
                let step = difference(raw, previous?)?;
                Some([0, 1].map(|axis| step[axis] * WINDOWS_SCALE[axis]))
            }
            Platform::Windows if raw.iter().all(|&value| value >= LEAST_WINDOWS_POSITION) => {
                self.is_absolute = true;
                None
            }
            // X11's positions are in each device's own units, so the cursor's next event gives the motion.
            _ if self.is_absolute => None,
            _ => Some(raw),
        }
    }

    /// The motion that a window event shows.
    pub(crate) fn window_event(&mut self, event: &WindowEvent) -> Option<[f64; 2]> {
        match *event {
            WindowEvent::CursorLeft { .. } | WindowEvent::Focused(false) => {
                self.raw = None;
                self.cursor = None;
                None
            }
            WindowEvent::CursorMoved { position, .. } if self.platform == Platform::Unix => {
                let previous = self.cursor.replace(position.into());
                // With no raw event before it, the game has moved the cursor.
                self.raw.take_if(|_| self.is_absolute)?;
                difference(position.into(), previous?)
            }
            WindowEvent::AxisMotion { axis: axis @ 0..=1, value, .. } if !self.is_absolute => {
                self.check_axis(axis as usize, value)
            }
            _ => None,
        }
    }

    /// On X11 a device is absolute if it arrives where its raw values said. Those have been passed on as motion by
    /// then, so this gives the motion that takes them back.
    fn check_axis(&mut self, axis: usize, position: f64) -> Option<[f64; 2]> {
        let previous = self.axes[axis].replace(position);
        let raw = self.raw?;
        // A device may report only the axis that has changed.
        if raw[axis] == 0.0 {
            return None;
        }
        let is_clear_of_corner = position > LEAST_X11_POSITION && previous.is_none_or(|it| it > LEAST_X11_POSITION);
        if !is_clear_of_corner || (position - raw[axis]).abs() > 1.0 {
            self.raw = None;
            return None;
        }
        if axis == 0 && raw[1] != 0.0 {
            return None;
        }
        self.is_absolute = true;
        self.raw = None;
        Some(raw.map(|value| -value))
    }
}

fn difference(to: [f64; 2], from: [f64; 2]) -> Option<[f64; 2]> {
    (to != from).then(|| [to[0] - from[0], to[1] - from[1]])
}
