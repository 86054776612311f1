#![doc = include_str!("../README.md")]

mod actions;
mod body;
mod character;
mod climbing;
mod combat;
mod custom_mode;
mod event;
mod facing;
mod find_floor;
mod floor;
mod intent;
mod mode;
mod modes;
mod movement;
mod nav_surface;
mod pilot;
mod pushes;
mod settings;

pub use actions::{CharacterActions, MAPPING};
pub use body::Body;
pub use character::Character;
pub use climbing::Climbing;
pub use combat::{Combat, State};
pub use custom_mode::{CustomMode, ModeInput};
pub use event::Event;
pub use facing::{Facing, Focus};
pub use intent::CharacterIntent;
pub use keyloom_motion::{Pose, SettingsError, World};
pub use mode::Mode;
pub use nav_surface::NavSurface;
pub use pushes::{Launch, OnRootMotion};
pub use settings::{CharacterSettings, ClimbingSettings, CombatSettings};
