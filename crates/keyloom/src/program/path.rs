//! How much of the evaluator an action needs.
//!
//! There is one evaluator, compiled once for each path, with the checks that the path can never meet taken out. Most
//! actions take the first two.

use super::{ActionPlan, BindingPlan};
use crate::definition::Combine;
use crate::device::InputKind;
use crate::modifier::Chain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EvaluationPath {
    /// Buttons and sticks, modifiers with no memory, and press triggers on the action.
    Steady,
    /// Also what depends on the update: displacements, and modifiers that read its length.
    Timed,
    Full,
}

impl EvaluationPath {
    pub(super) fn of(action: &ActionPlan, bindings: &[BindingPlan]) -> Self {
        let chains = || bindings.iter().map(|binding| &binding.chain).chain([&action.chain]);
        let needs_full = action.combine != Combine::Balanced
            || !action.triggers.has_only_presses()
            || action.has_timed_gates()
            || action.is_input
            || action.has_binding_triggers
            || chains().any(Chain::has_memory)
            || bindings.iter().any(|binding| binding.input_kind == InputKind::Position);
        if needs_full {
            Self::Full
        } else if action.displacement.is_some() || action.has_timed_chains {
            Self::Timed
        } else {
            Self::Steady
        }
    }
}

/// An [`EvaluationPath`] that is known when the evaluator is compiled.
pub(crate) trait Path {
    const TIMED: bool;
    const FULL: bool;
}

pub(crate) struct SteadyPath;
pub(crate) struct TimedPath;
pub(crate) struct FullPath;

impl Path for SteadyPath {
    const TIMED: bool = false;
    const FULL: bool = false;
}

impl Path for TimedPath {
    const TIMED: bool = true;
    const FULL: bool = false;
}

impl Path for FullPath {
    const TIMED: bool = true;
    const FULL: bool = true;
}
