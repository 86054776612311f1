//! One `triggers` list, run over the memory that one player keeps for it.

use std::ops::Range;
use std::time::Duration;

use super::{
    Combo, ComboState, DEFAULT_THRESHOLD, Gate, InputTrigger, Outcome, PatternState, TriggerInput, TriggerObject,
    TriggerPrototype, TriggerRole, TriggerRule, TriggerState, is_actuated,
};
use crate::base::clone::{clone_by_field, clone_within};
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::time::{Clock, NEVER, Nanos, nanos};
use crate::base::vector::Vector;

#[derive(Debug)]
pub(crate) struct TriggerSet {
    pub inputs: Box<[InputTrigger]>,
    pub combos: Box<[Combo]>,
    pub gates: Box<[Gate]>,
    pub customs: Box<[CustomRule]>,
    first_input: usize,
    first_combo: usize,
    first_custom: usize,
    /// It has triggers other than gates, so the implicit one does not apply.
    pub is_explicit: bool,
}

#[derive(Debug)]
pub(crate) struct CustomRule {
    pub prototype: TriggerPrototype,
    pub role: TriggerRole,
    pub watches: Box<[ActionId]>,
}

pub(crate) struct CustomState {
    object: Box<dyn TriggerObject>,
    actuated: bool,
    pub state: ActionState,
}

clone_by_field!(CustomState { object, actuated, state });

/// What all of a player's triggers remember.
#[derive(Default)]
pub(crate) struct TriggerMemory {
    inputs: Vec<PatternState>,
    combos: Vec<ComboState>,
    customs: Vec<CustomState>,
}

clone_by_field!(TriggerMemory { inputs, combos, customs });

/// What triggers look at.
#[derive(Clone, Copy)]
pub(crate) struct Signal {
    pub value: Vector,
    /// The size to compare with thresholds.
    pub level: f32,
    /// A change is not the player's doing.
    pub involuntary: bool,
}

impl TriggerSet {
    /// Also gives the set its place in `blank`, the memory that each player starts with.
    pub fn new(rules: &[TriggerRule], blank: &mut TriggerMemory) -> Self {
        let (first_input, first_combo, first_custom) = (blank.inputs.len(), blank.combos.len(), blank.customs.len());
        let (mut inputs, mut combos, mut gates, mut customs) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for rule in rules {
            match rule {
                TriggerRule::Input(trigger) => {
                    inputs.push(*trigger);
                    blank.inputs.push(PatternState::default());
                }
                TriggerRule::Combo(combo) => {
                    combos.push(combo.clone());
                    blank.combos.push(combo.blank_state());
                }
                TriggerRule::Gate(gate) => gates.push(*gate),
                TriggerRule::Custom { prototype, role, watches } => {
                    customs.push(CustomRule { prototype: prototype.clone(), role: *role, watches: watches[..].into() });
                    let object = prototype.object.clone();
                    blank.customs.push(CustomState { object, actuated: false, state: ActionState::None });
                }
            }
        }
        let is_explicit = !rules.iter().all(TriggerRule::is_gate);
        let (inputs, combos, gates, customs) = (inputs.into(), combos.into(), gates.into(), customs.into());
        Self { inputs, combos, gates, customs, first_input, first_combo, first_custom, is_explicit }
    }

    fn places(&self) -> [Range<usize>; 3] {
        [
            self.first_input..self.first_input + self.inputs.len(),
            self.first_combo..self.first_combo + self.combos.len(),
            self.first_custom..self.first_custom + self.customs.len(),
        ]
    }

    pub fn input_states<'a>(
        &'a self,
        memory: &'a TriggerMemory,
    ) -> impl Iterator<Item = (&'a InputTrigger, &'a PatternState)> {
        self.inputs.iter().zip(&memory.inputs[self.first_input..])
    }

    pub fn combo_states<'a>(&'a self, memory: &'a TriggerMemory) -> impl Iterator<Item = (&'a Combo, &'a ComboState)> {
        self.combos.iter().zip(&memory.combos[self.first_combo..])
    }

    pub fn custom_states<'a>(
        &'a self,
        memory: &'a TriggerMemory,
    ) -> impl Iterator<Item = (&'a CustomRule, &'a CustomState)> {
        self.customs.iter().zip(&memory.customs[self.first_custom..])
    }

    #[inline(always)]
    pub fn step_inputs(&self, memory: &mut TriggerMemory, signal: &Signal, clock: &Clock) -> Outcome {
        let mut all = Outcome::IDLE;
        for (index, trigger) in self.inputs.iter().enumerate() {
            let state = &mut memory.inputs[self.first_input + index];
            let outcome = trigger.step(state, signal.level, clock.read(trigger.scaled), signal.involuntary);
            all.merge(Outcome { deadline: clock.when(trigger.scaled, outcome.deadline), ..outcome });
        }
        all
    }

    pub fn step_combos(&self, memory: &mut TriggerMemory, clock: &Clock, fired: impl Fn(ActionId) -> u64) -> Outcome {
        let mut all = Outcome::IDLE;
        for (combo, state) in self.combos.iter().zip(&mut memory.combos[self.first_combo..]) {
            let outcome = combo.step(state, clock.read(combo.scaled), &fired);
            all.merge(Outcome { deadline: clock.when(combo.scaled, outcome.deadline), ..outcome });
        }
        all
    }

    /// Steps either the custom gates, which keep their answer in their state, or the other custom triggers.
    pub fn step_customs(
        &self,
        memory: &mut TriggerMemory,
        gates: bool,
        signal: &Signal,
        now: Nanos,
        is_triggered: impl Fn(ActionId) -> bool,
    ) -> Outcome {
        let mut all = Outcome::IDLE;
        let customs = self.customs.iter().zip(&mut memory.customs[self.first_custom..]);
        for (rule, custom) in customs.filter(|(rule, _)| (rule.role != TriggerRole::Explicit) == gates) {
            let actuated = is_actuated(signal.level, DEFAULT_THRESHOLD, custom.actuated);
            if signal.involuntary && custom.actuated && !actuated {
                custom.reset(rule);
            }
            let (pressed, released) = (actuated && !custom.actuated, custom.actuated && !actuated);
            let watched =
                rule.watches.iter().rev().fold(0, |bits, &action| bits << 1 | u32::from(is_triggered(action)));
            let input = TriggerInput {
                value: signal.value.0,
                now: Duration::from_nanos(now),
                actuated,
                pressed,
                released,
                watched,
            };
            let (state, flash) = match custom.object.update(&input) {
                TriggerState::None => (ActionState::None, false),
                TriggerState::Ongoing => (ActionState::Ongoing, false),
                TriggerState::Triggered => (ActionState::Triggered, false),
                TriggerState::FireAndEnd => (ActionState::None, true),
                TriggerState::FireAndContinue => (ActionState::Ongoing, true),
            };
            (custom.actuated, custom.state) = (actuated, state);
            all.merge(Outcome {
                state,
                flash,
                actuated,
                on_release: flash && released,
                deadline: custom.deadline(now),
            });
        }
        all
    }

    pub fn progress(&self, memory: &TriggerMemory, clock: &Clock) -> Option<f32> {
        let inputs =
            self.input_states(memory).map(|(rule, state)| rule.pattern.progress(state, clock.read(rule.scaled)));
        let combos = (self.combo_states(memory))
            .map(|(combo, state)| (state.matched > 0).then(|| state.matched as f32 / combo.steps.len() as f32));
        let customs =
            self.custom_states(memory).map(|(_, custom)| custom.object.progress(Duration::from_nanos(clock.now)));
        inputs
            .chain(combos)
            .chain(customs)
            .flatten()
            .filter(|share| !share.is_nan())
            .reduce(f32::max)
            .map(|share| share.clamp(0.0, 1.0))
    }

    /// A forced end of the triggers that read the input. Toggles stay as they are if `keep_toggles`.
    pub fn interrupt(&self, memory: &mut TriggerMemory, keep_toggles: bool) {
        for (trigger, state) in self.inputs.iter().zip(&mut memory.inputs[self.first_input..]) {
            if keep_toggles { state.interrupt(trigger.pattern) } else { *state = PatternState::default() }
        }
        for (rule, custom) in self.customs.iter().zip(&mut memory.customs[self.first_custom..]) {
            if rule.role == TriggerRole::Explicit {
                custom.reset(rule);
            }
        }
    }

    /// Forgets the steps so far, and all firings up to `serial`.
    pub fn cancel_combos(&self, memory: &mut TriggerMemory, serial: u64) {
        for state in &mut memory.combos[self.first_combo..][..self.combos.len()] {
            (state.matched, state.seen) = (0, serial);
        }
    }

    /// Takes over the memory of an equal set from before a reload.
    pub fn adopt(&self, memory: &mut TriggerMemory, other: &Self, theirs: &TriggerMemory) {
        let ([inputs, combos, customs], [their_inputs, their_combos, their_customs]) = (self.places(), other.places());
        memory.inputs[inputs].copy_from_slice(&theirs.inputs[their_inputs]);
        memory.combos[combos].clone_from_slice(&theirs.combos[their_combos]);
        memory.customs[customs].clone_from_slice(&theirs.customs[their_customs]);
    }

    /// Copies the memory of an equal binding's set.
    pub fn imitate(&self, memory: &mut TriggerMemory, other: &Self) {
        let [inputs, _, customs] = other.places();
        memory.inputs.copy_within(inputs, self.first_input);
        clone_within(&mut memory.customs, customs, self.first_custom);
    }
}

impl CustomRule {
    pub fn closes_gate(&self, custom: &CustomState) -> bool {
        let triggered = custom.state == ActionState::Triggered;
        (self.role == TriggerRole::Gating && !triggered) || (self.role == TriggerRole::Blocking && triggered)
    }
}

impl CustomState {
    fn reset(&mut self, rule: &CustomRule) {
        self.object.clone_from(&rule.prototype.object);
        (self.actuated, self.state) = (false, ActionState::None);
    }

    pub fn deadline(&self, now: Nanos) -> Nanos {
        self.object.deadline().map(nanos).filter(|&deadline| deadline > now).unwrap_or(NEVER)
    }
}
