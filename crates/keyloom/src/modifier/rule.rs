//! What a modifier implements: [`Reshape`] if it has no memory, or else [`Modify`].

use bitflags::bitflags;

use super::Surroundings;
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;

bitflags! {
    /// What the evaluator must know about a modifier.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Traits: u8 {
        /// Modifying two values apart and adding them gives the same as modifying their sum.
        const LINEAR = 1;
        /// It reads the length of the update.
        const READS_DELTA = 1 << 1;
        const READS_FOV = 1 << 2;
        /// It tells an input that has not reported from one at zero.
        const READS_REPORT = 1 << 3;
        /// It takes the place of a stick's default dead zone.
        const SETS_DEAD_ZONE = 1 << 4;
        /// Its result depends on earlier values.
        const HAS_MEMORY = 1 << 5;
        /// There is no telling what it settles at.
        const OPAQUE = 1 << 6;
        /// It takes in a steady value, and gives a displacement with each delivery.
        const MAKES_DISPLACEMENT = 1 << 7;
        /// With either, its result can change while its input stands still.
        const TIMED = Self::HAS_MEMORY.bits() | Self::READS_DELTA.bits();
    }
}

/// What a modifier with no memory is given.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub value: Vector,
    /// Whether the input has a value at all, which is not the same as zero.
    pub is_reported: bool,
    pub around: &'a Surroundings,
}

/// A warning: "`name` on `mouse.motion` {effect}".
pub(crate) struct Misuse {
    pub effect: &'static str,
    pub help: &'static str,
}

/// A modifier with no memory.
pub(crate) trait Reshape {
    const TRAITS: Traits;

    /// Zero must give zero, or an action could never end.
    fn reshape(&self, reading: Reading<'_>) -> Vector;

    /// Why it does not belong on mouse motion, if it does not.
    fn on_displacement(&self) -> Option<Misuse> {
        None
    }
}

/// A steady value and a displacement on top of it, which are kept apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parts {
    pub steady: Vector,
    pub displacement: Vector,
}

impl Parts {
    #[inline]
    pub fn steady(steady: Vector) -> Self {
        Self { steady, displacement: Vector::ZERO }
    }

    #[inline]
    pub fn map(self, modify: impl Fn(Vector) -> Vector) -> Self {
        Self { steady: modify(self.steady), displacement: modify(self.displacement) }
    }

    /// For a modifier that is not linear: the displacement is whatever it adds to the steady result.
    pub(super) fn map_sum(self, mut modify: impl FnMut(Vector) -> Vector) -> Self {
        if self.displacement.is_zero() {
            return Self { steady: modify(self.steady), ..self };
        }
        let steady = if self.steady.is_zero() { self.steady } else { modify(self.steady) };
        Self { steady, displacement: modify(self.steady + self.displacement) - steady }
    }
}

/// One handing over of displacements.
#[derive(Clone, Copy)]
pub(crate) struct Delivery {
    pub elapsed: Nanos,
    /// A forced end follows, so nothing may be held back.
    pub is_last: bool,
}

impl Delivery {
    pub const LAST: Self = Self { elapsed: 0, is_last: true };
}

/// What a modifier with memory is given besides the value.
pub(crate) struct Moment<'a> {
    pub now: Nanos,
    pub delivery: Option<Delivery>,
    pub is_reported: bool,
    /// A change of the value is not the player's doing.
    pub is_involuntary: bool,
    /// A timed chain must run even if its input is as it was.
    pub is_sample_due: bool,
    pub around: &'a Surroundings,
}

/// What a modifier is doing while its input stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    /// It must run again at the end of the update.
    pub is_moving: bool,
    /// It has taken in displacement and not yet delivered it.
    pub owes_displacement: bool,
    /// When it must run again at the latest.
    pub deadline: Nanos,
}

impl Motion {
    pub const AT_REST: Self = Self { is_moving: false, owes_displacement: false, deadline: NEVER };

    pub fn merge(self, other: Self) -> Self {
        Self {
            is_moving: self.is_moving || other.is_moving,
            owes_displacement: self.owes_displacement || other.owes_displacement,
            deadline: self.deadline.min(other.deadline),
        }
    }
}

/// Any modifier.
pub(crate) trait Modify {
    /// What one player remembers for one use of it. A forced end starts it afresh.
    type State: Clone;

    fn traits(&self) -> Traits;

    fn start(&self) -> Self::State;

    /// The result once a value has stayed the same for long enough.
    fn settled(&self, reading: Reading<'_>) -> Vector;

    /// Running it twice with the same value at the same time must give the same result.
    fn run(&self, state: &mut Self::State, parts: Parts, moment: &Moment<'_>) -> Parts;

    fn motion(&self, state: &Self::State, now: Nanos) -> Motion;

    /// Why it does not belong on mouse motion, if it does not.
    fn misuse_on_displacement(&self) -> Option<Misuse> {
        None
    }
}

impl<T: Reshape> Modify for T {
    type State = ();

    fn traits(&self) -> Traits {
        T::TRAITS
    }

    fn start(&self) {}

    #[inline(always)]
    fn settled(&self, reading: Reading<'_>) -> Vector {
        self.reshape(reading)
    }

    fn run(&self, (): &mut (), parts: Parts, moment: &Moment<'_>) -> Parts {
        let Moment { is_reported, around, .. } = *moment;
        if T::TRAITS.contains(Traits::LINEAR) {
            parts.map(|value| self.reshape(Reading { value, is_reported, around }))
        } else {
            parts.map_sum(|value| self.reshape(Reading { value, is_reported: is_reported || !value.is_zero(), around }))
        }
    }

    fn motion(&self, (): &(), _: Nanos) -> Motion {
        Motion::AT_REST
    }

    fn misuse_on_displacement(&self) -> Option<Misuse> {
        self.on_displacement()
    }
}

/// For the unit tests of the kinds.
#[cfg(test)]
pub(super) fn reshaped(kind: &impl Reshape, value: [f32; 3]) -> [f32; 3] {
    kind.reshape(Reading { value: Vector(value), is_reported: true, around: &Surroundings::START }).0
}
