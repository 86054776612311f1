//! Asking the player which input they want.

use super::Input;
use crate::engine::Command;
use crate::rebind::{Capture, Captured, Capturing};

/// # Capturing an input
impl Input {
    /// Starts listening for the input that a player wants, in place of any capture under way. Meanwhile all actions
    /// are as if covered, and what is held when it ends must be pressed again, so the captured press fires nothing.
    /// What is held or queued already, such as the key that opened it, is not captured.
    ///
    /// ```
    /// # use keyloom::{Capture, Captured, DeviceEvent, Input, Key, Mapping, OnConflict};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = "space" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let slot = input.slots().remove(0);
    ///
    /// input.begin_capture(Capture::for_slot(&slot));
    /// input.handle(DeviceEvent::press(Key::J));
    /// input.update(Duration::from_millis(16));
    /// if let Some(Captured::Input(chosen)) = input.take_capture() {
    ///     input.rebind(&slot, chosen, OnConflict::Swap)?;
    /// }
    /// assert_eq!(input.slots()[0].input(), Some(&Key::J.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begin_capture(&mut self, options: Capture) {
        self.submit(Command::Mute(true));
        self.observers.begin_capture(Capturing::new(options, &self.engine));
    }

    /// Ends the capture under way, if any, as [`Captured::Canceled`].
    pub fn cancel_capture(&mut self) {
        if self.observers.end_capture(Captured::Canceled) {
            self.submit(Command::Mute(false));
        }
    }

    /// Whether a capture is under way.
    pub fn is_capturing(&self) -> bool {
        self.observers.capture.is_some()
    }

    /// The result of a capture, once, after the update in which it ended.
    pub fn take_capture(&mut self) -> Option<Captured> {
        self.observers.take_captured()
    }
}
