//! The devices that players can share out.

use super::PadId;

/// A device that can belong to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayerDevice {
    /// The keyboard. Several players can share it, each with their own contexts or overrides.
    Keyboard,
    /// The mouse, which can be shared too.
    Mouse,
    /// A gamepad, which has one owner at most.
    Pad(PadId),
    /// The touch screen, which can be shared too.
    Touch,
}
