//! Says where each trigger and gate stands.

use super::binding::Explainer;
use super::{Obstacle, ObstacleKind};
use crate::base::event::ActionState;
use crate::base::time::{MILLISECOND, Nanos};
use crate::base::value::rounded;
use crate::engine::Closed;
use crate::trigger::{Combo, ComboState, Gate, InputTrigger, Pattern, PatternState, Phase, TriggerRole, TriggerSet};

fn ms(time: Nanos) -> String {
    format!("{} ms", rounded((time as f64 / MILLISECOND as f64) as f32))
}

/// A trigger's name, its state, and that state in words.
type Status<'a> = (&'a str, ActionState, String);

impl Explainer<'_> {
    pub fn trigger_lines(&self, set: &TriggerSet) -> Vec<String> {
        let gates =
            self.gates(set).map(|(is_closed, text)| format!("{}: {text}", if is_closed { "closed" } else { "open" }));
        gates.chain(self.statuses(set).map(|(name, _, text)| format!("{name}: {text}"))).collect()
    }

    pub fn closed_gate(&self, set: &TriggerSet) -> Option<Obstacle> {
        self.gates(set).find(|&(is_closed, _)| is_closed).map(|(_, text)| ObstacleKind::GateClosed.because(text))
    }

    /// Whether a trigger is under way, which it can be with nothing held.
    pub fn is_waiting(&self, set: &TriggerSet) -> bool {
        self.statuses(set).any(|(_, state, _)| state == ActionState::Ongoing)
    }

    pub fn unmet_trigger(&self, set: &TriggerSet, is_ongoing: bool) -> Option<Obstacle> {
        let mut statuses: Vec<_> = self.statuses(set).collect();
        statuses.sort_by_key(|&(_, state, _)| (state == ActionState::Ongoing) != is_ongoing);
        statuses
            .into_iter()
            .next()
            .map(|(name, _, text)| ObstacleKind::TriggerNotMet.because(format!("of `{name}`: {text}")))
    }

    fn gates<'s>(&'s self, set: &'s TriggerSet) -> impl Iterator<Item = (bool, String)> + 's {
        let built_in = set.gates.iter().map(|&gate| {
            let is_closed = self.engine.closed_gate(self.program, self.rank, gate) != Closed::NONE;
            let about = |gate: &str, other, closed_by: bool| {
                let verb = if is_closed == closed_by { "is" } else { "is not" };
                format!("`{}`, its `{gate}` gate, {verb} Triggered", self.program.def.action_name(other))
            };
            let text = match gate {
                Gate::Chord(other) => about("chord", other, false),
                Gate::While(other) => about("while", other, false),
                Gate::BlockedBy(other) => about("blocked_by", other, true),
                Gate::Cooldown { time, scaled } => {
                    let left =
                        self.engine.cooldown_left(self.program, self.rank, time, scaled).map_or(0, |(left, _)| left);
                    format!("its `cooldown` of {} has {} to go", ms(time), ms(left))
                }
            };
            (is_closed, text)
        });
        let customs = set.custom_states(&self.engine.triggers).filter(|(rule, _)| rule.role != TriggerRole::Explicit);
        built_in.chain(customs.map(|(rule, custom)| {
            (rule.closes_gate(custom), format!("its gate `{}` is {:?}", rule.prototype.name, custom.state))
        }))
    }

    fn statuses<'s>(&'s self, set: &'s TriggerSet) -> impl Iterator<Item = Status<'s>> + 's {
        let memory = &self.engine.triggers;
        let customs = set.custom_states(memory).filter(|(rule, _)| rule.role == TriggerRole::Explicit);
        (set.input_states(memory).map(|(trigger, state)| self.input_status(trigger, state)))
            .chain(set.combo_states(memory).map(|(combo, state)| self.combo_status(combo, state)))
            .chain(customs.map(|(rule, custom)| {
                (rule.prototype.name.as_str(), custom.state, format!("it is {:?}", custom.state))
            }))
    }

    fn input_status(&self, trigger: &InputTrigger, state: &PatternState) -> Status<'static> {
        let left = state.due.saturating_sub(self.engine.world.time.clock.read(trigger.scaled));
        let text = match (trigger.pattern, state.phase) {
            (Pattern::Toggle, Phase::Idle) => "it is off, until the next press".to_owned(),
            (_, Phase::On) => "it is on".to_owned(),
            (_, Phase::Idle) if !state.actuated => "it waits for a press".to_owned(),
            (Pattern::Tap { time } | Pattern::MultiTap { time, .. }, Phase::Idle) => {
                format!("held too long for a {} tap", ms(time))
            }
            (_, Phase::Idle) => "it has fired for this press, and waits for the next".to_owned(),
            (Pattern::Hold { time, .. } | Pattern::HoldAndRelease { time }, _) if left > 0 => {
                format!("{} of a {} hold", ms(time - left.min(time)), ms(time))
            }
            (Pattern::Tap { .. }, _) => format!("it fires on a release within {}", ms(left)),
            (Pattern::MultiTap { count, .. }, phase) => {
                let next = if phase == Phase::Gap { "the next press" } else { "its release" };
                format!("tap {} of {count}, with {} left for {next}", state.count, ms(left))
            }
            (Pattern::Pulse { .. }, _) => format!("the next pulse is in {}", ms(left)),
            _ => "it fires on release".to_owned(),
        };
        (trigger.pattern.name(), state.phase.state(), text)
    }

    fn combo_status(&self, combo: &Combo, state: &ComboState) -> Status<'static> {
        let next = self.program.def.action_name(combo.steps[state.matched]);
        let text = format!("{} of {} steps, and `{next}` is next", state.matched, combo.steps.len());
        ("combo", if state.matched > 0 { ActionState::Ongoing } else { ActionState::None }, text)
    }
}
