//! How much of the evaluator an action needs.
//!
//! There is one evaluator, compiled three times, each with the checks that its tier can never meet taken out. Most
//! actions are in the lower two.

use super::{ActionPlan, BindingPlan};
use crate::definition::Combine;
use crate::device::Lane;
use crate::modifier::Chain;
use crate::trigger::TriggerSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tier {
    /// Buttons and sticks, modifiers with no memory, and built-in triggers on the action.
    Steady,
    /// Also displacements and `delta_time`.
    Motion,
    Anything,
}

impl Tier {
    pub fn of(action: &ActionPlan, bindings: &[BindingPlan]) -> Self {
        let any_chain = |is: fn(&Chain) -> bool| is(&action.chain) || bindings.iter().any(|binding| is(&binding.chain));
        let TriggerSet { gates, combos, customs, .. } = &action.triggers;
        let is_rare = action.combine != Combine::Balanced
            || !(gates.is_empty() && combos.is_empty() && customs.is_empty() && action.cooldowns.is_empty())
            || action.has_binding_triggers
            || action.has_custom_gates
            || any_chain(|chain| chain.has_memory)
            || bindings.iter().any(|binding| binding.lane == Lane::Place);
        if is_rare {
            Self::Anything
        } else if action.flow.is_some() || any_chain(|chain| chain.is_timed) {
            Self::Motion
        } else {
            Self::Steady
        }
    }
}

/// A [`Tier`] that is known when the evaluator is compiled.
pub(crate) trait Needs {
    const MOTION: bool;
    const RARE: bool;
}

pub(crate) struct OnlySteady;
pub(crate) struct WithMotion;
pub(crate) struct Anything;

impl Needs for OnlySteady {
    const MOTION: bool = false;
    const RARE: bool = false;
}

impl Needs for WithMotion {
    const MOTION: bool = true;
    const RARE: bool = false;
}

impl Needs for Anything {
    const MOTION: bool = true;
    const RARE: bool = true;
}
