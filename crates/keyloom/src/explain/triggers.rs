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
        let unless = self.unless_text(set).map(|text| format!("unless: {text}"));
        self.gates(set).into_iter().map(gate).chain(self.statuses(set).into_iter().map(trigger)).chain(unless).collect()
    }

    /// What the action's `unless` is doing to it, if anything.
    pub fn held_back_by_others(&self) -> Option<Obstacle> {
        let set = &self.action().triggers;
        let (_, state) = set.unless(&self.engine.triggers)?;
        let text = format!("of `unless`: {}", self.unless_text(set)?);
        if state.is_giving_way() {
            Some(ObstacleKind::GateClosed.because(text))
        } else {
            state.is_waiting().then(|| ObstacleKind::TriggerNotMet.because(text))
        }
    }

    fn unless_text(&self, set: &TriggerSet) -> Option<String> {
        let (unless, state) = set.unless(&self.engine.triggers)?;
        let scene = self.engine.scene(self.program, self.index);
        Some(unless.describe(state, &scene, &self.program.def.names.actions))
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
