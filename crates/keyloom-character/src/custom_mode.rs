use std::fmt;

use dyn_clone::DynClone;
use keyloom_motion::{Hit, Pose, World};

use crate::{Body, Mode};

/// A movement mode of the game's own, entered with [`Character::start_custom`](crate::Character::start_custom).
///
/// It must be `Clone`, so that a character can be saved for rollback.
///
/// ```
/// use keyloom_character::{Body, CustomMode, Mode, ModeInput};
/// use keyloom_motion::World;
///
/// #[derive(Clone, Debug)]
/// struct Lift { top: f32 }
///
/// impl CustomMode for Lift {
///     fn name(&self) -> &'static str { "lift" }
///
///     fn step(&mut self, body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
///         body.set_velocity([0.0, 2.0, 0.0]);
///         body.advance(input.seconds, world);
///         (body.position()[1] >= self.top).then_some(Mode::Falling)
///     }
/// }
/// ```
pub trait CustomMode: DynClone + fmt::Debug + Send + Sync {
    /// The name in [`Mode::Custom`].
    fn name(&self) -> &'static str;

    /// Moves the body for one fixed step. Returns the built-in mode to leave for, or `None` to go on.
    fn step(&mut self, body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode>;

    /// Whether the mode turns the body itself, in place of the character's [`Facing`](crate::Facing).
    fn controls_facing(&self) -> bool {
        false
    }

    /// The surface that the body holds on to, if any. If that solid moves, it carries the body.
    fn surface(&self) -> Option<Hit> {
        None
    }
}

dyn_clone::clone_trait_object!(CustomMode);

/// What a mode is asked to do in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ModeInput {
    /// The length of the step.
    pub seconds: f32,
    /// Forward, right and up, of length at most 1.
    pub movement: [f32; 3],
    /// Forward and right alone, of length at most 1.
    pub level_movement: [f32; 2],
    /// The control rotation. Its position is unused.
    pub control: Pose,
    /// The walk speed, or that of a dash or a crouch.
    pub ground_speed: f32,
    /// The world velocity that root motion asks for in place of the movement.
    pub root_motion: Option<[f32; 3]>,
}
