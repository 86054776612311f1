//! The size at which an input counts as pressed.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Threshold {
    pub press: f32,
    /// An actuated input stays so down to this, which is at most `press`.
    pub release: f32,
}

impl Threshold {
    pub const DEFAULT: Self = Self::new(0.5);
    /// Anything but zero.
    pub const ANY: Self = Self::new(0.0);

    /// `release` as a share of `press`, unless a mapping gives its own.
    const RELEASE_SHARE: f32 = 0.8;
    /// A stick at (0.3, 0.4) reaches 0.5, whichever way its length was rounded.
    const ROUNDING: f32 = 1.0 - 1e-6;

    pub const fn new(press: f32) -> Self {
        Self { press, release: press * Self::RELEASE_SHARE }
    }

    /// Whether an input of this size is actuated, given whether it was.
    #[inline]
    pub fn is_actuated(self, level: f32, was_actuated: bool) -> bool {
        let least = if was_actuated { self.release } else { self.press };
        level > 0.0 && level >= least * Self::ROUNDING
    }

    /// Actuated whenever either is.
    pub fn min(self, other: Self) -> Self {
        Self { press: self.press.min(other.press), release: self.release.min(other.release) }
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
