//! What a gate implements.

use bitflags::bitflags;

use crate::base::handle::{ActionId, Names};
use crate::base::time::{NEVER, Nanos};
use crate::text::{KindInfo, Parameter, Required, form};
use crate::trigger::Scene;

bitflags! {
    /// Which kinds of gate are closed. They differ in what their opening does to an input that is held.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Closed: u8 {
        /// Opening counts as a press.
        const UNTIL_PRESSED = 1;
        /// Opening is as becoming live.
        const UNTIL_LIVE = 1 << 1;
    }

    /// What the evaluator must know about a gate.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct GateTraits: u8 {
        /// Its binding does not hide its input from lower contexts.
        const SHARES_INPUT = 1;
        /// While it is open, its binding takes its input from bindings that have no such gate.
        const TAKES_INPUT = 1 << 1;
        /// It reads when its own action last completed.
        const READS_COMPLETION = 1 << 2;
        /// It reads its binding's input, even while it is closed.
        const READS_INPUT = 1 << 3;
    }
}

impl Closed {
    pub fn when(self, is_closed: bool) -> Self {
        if is_closed { self } else { Self::empty() }
    }
}

/// A gate remembers nothing. It is asked again when a dependency enters or leaves Triggered, and at its deadline.
pub(super) trait GateRule {
    fn traits(&self) -> GateTraits;

    /// The actions that it looks at.
    fn dependencies(&self) -> &[ActionId];

    fn closed(&self, scene: &impl Scene) -> Closed;

    /// When it next changes by itself, in real time.
    fn deadline(&self, _scene: &impl Scene) -> Nanos {
        NEVER
    }

    /// Why it is open or closed.
    fn describe(&self, scene: &impl Scene, actions: &Names) -> String;
}

pub(super) const OTHER_ACTION: Required<ActionId> =
    Parameter::new("action", "The other action's name.", form::ACTION).required("\"aim\"");

/// For a gate that follows one other action.
pub(super) fn describe_other(gate: &KindInfo, other: ActionId, scene: &impl Scene, actions: &Names) -> String {
    let verb = if scene.is_triggered(other) { "is" } else { "is not" };
    format!("`{}`, its `{}` gate, {verb} Triggered", actions.name(other.0), gate.name)
}
