//! Picks from a control the part that a binding reads.

use crate::base::vector::Vector;
use crate::device::{Component, Control};
use crate::modifier::Zone;

/// What is read of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Probe {
    pub control: Control,
    /// `X` for a control that has only one number.
    pub component: Component,
}

impl Probe {
    pub fn scalar(control: Control) -> Self {
        Self { control, component: Component::X }
    }

    /// The default dead zone applies to the whole stick, before an axis is picked from it.
    #[inline]
    pub fn pick(self, value: Vector, default_dead_zone: bool) -> Vector {
        let value = if default_dead_zone { Zone::DEFAULT.apply(value) } else { value };
        match self.component {
            Component::Whole => value,
            Component::X => Vector::x(value.0[0]),
            Component::Y => Vector::x(value.0[1]),
            Component::Z => Vector::x(value.0[2]),
            Component::Half(direction) => Vector::x((value.0[direction.axis()] * direction.sign()).max(0.0)),
        }
    }
}
