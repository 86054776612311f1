//! What a game implements to add a modifier of its own.

use std::sync::Arc;
use std::time::Duration;

use crate::base::prototype::{Prototype, cloneable};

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

pub(crate) type ModifierPrototype = Arc<Prototype<dyn ModifierObject>>;
