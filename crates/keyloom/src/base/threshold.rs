//! The size at which an input counts as pressed.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Threshold(pub f32);

impl Threshold {
    pub const DEFAULT: Self = Self(0.5);
    /// Anything but zero.
    pub const ANY: Self = Self(0.0);

    /// An actuated input stays so down to this share of its threshold.
    const RELEASE_SHARE: f32 = 0.8;
    /// A stick at (0.3, 0.4) reaches 0.5, whichever way its length was rounded.
    const ROUNDING: f32 = 1.0 - 1e-6;

    /// Whether an input of this size is actuated, given whether it was.
    #[inline]
    pub fn is_actuated(self, level: f32, was_actuated: bool) -> bool {
        let share = if was_actuated { Self::RELEASE_SHARE * Self::ROUNDING } else { Self::ROUNDING };
        level > 0.0 && level >= self.0 * share
    }

    pub fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lets_go_lower_than_it_takes_hold() {
        assert!(!Threshold::DEFAULT.is_actuated(0.45, false));
        assert!(Threshold::DEFAULT.is_actuated(0.45, true));
        assert!(!Threshold::DEFAULT.is_actuated(0.39, true));
    }

    #[test]
    fn zero_is_never_actuated() {
        assert!(!Threshold::ANY.is_actuated(0.0, true));
        assert!(Threshold::ANY.is_actuated(1e-9, false));
    }
}
