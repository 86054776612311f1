//! Runs gilrs's real Linux back end against made-up evdev devices.
#![cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]

mod controls;
mod devices;
mod hot_plug;
mod rumble;
mod shim;
mod times;
