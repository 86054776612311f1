//! Recording what goes into an input.

use super::Input;
use crate::script::{Recorder, Script};

/// # Recording
impl Input {
    /// Starts recording device events, context changes and all else that is queued, with the length of each update.
    /// The recording opens with the present contexts and held inputs, but not with timers or toggles; for an exact
    /// replay, start it with the input. It stops growing at a million lines, at 24 hours, or at a restored state.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Key, Mapping, Playback};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = "space" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    ///
    /// input.start_recording();
    /// input.handle(DeviceEvent::press(Key::Space));
    /// input.update(Duration::from_millis(16));
    /// let script = input.stop_recording().unwrap();
    ///
    /// let mut replay = Input::new(&map);
    /// Playback::new(&script, None).step(&mut replay);
    /// assert_eq!(replay.events(), input.events());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_recording(&mut self) {
        let recorder = Recorder::new(self.mapping(), self.setup.layout(), &self.engine);
        self.observers.recorder = Some(Box::new(recorder));
    }

    /// Stops recording, and gives the script up to the latest update. Write it out with `to_string`.
    pub fn stop_recording(&mut self) -> Option<Script> {
        Some(self.observers.recorder.take()?.finish(self.setup.mapping()))
    }
}
