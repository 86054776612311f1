//! The level, as the pawns meet it.

use std::time::Duration;

use keyloom_motion::{ParryWorld, SettingsError, Solid, Water};

use crate::level::Level;

pub struct Stage {
    pub level: Level,
    pub world: ParryWorld,
    /// It stands still during a pause.
    pub time: Duration,
}

impl Stage {
    pub fn new(level: Level) -> Result<Self, SettingsError> {
        let boxes =
            level.blocks().map(|it| Solid::cuboid(it.center.into(), it.size.into()).yaw(it.yaw).pitch(it.pitch));
        let towers = level.towers.iter().map(|it| Solid::cylinder(it.center.into(), it.radius, it.height));
        let water = level.water.iter().map(|it| Water::new(it.center.into(), it.size.into()));
        let world = ParryWorld::new(boxes.chain(towers), water)?;
        Ok(Self { level, world, time: Duration::ZERO })
    }
}
