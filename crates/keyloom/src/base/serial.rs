//! Tells which of two things came first, also within one instant.

/// A count that only rises. The default is before everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Serial(u64);

impl Serial {
    pub const AFTER_ALL: Self = Self(u64::MAX);

    /// Moves on, and gives the new number.
    pub fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}
