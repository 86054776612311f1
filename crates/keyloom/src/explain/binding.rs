//! Follows each binding's input until something stops it.

use super::{BindingExplanation, Explanation, Obstacle, ObstacleKind as Kind, ValueStep};
use crate::base::bit_set::BitSet;
use crate::base::event::ActionState;
use crate::base::value::{ValueKind, rounded};
use crate::base::vector::Vector;
use crate::definition::{Blocks, modifier_text};
use crate::device::Lane;
use crate::engine::{Engine, Flags};
use crate::modifier::{Chain, DeadZone, ModifierOp};
use crate::program::{ActionPlan, BindingPlan, Leaf, Program};
use crate::trigger::{DEFAULT_THRESHOLD, TriggerRule, lowest_threshold};

pub(super) struct Explainer<'a> {
    pub program: &'a Program,
    pub engine: &'a Engine,
    pub rank: usize,
}

impl Explainer<'_> {
    pub fn action(&self) -> &ActionPlan {
        &self.program.actions[self.rank]
    }

    fn action_rules(&self) -> &[TriggerRule] {
        self.program.def.action(self.action().handle.id).map_or(&[], |action| &action.triggers)
    }

    pub fn fill_in(&self, explanation: &mut Explanation) {
        let action = self.action();
        let is_bound = |&index: &usize| !self.program.binding_def(&self.program.bindings[index]).parts.is_empty();
        explanation.bindings = action.bindings.clone().filter(is_bound).map(|index| self.binding(index)).collect();
        let combined = self.engine.combined_input(self.program, self.rank);
        let (steps, lost) = self.through(&action.chain, combined, true);
        if !steps.is_empty() {
            explanation.steps =
                [ValueStep { label: "combined".to_owned(), value: combined.0 }].into_iter().chain(steps).collect();
        }
        explanation.triggers = self.trigger_lines(&action.triggers);
        let value = explanation.steps.last().map_or(combined, |step| Vector(step.value));
        // A binding that the player is using says more than one that merely could be used.
        let merit = |binding: &&BindingExplanation| {
            (binding.raw != [0.0; 3], binding.obstacle.as_ref().map_or(usize::MAX, |found| found.kind as usize))
        };
        let best = explanation.bindings.iter().rev().max_by_key(merit);
        let slot = &self.engine.actions[self.rank];
        let is_injected = slot.is_injected;
        let unmet = || self.unmet_trigger(&action.triggers, explanation.state == ActionState::Ongoing);
        let own = || {
            let threshold =
                lowest_threshold(self.action_rules()).or((action.kind == ValueKind::Bool).then_some(DEFAULT_THRESHOLD));
            let cancels = combined.is_zero().then(|| Kind::ValueIsZero.because("its bindings cancel one another"));
            let of_bindings = explanation.bindings.iter().filter_map(|binding| binding.obstacle.clone());
            let pending = || {
                of_bindings.max_by_key(|found| found.kind as usize).filter(|found| found.kind == Kind::TriggerNotMet)
            };
            let otherwise = || Kind::TriggerNotMet.because("it has not been evaluated with this input yet");
            let found = cancels.or(lost).or_else(|| self.too_small(value, threshold)).or_else(unmet).or_else(pending);
            Some(found.unwrap_or_else(otherwise))
        };
        explanation.obstacle = match best.map(|binding| &binding.obstacle) {
            _ if explanation.state == ActionState::Triggered => None,
            _ if (slot.is_closed || slot.is_paused) && best.is_none_or(|_| is_injected) => {
                self.closed_gate(&action.triggers).or_else(|| Some(paused()))
            }
            _ if is_injected => own(),
            Some(None) => own(),
            Some(Some(found)) if found.kind == Kind::NoInput && self.is_waiting(&action.triggers) => unmet(),
            Some(Some(found)) => Some(found.clone()),
            None if action.triggers.combos.is_empty() => Some(Kind::Unbound.because("it has no binding")),
            None => unmet(),
        };
    }

    fn binding(&self, index: usize) -> BindingExplanation {
        let (program, engine, binding) = (self.program, self.engine, &self.program.bindings[index]);
        let def = program.binding_def(binding);
        let zoned = match binding.lane {
            Lane::Flow => engine.latest_motion(binding),
            _ => engine.raw_value(program, self.action().combine, binding, |_| true),
        };
        let (mut raw, mut steps, mut lost) = (zoned, Vec::new(), None);
        if let [leaf] = &program.leaves[binding.leaves.clone()]
            && leaf.has_default_dead_zone
        {
            raw = leaf.probe.pick(engine.world.devices.read(leaf.probe.control).unwrap_or_default(), false);
            steps.push(ValueStep { label: "the default dead zone".to_owned(), value: zoned.0 });
            lost = (zoned.is_zero() && !raw.is_zero()).then(|| inside_dead_zone(raw, &DeadZone::DEFAULT));
        }
        let (modified, lost_later) = self.through(
            &binding.chain,
            zoned,
            binding.lane != Lane::Flow && engine.is_reported(program, binding, |_| true),
        );
        steps.extend(modified);
        let value = steps.last().map_or(raw, |step| Vector(step.value));
        // Of a composite, the part that is pressed is the one to ask about.
        let leaf = binding
            .leaves
            .clone()
            .rev()
            .max_by_key(|&leaf| (engine.leaves[leaf].has(Flags::NON_ZERO), engine.leaves[leaf].is_passing()));
        let own = || {
            let is_pressed = leaf.is_some_and(|leaf| engine.leaves[leaf].has(Flags::NON_ZERO));
            if engine.bindings[index].state == ActionState::Triggered {
                None
            } else if raw.is_zero() && value.is_zero() && !self.is_waiting(&binding.triggers) {
                Some(if is_pressed {
                    Kind::ValueIsZero.because("its opposite directions cancel")
                } else {
                    Kind::NoInput.because("there is no input")
                })
            } else if binding.lane == Lane::Place {
                Some(Kind::TriggerNotMet.because("the cursor's position is a place, and never triggers anything"))
            } else {
                let small = || self.too_small(value, lowest_threshold(&def.triggers)).filter(|_| !value.is_zero());
                let unmet =
                    || self.unmet_trigger(&binding.triggers, engine.bindings[index].state == ActionState::Ongoing);
                leaf.and_then(|leaf| self.held_back(leaf)).or(lost).or(lost_later).or_else(small).or_else(unmet)
            }
        };
        let no_key = || Some(Kind::Unbound.because("no key types this character in the player's layout"));
        BindingExplanation {
            context: program.def.context_name(program.def.contexts[binding.context as usize].id).to_owned(),
            inputs: def.parts.iter().map(|part| part.input.clone()).collect(),
            raw: raw.0,
            triggers: self.trigger_lines(&binding.triggers),
            obstacle: leaf.map_or_else(no_key, |leaf| self.out_of_reach(binding, leaf).or_else(own)),
            steps,
        }
    }

    /// Each modifier's result, and the first that turns something into nothing.
    fn through(&self, chain: &Chain, start: Vector, reported: bool) -> (Vec<ValueStep>, Option<Obstacle>) {
        let values = chain.steps(&self.engine.chains, start, self.engine.now(), &self.engine.world.around, reported);
        let befores = [start].into_iter().chain(values.iter().copied());
        let zeroing = chain
            .ops
            .iter()
            .zip(befores.zip(&values))
            .find(|(_, (before, after))| !before.is_zero() && after.is_zero());
        let lost = zeroing.map(|(op, (before, _))| match op {
            ModifierOp::DeadZone(zone) => inside_dead_zone(before, zone),
            _ => Kind::ValueIsZero.because(format!("`{}` leaves nothing of the value", op.name())),
        });
        let step = |(op, value): (&ModifierOp, &Vector)| ValueStep { label: modifier_text(op), value: value.0 };
        (chain.ops.iter().zip(&values).map(step).collect(), lost)
    }

    fn too_small(&self, value: Vector, threshold: Option<f32>) -> Option<Obstacle> {
        let (kind, size) = (self.action().kind, self.action().kind.cut(value).length());
        if size == 0.0 {
            return Some(Kind::ValueIsZero.because(format!("the value is on an axis that an {kind} action lacks")));
        }
        let threshold = threshold
            .filter(|&threshold| size < threshold && self.engine.actions[self.rank].state == ActionState::None)?;
        Some(Kind::BelowThreshold.because(format!(
            "{} is short of the threshold of {}",
            rounded(size),
            rounded(threshold)
        )))
    }

    /// What keeps a leaf from being live.
    fn out_of_reach(&self, binding: &BindingPlan, index: usize) -> Option<Obstacle> {
        let (program, engine, switches) = (self.program, self.engine, self.engine.world.switches);
        let (leaf, context) = (&program.leaves[index], program.def.contexts[binding.context as usize].id);
        let Some(priority) = engine.priority(program, context) else {
            return Some(
                Kind::ContextInactive
                    .because(format!("the context `{}` is not active", program.def.context_name(context))),
            );
        };
        let chord = || {
            let rival = engine
                .chord_over(program, index, &mut BitSet::new(program.actions.len()))
                .filter(|_| leaf.has_rivals)?;
            Some(
                Kind::HiddenByChord
                    .because(format!("`{}` has this input while its chord is open", self.name_of(rival))),
            )
        };
        (!switches.focused)
            .then(|| Kind::NoFocus.because("the window has no focus"))
            .or_else(|| switches.muted.then(|| Kind::DeviceTaken.because("a capture has all input")))
            .or_else(|| switches.ui.overlaps(leaf.devices).then(|| Kind::DeviceTaken.because("a UI has this device")))
            .or_else(|| (switches.paused && !self.action().works_while_paused).then(paused))
            .or_else(|| self.covering_context(index, priority))
            .or_else(chord)
            .or_else(|| self.closed_gate(&self.action().triggers))
            .or_else(|| self.closed_gate(&binding.triggers))
    }

    fn covering_context(&self, index: usize, priority: i32) -> Option<Obstacle> {
        let program = self.program;
        let higher = program
            .def
            .contexts
            .iter()
            .enumerate()
            .filter(|(_, context)| self.engine.priority(program, context.id) > Some(priority));
        higher.filter(|(_, context)| context.blocks != Blocks::None).find_map(|(place, context)| {
            let mut leaves = program.context_leaves.row(place).iter().map(|&other| other as usize);
            let how = match leaves.find(|&other| program.leaf_hides(other) && program.leaves_overlap(index, other)) {
                Some(other) => format!("binds this input to `{}`", self.name_of(&program.leaves[other])),
                None if context.blocks == Blocks::All => "blocks everything".to_owned(),
                None => context
                    .blocked_devices()
                    .overlaps(program.leaves[index].devices)
                    .then(|| "blocks this device".to_owned())?,
            };
            Some(
                Kind::HiddenByContext
                    .because(format!("the higher context `{}` {how}", program.def.context_name(context.id))),
            )
        })
    }

    /// What keeps a live leaf's input from its binding.
    fn held_back(&self, index: usize) -> Option<Obstacle> {
        let (program, flags) = (self.program, self.engine.leaves[index]);
        let leaf = &program.leaves[index];
        if flags.has(Flags::SILENCED) {
            let others = program.listeners.row(leaf.probe.control.index()).iter().map(|&other| other as usize);
            let longer = others.filter(|&other| program.leaves[other].held.len() > leaf.held.len());
            let merit = |&other: &usize| {
                (self.engine.leaves[other].has(Flags::LIVE | Flags::MATCHED), program.leaves[other].held.len())
            };
            let winner = &program.leaves[longer.max_by_key(merit)?];
            let input =
                &program.binding_def(&program.bindings[winner.binding as usize]).parts[usize::from(winner.part)].input;
            Some(
                Kind::HiddenByShortcut
                    .because(format!("the shortcut `{input}` of `{}` has this press", self.name_of(winner))),
            )
        } else if flags.has(Flags::WAITING) {
            Some(
                Kind::WaitingForFreshPress
                    .because("it was held already when it became live, and is waiting for a fresh press"),
            )
        } else if flags.has(Flags::DOWN) && !flags.has(Flags::MATCHED) {
            Some(Kind::ShortcutNotMatched.because("the shortcut's other buttons must be held first, and stay held"))
        } else {
            None
        }
    }

    fn name_of(&self, leaf: &Leaf) -> &str {
        self.program.def.action_name(self.program.actions[leaf.action as usize].handle.id)
    }
}

fn paused() -> Obstacle {
    Kind::Paused.because("the input is paused, and the action lacks `while_paused = true`")
}

fn inside_dead_zone(value: Vector, zone: &DeadZone) -> Obstacle {
    Kind::InsideDeadZone.because(format!(
        "{} is inside the dead zone of {}",
        rounded(value.length()),
        rounded(zone.lower)
    ))
}
