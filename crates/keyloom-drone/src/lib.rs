#![doc = include_str!("../README.md")]

mod attitude;
mod body;
mod drone;
mod intent;
mod settings;

pub use drone::Drone;
pub use intent::DroneIntent;
pub use settings::{DroneSettings, Gravity, Style};
