//! Says where each trigger and gate stands.

use super::action::Explainer;
use super::{Obstacle, ObstacleKind};
use crate::base::event::ActionState;
use crate::trigger::{Closed, Status, TriggerSet};

impl Explainer<'_> {
    pub fn trigger_lines(&self, set: &TriggerSet) -> Vec<String> {
        let gate =
            |(closed, text): (Closed, String)| format!("{}: {text}", if closed.is_empty() { "open" } else { "closed" });
        let trigger = |status: Status<'_>| format!("{}: {}", status.name, status.text);
        self.gates(set).into_iter().map(gate).chain(self.statuses(set).into_iter().map(trigger)).collect()
    }

    pub fn closed_gate(&self, set: &TriggerSet) -> Option<Obstacle> {
        let (_, text) = self.gates(set).into_iter().find(|(closed, _)| !closed.is_empty())?;
        Some(ObstacleKind::GateClosed.because(text))
    }

    /// Whether a trigger is under way, which it can be with nothing held.
    pub fn is_waiting(&self, set: &TriggerSet) -> bool {
        self.statuses(set).iter().any(|status| status.state == ActionState::Ongoing)
    }

    pub fn unmet_trigger(&self, set: &TriggerSet, is_ongoing: bool) -> Option<Obstacle> {
        let statuses = self.statuses(set);
        let status = statuses.iter().min_by_key(|status| (status.state == ActionState::Ongoing) != is_ongoing)?;
        Some(ObstacleKind::TriggerNotMet.because(format!("of `{}`: {}", status.name, status.text)))
    }

    fn gates(&self, set: &TriggerSet) -> Vec<(Closed, String)> {
        let scene = self.engine.scene(self.program, self.index);
        set.gate_statuses(&self.engine.triggers, &scene, &self.program.def.names.actions)
    }

    fn statuses<'s>(&'s self, set: &'s TriggerSet) -> Vec<Status<'s>> {
        set.statuses(&self.engine.triggers, &self.engine.world.time.clock, &self.program.def.names.actions)
    }
}
