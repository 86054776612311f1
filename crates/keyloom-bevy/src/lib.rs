//! [Keyloom](keyloom)'s input mapping as a Bevy plugin. The mapping is a file that the compiler checks and that reloads
//! as the game runs. A player is a component, whose actions are polled or observed.
//!
//! ```no_run
#![doc = include_str!("../examples/hello.rs")]
//! ```
//!
//! With this in `assets/controls.toml`:
//!
//! ```toml
#![doc = include_str!("../assets/controls.toml")]
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Poll, in `Update` or `FixedUpdate` | [`PlayerInput`] |
//! | Observe | [`Fired`], [`Triggered`], [`Started`], [`Ongoing`], [`Completed`], [`Canceled`], [`Ended`] |
//! | Tie a context to a state | [`ContextAppExt`] |
//! | Give way to a UI | [`UiDevices`] |
//! | Have several players | [`Devices`], [`Joining`] |
//! | Keep a player's rebinds | [`OverridesFile`] |
//! | Test | [`AppHarness`] |
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `x11`, `wayland` (default) | `winit`, with event times and key labels on that back end |
//! | `winit` | Events from winit itself, through `keyloom-winit`. Without it, Bevy's messages are used, which have no times |

mod action;
mod asset;
mod clock;
mod conditions;
mod devices;
mod harness;
mod local_players;
mod observe;
mod overrides;
mod player;
mod plugin;
mod roster;
mod steps;
mod update;

pub use action::{ActionType, CheckedMapping, InputAction, InputContext, RawValue, Value};
pub use asset::{MappingFile, MappingReloaded};
pub use conditions::{ContextAppExt, UiDevices};
pub use devices::DeviceEvents;
pub use harness::AppHarness;
pub use keyloom;
/// Checks a mapping as the game builds, and makes a type of each action and context.
///
/// ```
/// #[keyloom_bevy::mapping("assets/controls.toml")]
/// struct Controls;
///
/// let plugin = keyloom_bevy::KeyloomPlugin::new::<Controls>();
/// let (jump, menu) = (controls::Jump, controls::contexts::Menu);
/// ```
///
/// It does all that [`keyloom_macros::mapping`] does, and takes the same layers and options. It also makes a module
/// with the struct's name in snake case. A type's name there is its field's in upper camel case: `open_door` is
/// `OpenDoor`. Two names that come to one type are an error.
#[doc(inline)]
pub use keyloom_macros::bevy_mapping as mapping;
pub use local_players::{Devices, InputDevice, Joining, PadLost, PadReturned, PlayerJoined};
pub use observe::{Canceled, Completed, Ended, Fired, Ongoing, Started, Triggered};
pub use overrides::OverridesFile;
pub use player::PlayerInput;
pub use plugin::{KeyloomPlugin, KeyloomSystems};

/// What most games use. No name in it clashes with Bevy's prelude.
pub mod prelude {
    pub use crate::{
        Canceled, Completed, ContextAppExt, Devices, Ended, Fired, InputDevice, Joining, KeyloomPlugin, KeyloomSystems,
        Ongoing, OverridesFile, PadLost, PadReturned, PlayerInput, PlayerJoined, Started, Triggered, UiDevices,
    };
}

/// For the code that [`mapping`] writes. It is no part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::action::controls;
    pub use crate::observe::Observable;
}

/// The manual's pages on Bevy run here, so that the other pages do not build it.
#[cfg(all(doctest, feature = "__manual"))]
mod manual {
    #[doc = include_str!("../../../docs/bevy.md")]
    mod bevy {}
    #[doc = include_str!("../../../docs/bevy-enhanced-input.md")]
    mod bevy_enhanced_input {}
    #[doc = include_str!("../../../docs/leafwing.md")]
    mod leafwing {}
}
