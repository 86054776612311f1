//! A program that uses every public item of every library crate, as released. If it stops compiling, a change has
//! broken users' programs. Add to these files as the API grows, and never edit or remove what is in them.
//!
//! Each type is wrapped, so that each method is called with exactly the arguments that it promised to take. The test
//! is that it compiles; what the items do is held by the other tests, and by the stored files beside the core's.

#![allow(dead_code, unused_variables, clippy::all)]

macro_rules! has_traits {
    ($type:ty: $($bound:path),*) => {
        const _: () = {
            const fn check<T: $($bound +)*>() {}
            check::<$type>();
        };
    };
}

// One line an item reads better here than rustfmt's three.
mod bodies_at_work;
#[rustfmt::skip]
mod character;
#[rustfmt::skip]
mod controls;
#[rustfmt::skip]
mod core_clock;
#[rustfmt::skip]
mod core_devices;
#[rustfmt::skip]
mod core_input;
mod core_inside;
#[rustfmt::skip]
mod core_mapping;
#[rustfmt::skip]
mod core_players;
#[rustfmt::skip]
mod core_prompts;
#[rustfmt::skip]
mod core_recordings;
#[rustfmt::skip]
mod core_rows;
#[rustfmt::skip]
mod core_settings;
#[rustfmt::skip]
mod core_testing;
mod devices_at_work;
#[rustfmt::skip]
mod drone;
#[rustfmt::skip]
mod event_times;
#[rustfmt::skip]
mod further_devices;
#[rustfmt::skip]
mod further_traits;
#[rustfmt::skip]
mod gilrs;
#[rustfmt::skip]
mod import;
#[rustfmt::skip]
mod inspector;
mod mac_keyboard;
#[rustfmt::skip]
mod macros;
#[rustfmt::skip]
mod motion;
#[rustfmt::skip]
mod moving_bodies;
mod recordings_at_work;
#[rustfmt::skip]
mod rumble;
mod screen_at_work;
mod settings_files;
mod tools_at_work;
#[rustfmt::skip]
mod web;
#[rustfmt::skip]
mod winit;
