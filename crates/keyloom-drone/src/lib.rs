#![doc = include_str!("../README.md")]

mod actions;
mod attitude;
mod body;
mod drone;
mod intent;
mod settings;

pub use actions::{DroneActions, MAPPING};
pub use drone::Drone;
pub use intent::DroneIntent;
pub use keyloom_motion::{Pose, SettingsError, World};
pub use settings::{DroneSettings, Gravity, Style};
