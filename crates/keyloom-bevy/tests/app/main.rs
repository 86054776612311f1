//! The plugin in a real `App`. It is one program, since each takes a while to link with Bevy.

mod assets;
#[path = "../../../../tests/compatibility/bevy.rs"]
mod compatibility;
#[path = "../../../../tests/compatibility/bevy_at_work.rs"]
mod compatibility_at_work;
mod conditions;
mod devices;
mod fixed_steps;
mod game;
mod harness;
mod log;
mod observers;
mod overrides;
mod pads;
mod players;

#[keyloom_bevy::mapping("tests/controls.toml")]
struct Controls;
