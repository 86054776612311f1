//! The kinds of body that a player can steer.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pawn {
    Drone,
    Character,
}

impl Pawn {
    /// Also the name of its context and of its shipped mapping and settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Drone => "drone",
            Self::Character => "character",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Drone => Self::Character,
            Self::Character => Self::Drone,
        }
    }
}
