//! The level, as the pawns meet it.

use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{ParryWorld, SettingsError, Solid, Water};

use crate::level::{Level, Platform};

pub struct Stage {
    pub level: Level,
    /// All that never moves.
    pub world: ParryWorld,
    /// Where they are now, in the level's order.
    pub platforms: Vec<Solid>,
    /// It stands still during a pause.
    pub time: Duration,
}

impl Stage {
    pub fn new(level: Level) -> Result<Self, SettingsError> {
        let boxes = level.blocks().map(|it| {
            marked(Solid::cuboid(it.center.into(), it.size.into()).yaw(it.yaw).pitch(it.pitch), it.climbable, &level)
        });
        let towers = level
            .towers
            .iter()
            .map(|it| marked(Solid::cylinder(it.center.into(), it.radius, it.height), it.climbable, &level));
        let water = level.water.iter().map(|it| Water::new(it.center.into(), it.size.into()));
        let world = ParryWorld::new(boxes.chain(towers), water)?;
        let mut stage = Self { level, world, platforms: Vec::new(), time: Duration::ZERO };
        stage.advance(Duration::ZERO);
        Ok(stage)
    }

    pub fn advance(&mut self, dt: Duration) {
        self.time += dt;
        let solid = |platform: &Platform| {
            let solid = Solid::cuboid(platform.center(self.time).as_vec3().into(), platform.size.into());
            marked(solid.velocity(platform.velocity(self.time, dt).into()), platform.climbable, &self.level)
        };
        self.platforms = self.level.platforms.iter().map(solid).collect();
    }

    pub fn is_out_of_bounds(&self, position: impl Into<Vec3>) -> bool {
        self.level.respawn_below.is_some_and(|lowest| position.into().y < lowest)
    }
}

fn marked(solid: Solid, climbable: Option<bool>, level: &Level) -> Solid {
    if climbable.unwrap_or(level.climbable) { solid.climbable() } else { solid }
}
