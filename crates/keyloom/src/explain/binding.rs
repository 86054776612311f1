//! Follows each binding's input until something stops it.

use super::action::{Explainer, inside_dead_zone, paused};
use super::{BindingExplanation, Obstacle, ObstacleKind as Kind, ValueStep};
use crate::base::bit_set::BitSet;
use crate::base::event::ActionState;
use crate::base::vector::Vector;
use crate::definition::Blocks;
use crate::device::InputKind;
use crate::engine::{Claims, Cover, Hidden};
use crate::modifier::Zone;
use crate::program::{BindingIndex, BindingPlan, BoundControl, BoundIndex};
use crate::trigger::lowest_threshold;

impl Explainer<'_> {
    pub fn binding(&self, index: BindingIndex) -> BindingExplanation {
        let Self { program, engine, .. } = *self;
        let binding = &program.bindings[index];
        let def = program.binding_def(binding);
        let zoned = match binding.input_kind {
            InputKind::Displacement => engine.latest_displacement(binding),
            InputKind::Steady | InputKind::Position => {
                engine.raw_value(program, self.action().combine, binding, |_, _| true)
            }
        };
        let mut raw = zoned;
        let mut steps = Vec::new();
        let mut lost = None;
        if let [bound] = &program.bound[binding.bound]
            && bound.has_default_dead_zone
        {
            raw = bound.probe.pick(engine.world.devices.read(bound.probe.control).unwrap_or_default(), false);
            steps.push(ValueStep { label: "the default dead zone".to_owned(), value: zoned.0 });
            lost = (zoned.is_zero() && !raw.is_zero()).then(|| inside_dead_zone(raw, &Zone::DEFAULT));
        }
        let is_reported =
            binding.input_kind != InputKind::Displacement && engine.is_reported(program, binding, |_, _| true);
        let (modified, lost_later) = self.through(&binding.chain, zoned, is_reported);
        steps.extend(modified);
        let value = steps.last().map_or(raw, |step| Vector(step.value));
        // Of a composite, the part that is pressed is the one to ask about.
        let merit = |&bound: &BoundIndex| (engine.bound[bound].is_non_zero(), engine.bound[bound].is_passing());
        let obstacle = match binding.bound.iter().rev().max_by_key(merit) {
            Some(bound) => {
                self.out_of_reach(binding, bound).or_else(|| self.once_live(bound, raw, value, lost.or(lost_later)))
            }
            None => Some(Kind::Unbound.because("no key types this character in the player's layout")),
        };
        BindingExplanation {
            context: program.def.context_name(program.context_of(binding).id).to_owned(),
            inputs: def.parts.iter().map(|part| part.input.clone()).collect(),
            raw: raw.0,
            triggers: self.trigger_lines(&binding.triggers),
            obstacle,
            steps,
        }
    }

    /// What keeps a bound control from being live.
    fn out_of_reach(&self, binding: &BindingPlan, index: BoundIndex) -> Option<Obstacle> {
        let Some(hidden) = self.engine.hiding(self.program, index) else {
            return self
                .taken_by_chord(index)
                .or_else(|| self.closed_gate(&self.action().triggers))
                .or_else(|| self.closed_gate(&binding.triggers));
        };
        let context = self.program.def.context_name(self.program.context_of(binding).id);
        Some(match hidden {
            Hidden::ContextInactive => Kind::ContextInactive.because(format!("the context `{context}` is not active")),
            Hidden::NoFocus => Kind::NoFocus.because("the window has no focus"),
            Hidden::Captured => Kind::DeviceTaken.because("a capture has all input"),
            Hidden::TakenByUi => Kind::DeviceTaken.because("a UI has this device"),
            Hidden::Paused => paused(),
            Hidden::Covered => self.covering_context(index)?,
        })
    }

    fn covering_context(&self, index: BoundIndex) -> Option<Obstacle> {
        let (context, cover) = Claims::cover(self.program, &self.engine.world.contexts, index)?;
        let how = match cover {
            Cover::Binds(other) => format!("binds this input to `{}`", self.name_of(&self.program.bound[other])),
            Cover::BlocksDevice if context.blocks == Blocks::All => "blocks everything".to_owned(),
            Cover::BlocksDevice => "blocks this device".to_owned(),
        };
        let name = self.program.def.context_name(context.id);
        Some(Kind::HiddenByContext.because(format!("the higher context `{name}` {how}")))
    }

    fn taken_by_chord(&self, index: BoundIndex) -> Option<Obstacle> {
        let mut search = BitSet::new(self.program.actions.len());
        let rival = self
            .engine
            .chord_over(self.program, index, &mut search)
            .filter(|_| self.program.bound[index].has_rivals)?;
        Some(Kind::HiddenByChord.because(format!("`{}` has this input while its chord is open", self.name_of(rival))))
    }

    /// What stops a binding that is live. `lost` is what a modifier has done to the value.
    fn once_live(&self, bound: BoundIndex, raw: Vector, value: Vector, lost: Option<Obstacle>) -> Option<Obstacle> {
        let index = self.program.bound[bound].binding;
        let binding = &self.program.bindings[index];
        let state = self.engine.bindings[index].state;
        if state == ActionState::Triggered {
            return None;
        }
        if raw.is_zero() && value.is_zero() && !self.is_waiting(&binding.triggers) {
            return Some(if self.engine.bound[bound].is_non_zero() {
                Kind::ValueIsZero.because("its opposite directions cancel")
            } else {
                Kind::NoInput.because(self.why_no_input(bound).unwrap_or_else(|| "there is no input".to_owned()))
            });
        }
        if binding.input_kind == InputKind::Position {
            return Some(Kind::TriggerNotMet.because("the cursor's position is a place, and never triggers anything"));
        }
        let threshold = lowest_threshold(&self.program.binding_def(binding).triggers);
        self.held_back(bound)
            .or(lost)
            .or_else(|| self.too_small(value, threshold).filter(|_| !value.is_zero()))
            .or_else(|| self.unmet_trigger(&binding.triggers, state == ActionState::Ongoing))
    }

    /// What keeps a live bound control's input from its binding.
    fn held_back(&self, index: BoundIndex) -> Option<Obstacle> {
        let status = self.engine.bound[index];
        if status.is_outranked() {
            let mut longer = self.program.outranked_by.row(index).iter().copied();
            self.taken_by_shortcut(
                longer.find(|&other| self.engine.bound[other].is_live() && self.engine.bound[other].is_matched())?,
                "input",
            )
        } else if status.is_silenced() {
            self.longer_shortcut(index)
        } else if status.is_waiting() {
            let or_else = if self.action().triggers.has_unless() { " or gave way" } else { "" };
            let text = format!("it was held already when it became live{or_else}, and is waiting for a fresh press");
            Some(Kind::WaitingForFreshPress.because(text))
        } else if status.is_down() && !status.is_matched() && self.program.bound[index].unwanted_keys != 0 {
            Some(
                Kind::ShortcutNotMatched
                    .because("it is `exact`, so the modifier keys that it names, and no others, must be held first"),
            )
        } else if status.is_down() && !status.is_matched() {
            Some(Kind::ShortcutNotMatched.because("the shortcut's other buttons must be held first, and stay held"))
        } else {
            None
        }
    }

    fn longer_shortcut(&self, index: BoundIndex) -> Option<Obstacle> {
        let program = self.program;
        let length = |bound: BoundIndex| program.bound[bound].held.len();
        let merit = |&other: &BoundIndex| {
            let status = self.engine.bound[other];
            (status.is_live() && status.is_matched(), length(other))
        };
        let others = program.readers.row(program.bound[index].probe.control).iter().copied();
        self.taken_by_shortcut(others.filter(|&other| length(other) > length(index)).max_by_key(merit)?, "press")
    }

    fn taken_by_shortcut(&self, winner: BoundIndex, what: &str) -> Option<Obstacle> {
        let program = self.program;
        let winner = &program.bound[winner];
        let input = &program.binding_def(&program.bindings[winner.binding]).parts[usize::from(winner.part)].input;
        Some(
            Kind::HiddenByShortcut
                .because(format!("the shortcut `{input}` of `{}` has this {what}", self.name_of(winner))),
        )
    }

    fn name_of(&self, bound: &BoundControl) -> &str {
        self.program.def.action_name(self.program.actions[bound.action].handle.id)
    }
}
