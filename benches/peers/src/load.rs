//! The kinds of input that a scenario is given.

use crate::frames::Frame;
use crate::scenarios::Scenario;

#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    Idle,
    Busy,
    /// Busy, and the core is told when in the frame each event happened. The Bevy apps get plain messages.
    Stamped,
}

impl Load {
    /// Those that `scenario` is measured under.
    pub fn of(scenario: &Scenario) -> &'static [Self] {
        match scenario.name {
            "game" => &[Self::Idle, Self::Busy, Self::Stamped],
            "moves" => &[Self::Busy],
            _ => &[Self::Idle, Self::Busy],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Busy => "busy",
            Self::Stamped => "stamped",
        }
    }

    /// They never end, and are the same at each call.
    pub fn frames(self, scenario: &Scenario) -> Box<dyn Iterator<Item = Frame>> {
        match self {
            Self::Idle => Box::new(std::iter::repeat_with(Frame::new)),
            Self::Busy | Self::Stamped => Box::new(scenario.busy_frames()),
        }
    }
}
