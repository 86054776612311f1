use keyloom::{Action, CallbackId, Callbacks, LookupError, Mapping};
use keyloom_motion::binding::{bind_held, bind_look};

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
    ///
    /// Each change and each turn reaches the intent with its own time inside the update.
    pub fn bind<S: ?Sized + 'static>(
        &self,
        callbacks: &mut Callbacks<S>,
        intent: impl Fn(&mut S) -> &mut DroneIntent + Clone + Send + 'static,
    ) -> Vec<CallbackId> {
        let [steer, roll, look] = std::array::repeat(intent);
        [
            bind_held(callbacks, self.movement, move |game, ago, same_instant, movement| {
                steer(game).hold(ago, same_instant, |controls| controls.movement = movement);
            }),
            bind_held(callbacks, self.roll, move |game, ago, same_instant, value| {
                roll(game).hold(ago, same_instant, |controls| controls.roll = value);
            }),
            bind_look(callbacks, self.look, move |game, degrees, from, until| {
                let intent = look(game);
                intent.earlier.turn(&mut intent.look, degrees, from, until);
            }),
        ]
        .concat()
    }
}
