//! What the game asks for between updates: forces, impulses, a launch and root motion.

use std::mem::take;

use glam::Vec3;
use keyloom_motion::Stepper;

use crate::body::{level, limited};

/// What a launch does to the velocity that the character has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Launch {
    /// Replaces it.
    Set,
    /// Adds to it.
    Add,
    /// Replaces its vertical part and adds to the rest, as a jump pad does.
    SetVertical,
}

impl Launch {
    pub(crate) fn apply(self, current: Vec3, launch: Vec3) -> Vec3 {
        launch
            + match self {
                Self::Set => Vec3::ZERO,
                Self::Add => current,
                Self::SetVertical => level(current),
            }
    }
}

/// What a launch or an impulse does when root motion, such as a roll, is moving the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnRootMotion {
    /// Ends the root motion. A roll stops, and the game's own is ignored until an update has none.
    Interrupt,
    /// The root motion goes on, and the push is added to it.
    Add,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pushes {
    /// For the coming update, per kilogram.
    pub force: Vec3,
    /// For the next step, per kilogram.
    pub impulse: Vec3,
    pub launch: Option<(Vec3, Launch)>,
    pub interrupts: bool,
    /// For the coming update.
    pub root_displacement: Option<Vec3>,
    /// Velocity from forces.
    pub forced: Spread,
    /// Displacement from root motion.
    pub rooted: Spread,
    pub root_motion: RootMotion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RootMotion {
    #[default]
    Off,
    Playing,
    Interrupted,
}

impl Pushes {
    /// Several launches before one step act in order.
    pub fn add_launch(&mut self, velocity: Vec3, how: Launch) {
        self.launch = Some(self.launch.map_or((velocity, how), |(earlier, earlier_how)| {
            let combined = if how == Launch::Add || earlier_how == Launch::Set { earlier_how } else { how };
            (how.apply(earlier, velocity), combined)
        }));
    }

    pub fn begin_update(&mut self, seconds: f32, steps: u32) {
        self.forced.supply(take(&mut self.force) * seconds, seconds, steps);
        let displacement = self.root_displacement.take();
        self.root_motion = match (displacement, self.root_motion) {
            (None, unchanged) if seconds == 0.0 => unchanged,
            (None, _) => RootMotion::Off,
            (Some(_), RootMotion::Interrupted) => RootMotion::Interrupted,
            (Some(_), _) => RootMotion::Playing,
        };
        let displacement = displacement.filter(|_| self.root_motion == RootMotion::Playing);
        self.rooted.supply(displacement.unwrap_or_default(), seconds, steps);
    }
}

/// Shares an amount that is given once an update among fixed steps: evenly while it keeps coming, and all of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    owed: Vec3,
    pub per_step: Vec3,
}

impl Spread {
    fn supply(&mut self, amount: Vec3, seconds: f32, steps: u32) {
        self.owed += amount;
        if steps > 0 {
            let steady = amount * Stepper::SECONDS / seconds.max(0.001);
            let carried = (self.owed - steady * steps as f32).clamp_length_max(steady.length());
            self.per_step = (self.owed - carried) / steps as f32;
            self.owed = carried;
        }
    }
}

/// Adds to a sum, unless the addition is not finite. Returns whether it did.
pub(crate) fn accumulate(sum: &mut Vec3, more: Vec3) -> bool {
    limited(more).and_then(|more| limited(*sum + more)).map(|total| *sum = total).is_some()
}
