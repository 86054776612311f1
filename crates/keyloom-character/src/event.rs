use keyloom_motion::Hit;

use crate::{Mode, State};

/// Something that happened to a character, from [`Character::events`](crate::Character::events).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The movement mode changed.
    ModeChanged {
        /// The old mode.
        from: Mode,
        /// The new mode.
        to: Mode,
    },
    /// The combat state changed.
    StateChanged {
        /// The old state.
        from: State,
        /// The new state.
        to: State,
    },
    /// A fall ended on a floor.
    Landed {
        /// The downward speed that it had.
        speed: f32,
        /// The floor.
        floor: Hit,
    },
    /// It ran into a solid. Each solid is reported at most once an update.
    Hit(Hit),
    /// An attack or the special struck a solid, which it does once a swing. If that is a body, the game deals the
    /// [damage](crate::Combat::damage).
    Struck {
        /// What it struck, and where.
        hit: Hit,
        /// From the settings.
        damage: f32,
    },
    /// A launch or an impulse cut root motion short, so the animation behind it should stop.
    RootMotionInterrupted,
}
