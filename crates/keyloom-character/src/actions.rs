use keyloom::{
    Action, CallbackId, Callbacks, Context, Ended, Fired, Input, LookupError, Mapping, On, Started, Triggered,
};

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
    pub fn bind<S: ?Sized + 'static>(
        &self,
        callbacks: &mut Callbacks<S>,
        intent: impl Fn(&mut S) -> &mut CharacterIntent + Clone + Send + 'static,
    ) -> Vec<CallbackId> {
        let [steer, stop, look] = std::array::repeat(intent.clone());
        let mut ids = vec![
            callbacks.on(self.movement, Triggered, move |game, event| {
                // A repeat comes at the update's end, and acts from when its value changed.
                steer(game).move_since(if event.is_repeat() { event.value_age() } else { event.age() }, event.value());
            }),
            callbacks.on(self.movement, Ended, move |game, event| stop(game).since(event.age()).movement = [0.0; 3]),
            callbacks.on(self.look, Triggered, move |game, event| {
                let [right, up] = event.value();
                let look = &mut look(game).look;
                *look = [look[0] + right, look[1] + up];
            }),
        ];
        let mut button = |action, on: On, change: fn(&mut CharacterIntent)| {
            let intent = intent.clone();
            ids.push(callbacks.on(action, on, move |game, event| change(intent(game).since(event.age()))));
        };
        button(self.dash, Started, |intent| intent.dash = true);
        button(self.dash, Ended, |intent| intent.dash = false);
        if let Some(crouch) = self.crouch {
            button(crouch, Fired, |intent| intent.crouch = true);
            button(crouch, Ended, |intent| intent.crouch = false);
        }
        // Letting go first makes every firing a press, even those of a `pulse`, which has no end between them.
        button(self.jump, Fired, |intent| intent.jump = false);
        button(self.jump, Fired, |intent| intent.jump = true);
        button(self.jump, Ended, |intent| intent.jump = false);
        button(self.roll, Fired, |intent| intent.roll = true);
        button(self.attack, Fired, |intent| intent.attack = true);
        button(self.special, Fired, |intent| intent.special = true);
        button(self.climb, Fired, |intent| intent.climb = true);
        button(self.let_go, Fired, |intent| intent.let_go = true);
        button(self.fly, Fired, |intent| intent.fly = true);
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
