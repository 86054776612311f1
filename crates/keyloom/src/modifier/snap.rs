//! The `snap` modifier.

use std::f64::consts::TAU;

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::limits;
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Form, Kind, KindInfo, Parameter, Problem, Shape, form};

const DIRECTIONS: Defaulted<u32> =
    Parameter::new("directions", "How many directions, counted from up.", DIRECTION_COUNT).or(8);

const DIRECTION_COUNT: Form<u32> = Form {
    shape: Shape::CountBetween(1, limits::SNAP_DIRECTIONS),
    read: |call, node, label| match (form::COUNT_FROM_ONE.read)(call, node, label)? {
        count @ ..=limits::SNAP_DIRECTIONS => Some(count),
        _ => call.doc.fail(node, Problem::new(format!("{label} is beyond the limit of {}", limits::SNAP_DIRECTIONS))),
    },
    ..form::COUNT
};

/// Angles, in radians, and sines that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Snap {
    directions: u32,
}

impl Kind for Snap {
    const INFO: &'static KindInfo = &KindInfo::new(
        "snap",
        "Turns (x, y) to the nearest of a few directions, and keeps its length.",
        &[&DIRECTIONS],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { directions: DIRECTIONS.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        DIRECTIONS.write_always(call, self.directions);
    }
}

impl Reshape for Snap {
    const TRAITS: Traits = Traits::empty();

    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        let [x, y, z] = value.0;
        let length = f64::from(x).hypot(y.into());
        if length == 0.0 {
            return value;
        }
        let angle = self.nearest(value.bearing());
        let axis = |share: f64| if share.abs() < ROUNDING { 0.0 } else { (share * length) as f32 };
        Vector([axis(angle.sin()), axis(angle.cos()), z]).bounded()
    }
}

impl Snap {
    /// Both angles are clockwise from up. A tie goes to the one nearer the vertical, and then clockwise.
    fn nearest(&self, angle: f64) -> f64 {
        let step = TAU / f64::from(self.directions);
        let before = (angle / step).floor() * step;
        let after = before + step;
        let past_middle = angle - (before + after) / 2.0;
        let is_before = if past_middle.abs() < ROUNDING {
            before.sin().abs() < after.sin().abs() - ROUNDING
        } else {
            past_middle < 0.0
        };
        if is_before { before } else { after }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    fn snapped(directions: u32, [x, y]: [f32; 2]) -> [f32; 2] {
        let [x, y, _] = reshaped(&Snap { directions }, [x, y, 0.0]);
        [x, y].map(|axis| (axis * 1000.0).round() / 1000.0)
    }

    #[test]
    fn it_keeps_the_length_and_z_and_leaves_no_crumb_on_the_other_axis() {
        assert_eq!(reshaped(&Snap { directions: 4 }, [-4.0, 3.0, 7.0]), [-5.0, 0.0, 7.0]);
        assert_eq!(snapped(8, [0.6, -0.8]), [0.707, -0.707]);
        assert_eq!(snapped(8, [0.0, 0.0]), [0.0, 0.0]);
    }

    #[test]
    fn a_tie_goes_toward_the_vertical() {
        for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            assert_eq!(snapped(4, [x, y]), [0.0, 1.414 * y]);
        }
    }

    #[test]
    fn a_tie_that_is_left_goes_clockwise() {
        assert_eq!(snapped(2, [1.0, 0.0]), [0.0, -1.0]);
        assert_eq!(snapped(2, [-1.0, 0.0]), [0.0, 1.0]);
        assert_eq!(snapped(3, [0.0, -1.0]), [-0.866, -0.5]);
        assert_eq!(snapped(3, [-0.0, -1.0]), [-0.866, -0.5]);
    }
}
