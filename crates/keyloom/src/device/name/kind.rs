//! What kind of thing an input's name stands for, as a game sees it.

use super::{InputKind, InputName};
use crate::device::Device;

/// What an [`InputName`] stands for, from [`InputName::kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ControlKind {
    /// One number that is pressed and released: a key, a shortcut, a trigger, or one direction of a stick.
    Button,
    /// One number that goes both ways and stays until it changes: `pad.left_stick.x`, `pad.axis_3`.
    Axis,
    /// Several such numbers: a whole stick, or the d-pad.
    Vector,
    /// A distance that is summed and delivered once: mouse motion or scrolling, whole or on one axis.
    Displacement,
    /// Where the cursor is, whole or on one axis.
    Position,
}

impl InputName {
    /// What kind of control it is; for a shortcut, that of its last part.
    ///
    /// ```
    /// # use keyloom::{ControlKind, InputName};
    /// let kind = |name: &str| name.parse::<InputName>().unwrap().kind();
    /// assert_eq!(kind("pad.right_trigger"), ControlKind::Button);
    /// assert_eq!(kind("pad.left_stick"), ControlKind::Vector);
    /// ```
    pub fn kind(&self) -> ControlKind {
        let facts = self.last.facts();
        // A custom button has no stated range, but is used as any other button is.
        let goes_both_ways = facts.range.is_signed() && facts.device != Device::Custom;
        match facts.kind {
            InputKind::Displacement => ControlKind::Displacement,
            InputKind::Position => ControlKind::Position,
            InputKind::Steady if facts.axes > 1 => ControlKind::Vector,
            InputKind::Steady if goes_both_ways => ControlKind::Axis,
            InputKind::Steady => ControlKind::Button,
        }
    }
}
