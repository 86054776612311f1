//! The four directions of a plane.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub fn axis(self) -> usize {
        usize::from(matches!(self, Self::Up | Self::Down))
    }

    pub fn sign(self) -> f32 {
        if matches!(self, Self::Up | Self::Right) { 1.0 } else { -1.0 }
    }

    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}
