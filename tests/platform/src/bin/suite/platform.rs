//! How the platforms differ, as the suite sees them.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    X11,
    /// sway, in a window of the X server.
    Wayland,
    /// Wine, on the X server.
    Windows,
}

impl Platform {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "x11" => Some(Self::X11),
            "wayland" => Some(Self::Wayland),
            "windows" => Some(Self::Windows),
            _ => None,
        }
    }

    pub fn time_source(self) -> &'static str {
        match self {
            Self::X11 => "X11",
            Self::Wayland => "Wayland",
            Self::Windows => "Windows",
        }
    }

    /// How far the platform's own clock can put the time between two events from the truth.
    pub fn tick(self) -> Duration {
        match self {
            Self::X11 | Self::Wayland => Duration::from_millis(2),
            Self::Windows => Duration::from_millis(20),
        }
    }
}
