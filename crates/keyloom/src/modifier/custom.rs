//! What a game implements to add a modifier of its own.

use std::sync::Arc;
use std::time::Duration;

use super::rule::{Modify, Reading};
use super::{Moment, Motion, Parts, Traits};
use crate::base::prototype::{Prototype, cloneable};
use crate::base::time::Nanos;
use crate::base::vector::Vector;

/// A game's own modifier, registered with [`MappingBuilder::modifier`](crate::MappingBuilder::modifier).
///
/// The value deserialised from the mapping is a prototype. Each player gets a clone for each place where it is
/// used, and a forced end puts a fresh clone there, so fields may hold state.
pub trait CustomModifier: Send + Sync + 'static {
    /// Gives the modified value. It runs whenever the value changes, and at the end of each update while the value
    /// is not zero or the modifier is not [settled](Self::is_settled).
    fn apply(&mut self, input: &ModifierInput) -> [f32; 3];

    /// Whether a zero input would give zero from now on. Say `false` to keep running after a release.
    fn is_settled(&self) -> bool {
        true
    }
}

/// What a [`CustomModifier`] is given.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ModifierInput {
    /// The value so far.
    pub value: [f32; 3],
    /// The time on the input's clock.
    pub now: Duration,
    /// The length of the current update.
    pub delta_time: Duration,
}

cloneable!(ModifierObject: CustomModifier);

pub(crate) type Custom = Arc<Prototype<dyn ModifierObject>>;

impl Modify for Custom {
    type State = Box<dyn ModifierObject>;

    fn traits(&self) -> Traits {
        Traits::HAS_MEMORY | Traits::OPAQUE
    }

    fn start(&self) -> Self::State {
        self.object.clone()
    }

    #[inline]
    fn settled(&self, reading: Reading<'_>) -> Vector {
        reading.value
    }

    fn run(&self, object: &mut Self::State, parts: Parts, moment: &Moment<'_>) -> Parts {
        let now = Duration::from_nanos(moment.now);
        let delta_time = Duration::from_nanos(moment.around.delta());
        parts.map_sum(|value| Vector::sanitized(object.apply(&ModifierInput { value: value.0, now, delta_time })))
    }

    fn motion(&self, object: &Self::State, _: Nanos) -> Motion {
        Motion { is_moving: !object.is_settled(), ..Motion::AT_REST }
    }
}
