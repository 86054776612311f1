//! Follows an action from its bindings to its state.

use super::{BindingExplanation, Explanation, Obstacle, ObstacleKind as Kind, ValueStep};
use crate::base::event::ActionState;
use crate::base::threshold::Threshold;
use crate::base::value::rounded;
use crate::base::vector::Vector;
use crate::definition::ActionDef;
use crate::engine::Engine;
use crate::modifier::{Chain, DeadZone, ModifierOp, Traits, Zone};
use crate::program::{ActionIndex, ActionPlan, BindingIndex, Program};

pub(super) struct Explainer<'a> {
    pub program: &'a Program,
    pub engine: &'a Engine,
    pub index: ActionIndex,
}

impl Explainer<'_> {
    pub fn action(&self) -> &ActionPlan {
        &self.program.actions[self.index]
    }

    pub fn fill_in(&self, explanation: &mut Explanation) {
        let action = self.action();
        let is_bound =
            |&index: &BindingIndex| !self.program.binding_def(&self.program.bindings[index]).parts.is_empty();
        explanation.bindings = action.bindings.iter().filter(is_bound).map(|index| self.binding(index)).collect();
        let combined = self.engine.combined_input(self.program, self.index);
        let (steps, lost) = self.through(&action.chain, combined, true);
        if !steps.is_empty() {
            explanation.steps.push(ValueStep { label: "combined".to_owned(), value: combined.0 });
            explanation.steps.extend(steps);
        }
        explanation.triggers = self.trigger_lines(&action.triggers);
        explanation.obstacle = self.obstacle(explanation, combined, lost);
    }

    /// `lost` is what a modifier of the action's has done to the value.
    fn obstacle(&self, explanation: &Explanation, combined: Vector, lost: Option<Obstacle>) -> Option<Obstacle> {
        let triggers = &self.action().triggers;
        let status = &self.engine.actions[self.index];
        // A binding that the player is using says more than one that merely could be used.
        let merit = |binding: &&BindingExplanation| {
            (binding.raw != [0.0; 3], binding.obstacle.as_ref().map_or(usize::MAX, |found| found.kind as usize))
        };
        let best = explanation.bindings.iter().rev().max_by_key(merit);
        let unmet = || self.unmet_trigger(triggers, explanation.state == ActionState::Ongoing);
        if explanation.state == ActionState::Triggered {
            return None;
        }
        if (status.is_closed || status.is_paused) && (best.is_none() || status.is_injected) {
            return self.closed_gate(triggers).or_else(|| Some(paused()));
        }
        let is_in_reach = |binding: &BindingExplanation| {
            binding.obstacle.as_ref().is_none_or(|found| found.kind as usize >= Kind::NoInput as usize)
        };
        if let Some(obstacle) = self.held_back_by_others().filter(|_| best.is_none_or(is_in_reach)) {
            return Some(obstacle);
        }
        match best.map(|binding| &binding.obstacle) {
            _ if status.is_injected => Some(self.own_obstacle(explanation, combined, lost)),
            Some(None) => Some(self.own_obstacle(explanation, combined, lost)),
            Some(Some(found)) if found.kind == Kind::NoInput && self.is_waiting(triggers) => unmet(),
            Some(Some(found)) => Some(found.clone()),
            None if triggers.has_sequences() => unmet(),
            None => Some(Kind::Unbound.because("it has no binding")),
        }
    }

    /// What stops a value that has reached the action.
    fn own_obstacle(&self, explanation: &Explanation, combined: Vector, lost: Option<Obstacle>) -> Obstacle {
        let value = explanation.steps.last().map_or(combined, |step| Vector(step.value));
        let threshold = self.program.def.action(self.action().handle.id).and_then(ActionDef::threshold);
        let of_bindings = explanation.bindings.iter().filter_map(|binding| binding.obstacle.clone());
        (combined.is_zero().then(|| Kind::ValueIsZero.because("its bindings cancel one another")))
            .or(lost)
            .or_else(|| self.too_small(value, threshold))
            .or_else(|| self.unmet_trigger(&self.action().triggers, explanation.state == ActionState::Ongoing))
            .or_else(|| {
                of_bindings.max_by_key(|found| found.kind as usize).filter(|found| found.kind == Kind::TriggerNotMet)
            })
            .unwrap_or_else(|| Kind::TriggerNotMet.because("it has not been evaluated with this input yet"))
    }

    /// Each modifier's result, and the first that turns something into nothing.
    pub fn through(&self, chain: &Chain, start: Vector, is_reported: bool) -> (Vec<ValueStep>, Option<Obstacle>) {
        let values = chain.steps(&self.engine.chains, start, &self.engine.world.moment(None, is_reported));
        let befores = [start].into_iter().chain(values.iter().copied());
        let mut changes = chain.ops().iter().zip(befores.zip(&values));
        let lost =
            changes.find(|(_, (before, after))| !before.is_zero() && after.is_zero()).map(|(op, (before, _))| {
                if let ModifierOp::DeadZone(DeadZone::On(zone)) = op {
                    return inside_dead_zone(before, zone);
                }
                if op.traits().contains(Traits::MAKES_DISPLACEMENT) {
                    let text = format!(
                        "`{}` gives a turn only as the stick reaches its threshold, or moves round beyond it",
                        op.name()
                    );
                    return Kind::ValueIsZero.because(text);
                }
                Kind::ValueIsZero.because(format!("`{}` leaves nothing of the value", op.name()))
            });
        let step = |(op, value): (&ModifierOp, &Vector)| ValueStep { label: op.text(), value: value.0 };
        (chain.ops().iter().zip(&values).map(step).collect(), lost)
    }

    pub fn too_small(&self, value: Vector, threshold: Option<Threshold>) -> Option<Obstacle> {
        let kind = self.action().kind;
        let size = kind.truncate(value).length();
        if size == 0.0 {
            return Some(Kind::ValueIsZero.because(format!("the value is on an axis that an {kind} action lacks")));
        }
        let is_idle = self.engine.actions[self.index].state() == ActionState::None;
        let threshold = threshold.filter(|threshold| size < threshold.press && is_idle)?.press;
        Some(Kind::BelowThreshold.because(format!(
            "{} is short of the threshold of {}",
            rounded(size),
            rounded(threshold)
        )))
    }
}

pub(super) fn paused() -> Obstacle {
    Kind::Paused.because("the input is paused, and the action lacks `while_paused = true`")
}

pub(super) fn inside_dead_zone(value: Vector, zone: &Zone) -> Obstacle {
    Kind::InsideDeadZone.because(format!(
        "{} is inside the dead zone of {}",
        rounded(value.length()),
        rounded(zone.lower)
    ))
}
