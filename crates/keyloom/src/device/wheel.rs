//! Counts whole notches out of smooth scrolling.

use crate::base::direction::Direction;
use crate::base::limits;

/// Ten tenths of a notch are a notch, however they were rounded.
const SLACK: f32 = 1e-4;

#[derive(Clone, Copy, Default)]
pub(crate) struct Wheel {
    /// The part of a notch that it has turned so far, on each axis.
    part: [f32; 2],
}

impl Wheel {
    /// Gives the notches that this turn completes.
    pub fn turn(&mut self, direction: Direction, by: f32) -> u32 {
        debug_assert!(by >= 0.0);
        let part = &mut self.part[direction.axis()];
        // Turning back starts afresh, so the first whole notch the other way always counts.
        let turned = (*part * direction.sign()).max(0.0) + by;
        let notches = (turned + SLACK).floor();
        *part = (turned - notches).max(0.0) * direction.sign();
        (notches as u32).min(limits::NOTCHES_PER_EVENT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tenths_add_up_to_a_notch() {
        let mut wheel = Wheel::default();
        assert_eq!([0.1; 10].map(|by| wheel.turn(Direction::Up, by)), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn turning_back_starts_afresh() {
        let mut wheel = Wheel::default();
        wheel.turn(Direction::Up, 0.9);
        assert_eq!(wheel.turn(Direction::Down, 1.0), 1);
    }
}
