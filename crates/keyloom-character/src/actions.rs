use keyloom::{Action, CallbackId, Callbacks, Context, Ended, Fired, Input, LookupError, Mapping, On, Started};
use keyloom_motion::SameInstant;
use keyloom_motion::binding::{bind_held, bind_look};

use crate::intent::Controls;
use crate::{Character, CharacterIntent, Climbing};

/// A mapping file for [`CharacterActions`], with keyboard, mouse and gamepad bindings in the contexts `character` and
/// `climbing`.
pub const MAPPING: &str = include_str!("../character.toml");

/// The actions that steer a character. Replace a field to use an action of another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CharacterActions {
    /// `move`: forward, right, up.
    pub movement: Action<[f32; 3]>,
    /// `look`: degrees right and up.
    pub look: Action<[f32; 2]>,
    /// `jump`.
    pub jump: Action<bool>,
    /// `dash`: from Started to Completed.
    pub dash: Action<bool>,
    /// `crouch`, if the mapping has a bool action of that name.
    pub crouch: Option<Action<bool>>,
    /// `dodge`, as the name `roll` is the drone's.
    pub roll: Action<bool>,
    /// `attack`.
    pub attack: Action<bool>,
    /// `special`.
    pub special: Action<bool>,
    /// `climb`.
    pub climb: Action<bool>,
    /// `let_go`.
    pub let_go: Action<bool>,
    /// `fly`.
    pub fly: Action<bool>,
    /// The context `climbing`.
    pub climbing: Context,
}

impl CharacterActions {
    /// Finds the actions and the context.
    ///
    /// # Errors
    /// One is missing, or has another type.
    pub fn new(mapping: &Mapping) -> Result<Self, LookupError> {
        Ok(Self {
            movement: mapping.action("move")?,
            look: mapping.action("look")?,
            jump: mapping.action("jump")?,
            dash: mapping.action("dash")?,
            crouch: mapping.action("crouch").ok(),
            roll: mapping.action("dodge")?,
            attack: mapping.action("attack")?,
            special: mapping.action("special")?,
            climb: mapping.action("climb")?,
            let_go: mapping.action("let_go")?,
            fly: mapping.action("fly")?,
            climbing: mapping.context("climbing")?,
        })
    }

    /// Binds the actions to the intent that `intent` finds in the game's state. Returns the callbacks' ids.
    ///
    /// Each change and each turn reaches the intent with its own time inside the update.
    pub fn bind<S: ?Sized + 'static>(
        &self,
        callbacks: &mut Callbacks<S>,
        intent: impl Fn(&mut S) -> &mut CharacterIntent + Clone + Send + 'static,
    ) -> Vec<CallbackId> {
        let [steer, look] = std::array::repeat(intent.clone());
        let mut ids = [
            bind_held(callbacks, self.movement, move |game, ago, same_instant, movement| {
                steer(game).hold(ago, same_instant, |controls| controls.movement = movement);
            }),
            bind_look(callbacks, self.look, move |game, degrees, from, until| {
                let intent = look(game);
                intent.earlier.turn(&mut intent.look, degrees, from, until);
            }),
        ]
        .concat();

        let mut held = |action, on: On, change: fn(&mut Controls)| {
            let intent = intent.clone();
            ids.push(
                callbacks
                    .on(action, on, move |game, event| intent(game).hold(event.age(), SameInstant::Follows, change)),
            );
        };
        held(self.dash, Started, |controls| controls.dash = true);
        held(self.dash, Ended, |controls| controls.dash = false);
        if let Some(crouch) = self.crouch {
            held(crouch, Fired, |controls| controls.crouch = true);
            held(crouch, Ended, |controls| controls.crouch = false);
        }
        // Letting go first makes every firing a press, even those of a `pulse`, which has no end between them.
        held(self.jump, Fired, |controls| controls.jump = false);
        held(self.jump, Fired, |controls| controls.jump = true);
        held(self.jump, Ended, |controls| controls.jump = false);

        let mut request = |action, change: fn(&mut Controls)| {
            let intent = intent.clone();
            ids.push(callbacks.on(action, Fired, move |game, event| intent(game).request(event.age(), change)));
        };
        request(self.roll, |controls| controls.roll = true);
        request(self.attack, |controls| controls.attack = true);
        request(self.special, |controls| controls.special = true);
        request(self.climb, |controls| controls.climb = true);
        request(self.let_go, |controls| controls.let_go = true);
        request(self.fly, |controls| controls.fly = true);
        ids
    }

    /// Adds the `climbing` context while the character climbs, and removes it after. Call it after each update.
    pub fn sync_context(&self, character: &Character, input: &mut Input) {
        match (character.mode() == Climbing::MODE, input.has_context(self.climbing)) {
            (true, false) => input.add_context(self.climbing),
            (false, true) => input.remove_context(self.climbing),
            _ => {}
        }
    }
}
