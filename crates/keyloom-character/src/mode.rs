use std::fmt;

use dyn_clone::DynClone;
use keyloom_motion::{Pose, World};

use crate::Body;

/// The rules that a character moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// It stays put, whatever pushes it.
    None,
    /// On a floor.
    Walking,
    /// Held to a [`NavSurface`], with no floor sweeps.
    NavWalking,
    /// In the air, under gravity.
    Falling,
    /// In the air, with no gravity.
    Flying,
    /// With its centre under water.
    Swimming,
    /// A [`CustomMode`], by its name.
    Custom(&'static str),
}

impl Mode {
    /// `none`, `walking`, `nav_walking`, `falling`, `flying`, `swimming`, or the custom mode's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Walking => "walking",
            Self::NavWalking => "nav_walking",
            Self::Falling => "falling",
            Self::Flying => "flying",
            Self::Swimming => "swimming",
            Self::Custom(name) => name,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
    /// The walk speed, or the dash speed in a dash.
    pub ground_speed: f32,
    /// The world velocity that root motion asks for in place of the movement.
    pub root_motion: Option<[f32; 3]>,
}

/// The surface that [`Mode::NavWalking`] is held to, such as a navigation mesh. A closure is one.
pub trait NavSurface: Send + Sync {
    /// The surface's height under or over `feet`, or `None` off its edge. A height further from the feet than the
    /// character is tall counts as an edge too.
    fn height(&self, feet: [f32; 3]) -> Option<f32>;
}

impl<F: Fn([f32; 3]) -> Option<f32> + Send + Sync> NavSurface for F {
    fn height(&self, feet: [f32; 3]) -> Option<f32> {
        self(feet)
    }
}

impl fmt::Debug for dyn NavSurface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("NavSurface")
    }
}
