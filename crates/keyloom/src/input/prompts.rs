//! What to show the player for an action or an input.

use super::Input;
use crate::base::handle::AnyAction;
use crate::device::{Device, InputName};
use crate::rebind::{Prompt, Prompter};

/// # Button prompts
impl Input {
    /// The device that the player last used on purpose. Stick drift and a nudged mouse do not count.
    pub fn last_device(&self) -> Option<Device> {
        self.engine.world.devices.last_used.device()
    }

    /// The first of [`prompts`](Self::prompts).
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Mapping, PadButton};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = ["space", "pad.south"] }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let jump = map.action::<bool>("jump")?;
    /// assert_eq!(input.prompt(jump).unwrap().label(), "Space");
    ///
    /// input.handle(DeviceEvent::press(PadButton::North)); // the player picks up a pad
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.prompt(jump).unwrap().label(), "A");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn prompt(&self, action: impl Into<AnyAction>) -> Option<Prompt> {
        self.prompts(action).into_iter().next()
    }

    /// An action's bindings, with the player's overrides, on the device last used. The keyboard and the mouse count
    /// as one, and if that device has no binding, another's are given. They come from the highest active context that
    /// binds the action, or else from the first that does. A chord's button is part of the prompt.
    #[track_caller]
    pub fn prompts(&self, action: impl Into<AnyAction>) -> Vec<Prompt> {
        self.prompter().prompts(self.action_id(action.into()))
    }

    /// Any input as this player should see it: by their keyboard's layout and their pad's family.
    pub fn prompt_for(&self, input: &InputName) -> Prompt {
        self.prompter().prompt_for(input)
    }

    fn prompter(&self) -> Prompter<'_> {
        Prompter { setup: &self.setup, engine: &self.engine }
    }
}
