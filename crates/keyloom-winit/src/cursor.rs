//! Holding the cursor in the window.

use std::sync::{Arc, Weak};

use winit::error::ExternalError;
use winit::window::{CursorGrabMode, Window};

/// A grab in force. It does not keep its window open.
#[derive(Debug)]
pub(crate) struct Grab {
    window: Weak<Window>,
    mode: CursorGrabMode,
}

impl Grab {
    pub(crate) fn new(window: &Arc<Window>) -> Result<Self, ExternalError> {
        // macOS can only lock, and X11 can only confine.
        let try_mode = |mode| window.set_cursor_grab(mode).map(|()| mode);
        let mode = match try_mode(CursorGrabMode::Locked) {
            Err(ExternalError::NotSupported(_)) => try_mode(CursorGrabMode::Confined),
            result => result,
        }?;
        window.set_cursor_visible(false);
        Ok(Self { window: Arc::downgrade(window), mode })
    }

    /// X11 is the one back end that confines but cannot lock.
    pub(crate) fn doubles_motion(&self) -> bool {
        self.mode == CursorGrabMode::Confined
    }

    pub(crate) fn release(self) {
        if let Some(window) = self.window.upgrade() {
            // This fails only once the display is gone, and the grab with it.
            let _ = window.set_cursor_grab(CursorGrabMode::None);
            window.set_cursor_visible(true);
        }
    }
}
