//! winit's events, together with what the system knows about them and winit leaves out.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use keyloom::EventSink;
use winit::error::ExternalError;
use winit::event::{DeviceEvent, WindowEvent};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::{Window, WindowId};

use crate::WinitAdapter;
use crate::system::{self, System, TimeSource};

/// The keyboard and mouse of one winit window, with the true time of each event.
///
/// Pass it every event, also those that a UI says it has consumed: a withheld release leaves a key stuck. The events
/// wait here until [`poll_at`](Self::poll_at). The [crate's page](crate) has an example.
pub struct WindowDevices {
    adapter: WinitAdapter,
    system: Box<dyn System>,
}

impl WindowDevices {
    /// Starts listening. Call it on the event loop's thread, with `event_loop.owned_display_handle()`.
    ///
    /// It cannot fail: where the system gives no times, the events come without them.
    pub fn new(display: OwnedDisplayHandle) -> Self {
        Self { adapter: WinitAdapter::new(), system: system::connect(display) }
    }

    /// See [`WinitAdapter::with_pixels_per_notch`].
    #[must_use]
    pub fn with_pixels_per_notch(self, pixels: f32) -> Self {
        Self { adapter: self.adapter.with_pixels_per_notch(pixels), ..self }
    }

    /// Takes keys, mouse buttons, the wheel, the cursor's position and focus from an event of the game's window.
    pub fn window_event(&mut self, window: WindowId, event: &WindowEvent) {
        let _ = window;
        self.adapter.window_event(event, &mut |event| self.system.take(event));
    }

    /// Takes raw mouse motion from a device event.
    pub fn device_event(&mut self, event: &DeviceEvent) {
        self.adapter.device_event(event, &mut |event| self.system.take(event));
    }

    /// Passes on all that has happened since the last call, each event at its time. Call it as each frame begins.
    ///
    /// `now` is the present on the sink's clock: the time up to which the game is about to update. No event gets a
    /// later time, so none waits for another frame.
    pub fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) {
        self.system.deliver(now, sink);
    }

    /// Where the times come from. With `None`, each event counts from the start of its frame.
    pub fn time_source(&self) -> Option<TimeSource> {
        self.system.time_source()
    }

    /// See [`WinitAdapter::has_focus`].
    pub fn has_focus(&self) -> bool {
        self.adapter.has_focus()
    }

    /// Hides the cursor and keeps it in the window, for mouse look. See [`WinitAdapter::grab_cursor`].
    ///
    /// # Errors
    ///
    /// If the platform refuses. The cursor then stays free and visible.
    pub fn grab_cursor(&mut self, window: &Arc<Window>) -> Result<(), ExternalError> {
        self.adapter.grab_cursor(window)
    }

    /// Frees and shows the cursor, if [`grab_cursor`](Self::grab_cursor) holds it.
    pub fn release_cursor(&mut self) {
        self.adapter.release_cursor();
    }

    /// Whether [`grab_cursor`](Self::grab_cursor) holds the cursor.
    pub fn is_cursor_grabbed(&self) -> bool {
        self.adapter.is_cursor_grabbed()
    }

    /// See [`WinitAdapter::set_confined_on_x11`].
    pub fn set_confined_on_x11(&mut self, confined: bool) {
        self.adapter.set_confined_on_x11(confined);
    }
}

impl fmt::Debug for WindowDevices {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("WindowDevices")
            .field("adapter", &self.adapter)
            .field("time_source", &self.time_source())
            .finish()
    }
}
