//! The level file.

mod platform;
mod values;

use std::path::Path;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::Deserialize;

use crate::data_file;
pub use platform::Platform;
pub use values::Color;
use values::{number, point, positive, route, size, some_number, step_count};

const BUNDLED: &str = include_str!("../../assets/level.toml");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(default = "default_spawn", deserialize_with = "point")]
    pub spawn: Vec3,
    /// A pawn that falls below this height starts again.
    #[serde(default, deserialize_with = "some_number")]
    pub respawn_below: Option<f32>,
    /// For a solid that does not say.
    #[serde(default = "default_climbable")]
    pub climbable: bool,
    #[serde(default, rename = "box")]
    boxes: Vec<Block>,
    #[serde(default)]
    stairs: Vec<Stairs>,
    #[serde(default, rename = "tower")]
    pub towers: Vec<Tower>,
    #[serde(default)]
    pub water: Vec<Water>,
    #[serde(default, rename = "gate")]
    pub gates: Vec<Gate>,
    #[serde(default, rename = "launch_pad")]
    pub launch_pads: Vec<LaunchPad>,
    #[serde(default, rename = "sweeper")]
    pub sweepers: Vec<Sweeper>,
    #[serde(default, rename = "patrol")]
    pub patrols: Vec<Patrol>,
    #[serde(default, rename = "platform")]
    pub platforms: Vec<Platform>,
}

fn default_spawn() -> Vec3 {
    Vec3::new(0.0, 2.0, 0.0)
}

fn default_climbable() -> bool {
    true
}

/// A solid box.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "size")]
    pub size: Vec3,
    #[serde(default, deserialize_with = "number")]
    pub pitch: f32,
    #[serde(default, deserialize_with = "number")]
    pub yaw: f32,
    #[serde(default)]
    pub color: Color,
    pub climbable: Option<bool>,
}

/// A flight that fills the box and rises toward its -Z.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stairs {
    #[serde(deserialize_with = "point")]
    center: Vec3,
    #[serde(deserialize_with = "size")]
    size: Vec3,
    #[serde(deserialize_with = "step_count")]
    steps: u16,
    #[serde(default, deserialize_with = "number")]
    yaw: f32,
    #[serde(default)]
    color: Color,
    climbable: Option<bool>,
}

/// A solid upright cylinder.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tower {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "positive")]
    pub height: f32,
    #[serde(default)]
    pub color: Color,
    pub climbable: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Water {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "size")]
    pub size: Vec3,
}

/// A ring of the timed course. It is not solid.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default, deserialize_with = "number")]
    pub yaw: f32,
}

/// A disc on the floor that throws a character.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaunchPad {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "point")]
    pub velocity: Vec3,
}

/// A level bar that spins about its middle, and hurts a character that it touches.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweeper {
    #[serde(deserialize_with = "point")]
    pub center: Vec3,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    /// Degrees a second, to the right.
    #[serde(deserialize_with = "number")]
    pub speed: f32,
    #[serde(deserialize_with = "positive")]
    pub damage: f32,
}

/// The loop that one AI character walks.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patrol {
    #[serde(deserialize_with = "route")]
    pub route: Vec<Vec3>,
}

/// From degrees: yaw to the right, pitch nose up, roll right side down.
pub fn orientation(yaw: f32, pitch: f32, roll: f32) -> Quat {
    Quat::from_euler(EulerRot::YXZ, -yaw.to_radians(), pitch.to_radians(), -roll.to_radians())
}

impl Level {
    /// Reads that file, or else the bundled level.
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        match path {
            Some(path) => Self::parse(&path.display().to_string(), &keyloom::read_text(path)?),
            None => Self::parse("level.toml", BUNDLED),
        }
    }

    pub fn parse(name: &str, text: &str) -> anyhow::Result<Self> {
        Ok(data_file::parse(name, text)?)
    }

    /// Every solid box, with each flight of stairs as its steps.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.boxes.iter().copied().chain(self.stairs.iter().flat_map(Stairs::blocks))
    }
}

impl Block {
    pub fn place(&self) -> Affine3A {
        Affine3A::from_rotation_translation(orientation(self.yaw, self.pitch, 0.0), self.center)
    }
}

impl Stairs {
    fn blocks(&self) -> impl Iterator<Item = Block> {
        let count = f32::from(self.steps);
        (1..=self.steps).map(f32::from).map(move |step| {
            let size = (self.size * Vec3::new(1.0, step / count, 1.0 / count)).max(Vec3::splat(values::SMALLEST));
            let offset = Vec3::new(0.0, (size.y - self.size.y) / 2.0, self.size.z / 2.0 - (step - 0.5) * size.z);
            let center = self.center + orientation(self.yaw, 0.0, 0.0) * offset;
            Block { center, size, pitch: 0.0, yaw: self.yaw, color: self.color, climbable: self.climbable }
        })
    }
}

impl Sweeper {
    pub const THICKNESS: f32 = 0.3;

    /// The bar lies along this rotation's X.
    pub fn rotation(&self, seconds: f32) -> Quat {
        orientation(self.speed * seconds, 0.0, 0.0)
    }
}
