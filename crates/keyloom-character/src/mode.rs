use std::fmt;

/// The rules that a character moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// It stays put, whatever pushes it.
    None,
    /// On a floor.
    Walking,
    /// Held to a [`NavSurface`](crate::NavSurface), with no floor sweeps.
    NavWalking,
    /// In the air, under gravity.
    Falling,
    /// In the air, with no gravity.
    Flying,
    /// With its centre under water.
    Swimming,
    /// A [`CustomMode`](crate::CustomMode), by its name.
    Custom(&'static str),
}

impl Mode {
    /// `none`, `walking`, `nav_walking`, `falling`, `flying`, `swimming`, or the custom mode's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Walking => "walking",
            Self::NavWalking => "nav_walking",
            Self::Falling => "falling",
            Self::Flying => "flying",
            Self::Swimming => "swimming",
            Self::Custom(name) => name,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
