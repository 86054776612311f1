use std::mem::take;
use std::time::Duration;

use keyloom_motion::{Controls as _, SameInstant, Timeline};

/// What the player or AI wants. Set the fields, and hand it to [`Character::update`](crate::Character::update).
///
/// `movement`, `dash`, `jump` and `crouch` are held until changed. The rest are requests, which the next update uses up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CharacterIntent {
    /// Forward, right and up from the control rotation. The character limits its length to 1; on the ground, in a
    /// fall and on a wall it first drops the up.
    pub movement: [f32; 3],
    /// Degrees to turn the control rotation right and up. Add to it.
    pub look: [f32; 2],
    /// Dashes from the moment that it becomes true.
    pub dash: bool,
    /// Jumps at the moment that it becomes true. While true, it also means up when flying or swimming.
    pub jump: bool,
    /// Crouches while it is true, if the [settings](crate::CrouchSettings) allow that.
    pub crouch: bool,
    /// Roll in the last move direction.
    pub roll: bool,
    /// Attack.
    pub attack: bool,
    /// Use the special.
    pub special: bool,
    /// Start climbing, or let go if it is climbing.
    pub climb: bool,
    /// Let go if it is climbing.
    pub let_go: bool,
    /// Start flying, or stop if it is flying.
    pub fly: bool,
    pub(crate) earlier: Timeline<Controls>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Controls {
    pub movement: [f32; 3],
    pub dash: bool,
    pub jump: bool,
    pub crouch: bool,
    pub roll: bool,
    pub attack: bool,
    pub special: bool,
    pub climb: bool,
    pub let_go: bool,
    pub fly: bool,
}

impl keyloom_motion::Controls for Controls {
    fn take(&mut self) -> Self {
        let Self { movement, dash, jump, crouch, .. } = *self;
        std::mem::replace(self, Self { movement, dash, jump, crouch, ..Self::default() })
    }
}

impl CharacterIntent {
    /// Makes the next change take effect `ago` before the end of the coming update, after the changes so far, instead
    /// of at its start. This is how a tap shorter than a frame is told.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # let mut intent = keyloom_character::CharacterIntent::default();
    /// intent.since(Duration::from_millis(12)).jump = true;
    /// intent.since(Duration::from_millis(4)).jump = false;
    /// ```
    pub fn since(&mut self, ago: Duration) -> &mut Self {
        let controls = self.take_controls();
        self.earlier.held_until(controls, ago);
        self
    }

    /// Takes the part of the coming update that ends `ago` before its end, as an intent of its own. What came later
    /// stays here. It is for a game that [steps its bodies together](keyloom_motion::Stepper::until_step).
    #[must_use]
    pub fn take_until(&mut self, ago: Duration) -> Self {
        let (earlier, look) = self.earlier.take_until(ago, &mut self.look);
        let controls = self.earlier.first_mut().map(Controls::take).unwrap_or_else(|| self.take_controls());
        let mut part = Self { look, earlier, ..Self::default() };
        part.set_controls(controls);
        part
    }

    /// Like `since`, for a change that may come before others that were already told.
    pub(crate) fn hold(&mut self, ago: Duration, same_instant: SameInstant, change: impl Fn(&mut Controls)) {
        let mut latest = self.take_controls();
        self.earlier.hold(&mut latest, ago, same_instant, change);
        self.set_controls(latest);
    }

    pub(crate) fn request(&mut self, ago: Duration, change: impl FnOnce(&mut Controls)) {
        let mut latest = self.take_controls();
        self.earlier.request(&mut latest, ago, change);
        self.set_controls(latest);
    }

    fn set_controls(&mut self, controls: Controls) {
        let Controls { movement, dash, jump, crouch, roll, attack, special, climb, let_go, fly } = controls;
        let earlier = take(&mut self.earlier);
        *self =
            Self { movement, look: self.look, dash, jump, crouch, roll, attack, special, climb, let_go, fly, earlier };
    }

    pub(crate) fn take_controls(&mut self) -> Controls {
        Controls {
            movement: self.movement,
            dash: self.dash,
            jump: self.jump,
            crouch: self.crouch,
            roll: take(&mut self.roll),
            attack: take(&mut self.attack),
            special: take(&mut self.special),
            climb: take(&mut self.climb),
            let_go: take(&mut self.let_go),
            fly: take(&mut self.fly),
        }
    }
}
