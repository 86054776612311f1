use std::time::Duration;

use keyloom::{Action, CallbackEvent, CallbackId, Callbacks, Ended, LookupError, Mapping, Triggered};

use crate::DroneIntent;

/// A mapping file for [`DroneActions`], with keyboard, mouse and gamepad bindings in the context `drone`.
pub const MAPPING: &str = include_str!("../drone.toml");

/// The actions that fly a drone. Replace a field to use an action of another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DroneActions {
    /// `move`: forward, right, up.
    pub movement: Action<[f32; 3]>,
    /// `look`: degrees right and up.
    pub look: Action<[f32; 2]>,
    /// `roll`: positive is right side down.
    pub roll: Action<f32>,
}

impl DroneActions {
    /// Finds `move`, `look` and `roll`.
    ///
    /// # Errors
    /// One is missing, or has another type.
    pub fn new(mapping: &Mapping) -> Result<Self, LookupError> {
        Ok(Self { movement: mapping.action("move")?, look: mapping.action("look")?, roll: mapping.action("roll")? })
    }

    /// Binds the actions to the intent that `intent` finds in the game's state. Returns the callbacks' ids.
    pub fn bind<S: ?Sized + 'static>(
        &self,
        callbacks: &mut Callbacks<S>,
        intent: impl Fn(&mut S) -> &mut DroneIntent + Clone + Send + 'static,
    ) -> Vec<CallbackId> {
        let [steer, coast, look, roll, level] = std::array::repeat(intent);
        vec![
            callbacks.on(self.movement, Triggered, move |game, event| {
                steer(game).change_since(age(event), |controls| controls.movement = event.value());
            }),
            callbacks.on(self.movement, Ended, move |game, event| coast(game).since(event.age()).movement = [0.0; 3]),
            callbacks.on(self.roll, Triggered, move |game, event| {
                roll(game).change_since(age(event), |controls| controls.roll = event.value());
            }),
            callbacks.on(self.roll, Ended, move |game, event| level(game).since(event.age()).roll = 0.0),
            callbacks.on(self.look, Triggered, move |game, event| {
                let [right, up] = event.value();
                let look = &mut look(game).look;
                *look = [look[0] + right, look[1] + up];
            }),
        ]
    }
}

/// An edge acts at its own time. A repeat comes at the update's end, and acts from when its value changed.
fn age<T: keyloom::ActionValue>(event: &CallbackEvent<'_, T>) -> Duration {
    if event.is_repeat() { event.value_age() } else { event.age() }
}
