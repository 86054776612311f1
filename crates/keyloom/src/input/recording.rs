//! Recording what goes into an input, and playing it back.

use super::Input;
use crate::base::time::Nanos;
use crate::rebind::Overrides;
use crate::script::{Change, Journal, Recorder, Script};

/// # Recording
impl Input {
    /// Starts recording device events, context changes and all else that is queued, reloads and rebinds, and the
    /// length of each update. The recording opens with the present overrides, contexts and held inputs, but not with
    /// timers or toggles; for an exact replay, start it with the input.
    ///
    /// [`restore_state`](Self::restore_state) takes it back too, so it always tells how the present came about.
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
        self.observers.recorder = Some(Box::new(Recorder::new(&self.setup, &self.engine)));
    }

    /// Whether a recording is under way and still growing. One that has reached a limit [is cut](Script::is_cut): stop
    /// it, and start the next.
    pub fn is_recording(&self) -> bool {
        self.observers.recorder.as_ref().is_some_and(|recorder| !recorder.is_cut())
    }

    /// Stops recording, and gives the script up to the latest update. Write it out with `to_string`.
    pub fn stop_recording(&mut self) -> Option<Script> {
        Some(self.observers.recorder.take()?.finish())
    }

    /// Starts noting this player's part of a recording of several.
    pub(crate) fn open_journal(&mut self) {
        self.observers.journal = Some(Box::new(Journal::open(&self.setup, &self.engine)));
    }

    pub(crate) fn journal(&mut self) -> Option<&mut Journal> {
        self.observers.journal.as_deref_mut()
    }

    pub(crate) fn close_journal(&mut self) {
        self.observers.journal = None;
    }

    /// Where the latest update ended, which is before [`now`](Self::now) after a skip.
    pub(crate) fn updated_until(&self) -> Nanos {
        self.engine.now()
    }

    /// Makes a change that a script has between two updates.
    pub(crate) fn play_change(&mut self, change: &Change) {
        match change {
            Change::Reload(mapping) => self.setup.reload(mapping),
            Change::Overrides(overrides) => self.setup.set_overrides(Overrides::clone(overrides)),
            Change::Rebind(overrides) => self.setup.set_rebound_overrides(Overrides::clone(overrides)),
        }
    }
}
