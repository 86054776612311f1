//! One `triggers` list, run over the memory that one player keeps for it.

use std::sync::LazyLock;

use super::custom::CustomState;
use super::press::{FollowerState, PressState};
use super::rules::Rules;
use super::sequence::{Sequence, SequenceState};
use super::unless::{Unless, UnlessState};
use super::{Closed, CustomRule, Gate, Outcome, PressTrigger, Scene, Signal, Status, TriggerRule, is_explicit};
use crate::base::clone::{clone_by_field, clone_within};
use crate::base::event::ActionState;
use crate::base::handle::{ActionId, Names};
use crate::base::pool::Pool;
use crate::base::serial::Serial;
use crate::base::time::{Clock, NEVER, Nanos};

#[derive(Debug)]
pub(crate) struct TriggerSet {
    presses: Rules<PressTrigger>,
    /// Most sets have none. Kept apart, they leave the plans small, and a frame touches fewer cache lines.
    others: Option<Box<Others>>,
}

#[derive(Debug, Default)]
struct Others {
    /// The press triggers that follow the pointer or the value, or that the player toggles.
    followers: Rules<PressTrigger>,
    sequences: Rules<Sequence>,
    customs: Rules<CustomRule>,
    /// At most one, with the actions of all that are written.
    unless: Rules<Unless>,
    gates: Box<[Gate]>,
    is_explicit: bool,
    has_gates: bool,
    has_player_toggle: bool,
}

static NO_OTHERS: LazyLock<Others> = LazyLock::new(Others::default);

/// What all of a player's triggers remember.
#[derive(Default)]
pub(crate) struct TriggerMemory {
    presses: Vec<PressState>,
    followers: Vec<FollowerState>,
    sequences: Vec<SequenceState>,
    customs: Vec<CustomState>,
    unless: Vec<UnlessState>,
}

clone_by_field!(TriggerMemory { presses, followers, sequences, customs, unless });

/// What a forced end does to toggles that are on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Toggles {
    Keep,
    TurnOff,
}

impl TriggerSet {
    /// Also gives the set its place in `blank`, the memory that each player starts with.
    pub fn new(rules: &[TriggerRule], blank: &mut TriggerMemory, pool: &mut Pool<PressTrigger>) -> Self {
        let mut presses = Vec::new();
        let mut followers = Vec::new();
        let mut sequences = Vec::new();
        let mut customs = Vec::new();
        let mut gates = Vec::new();
        let mut preferred = Vec::new();
        for rule in rules.iter().cloned() {
            match rule {
                TriggerRule::Press(trigger) if trigger.is_follower() => followers.push(trigger),
                TriggerRule::Press(trigger) => presses.push(trigger),
                TriggerRule::Sequence(sequence) => sequences.push(sequence),
                TriggerRule::Gate(gate) => gates.push(gate),
                TriggerRule::Unless(unless) => preferred.extend(unless.actions),
                TriggerRule::Custom(custom) => customs.push(custom),
            }
        }
        let unless = Vec::from_iter((!preferred.is_empty()).then_some(Unless { actions: preferred }));
        let others = || Others {
            followers: Rules::new(followers, &mut blank.followers, |_| FollowerState::default()),
            sequences: Rules::new(sequences, &mut blank.sequences, Sequence::start),
            customs: Rules::new(customs, &mut blank.customs, CustomRule::start),
            unless: Rules::new(unless, &mut blank.unless, |_| UnlessState::default()),
            gates: gates.into(),
            is_explicit: is_explicit(rules),
            has_gates: rules.iter().any(TriggerRule::is_gate),
            has_player_toggle: rules.iter().filter_map(TriggerRule::as_press).any(|rule| rule.player_toggle.is_some()),
        };
        let others = (presses.len() < rules.len()).then(others).map(Box::new);
        Self { presses: Rules::new(pool.share(&presses), &mut blank.presses, |_| PressState::default()), others }
    }

    #[inline]
    fn others(&self) -> &Others {
        self.others.as_deref().unwrap_or_else(|| &NO_OTHERS)
    }

    #[inline]
    fn others_are(&self, test: impl FnOnce(&Others) -> bool) -> bool {
        self.others.as_deref().is_some_and(test)
    }

    /// Whether it has triggers that can fire, so that the implicit one does not apply.
    #[inline]
    pub fn is_explicit(&self) -> bool {
        self.has_presses() || self.others_are(|others| others.is_explicit)
    }

    #[inline]
    pub fn has_presses(&self) -> bool {
        !self.presses.rules.is_empty()
    }

    #[inline]
    pub fn has_sequences(&self) -> bool {
        self.others_are(|others| !others.sequences.rules.is_empty())
    }

    #[inline]
    pub fn has_customs(&self) -> bool {
        self.others_are(|others| !others.customs.rules.is_empty())
    }

    #[inline]
    pub fn has_followers(&self) -> bool {
        self.others_are(|others| !others.followers.rules.is_empty())
    }

    #[inline]
    pub fn has_unless(&self) -> bool {
        self.others_are(|others| !others.unless.rules.is_empty())
    }

    #[inline]
    pub fn has_player_toggle(&self) -> bool {
        self.others_are(|others| others.has_player_toggle)
    }

    /// Whether it must be stepped whenever the pointer moves.
    pub fn watches_pointer(&self) -> bool {
        self.others().followers.rules.iter().any(PressTrigger::watches_pointer)
    }

    pub fn unless<'a>(&'a self, memory: &'a TriggerMemory) -> Option<(&'a Unless, &'a UnlessState)> {
        self.others().unless.with(&memory.unless).next()
    }

    pub fn unless_mut<'a>(&'a self, memory: &'a mut TriggerMemory) -> Option<(&'a Unless, &'a mut UnlessState)> {
        self.others().unless.with_mut(&mut memory.unless).next()
    }

    /// Whether `step_presses` is all that it ever needs.
    pub fn has_only_presses(&self) -> bool {
        self.others.is_none()
    }

    /// The actions that its built-in gates look at.
    pub fn gate_actions(&self) -> impl Iterator<Item = ActionId> {
        self.others().gates.iter().flat_map(Gate::dependencies).copied()
    }

    #[inline(always)]
    pub fn step_presses(&self, memory: &mut TriggerMemory, signal: &Signal, clock: &Clock) -> Outcome {
        let mut all = Outcome::IDLE;
        for (trigger, state) in self.presses.with_mut(&mut memory.presses) {
            all.merge(trigger.step(state, signal, clock));
        }
        all
    }

    pub fn step_followers(&self, memory: &mut TriggerMemory, signal: &Signal, scene: &impl Scene) -> Outcome {
        let mut all = Outcome::IDLE;
        for (trigger, state) in self.others().followers.with_mut(&mut memory.followers) {
            all.merge(trigger.step_following(state, signal, scene));
        }
        all
    }

    pub fn step_sequences(&self, memory: &mut TriggerMemory, signal: &Signal, scene: &impl Scene) -> Outcome {
        let mut all = Outcome::IDLE;
        for (sequence, state) in self.others().sequences.with_mut(&mut memory.sequences) {
            all.merge(sequence.step(state, signal, scene));
        }
        all
    }

    /// Those that are not gates.
    pub fn step_customs(&self, memory: &mut TriggerMemory, signal: &Signal, scene: &impl Scene) -> Outcome {
        let mut all = Outcome::IDLE;
        for (rule, state) in self.others().customs.with_mut(&mut memory.customs).filter(|(rule, _)| !rule.is_gate()) {
            all.merge(rule.step(state, signal, scene));
        }
        all
    }

    /// Their answers stay in their states, for `closed`.
    pub fn step_custom_gates(&self, memory: &mut TriggerMemory, signal: &Signal, scene: &impl Scene) {
        for (rule, state) in self.others().customs.with_mut(&mut memory.customs).filter(|(rule, _)| rule.is_gate()) {
            rule.step(state, signal, scene);
        }
    }

    #[inline]
    pub fn closed(&self, memory: &TriggerMemory, scene: &impl Scene) -> Closed {
        if self.others_are(|others| others.has_gates) { self.ask_gates(memory, scene) } else { Closed::empty() }
    }

    fn ask_gates(&self, memory: &TriggerMemory, scene: &impl Scene) -> Closed {
        let built_in = self.others().gates.iter().map(|gate| gate.closed(scene));
        let customs = self.others().customs.with(&memory.customs).map(|(rule, state)| rule.closed(state));
        built_in.chain(customs).collect()
    }

    /// When one of its gates may next change by itself.
    pub fn gate_deadline(&self, memory: &TriggerMemory, scene: &impl Scene) -> Nanos {
        let built_in = self.others().gates.iter().map(|gate| gate.deadline(scene));
        let customs = self.others().customs.with(&memory.customs).filter(|(rule, _)| rule.is_gate());
        built_in.chain(customs.map(|(_, state)| state.deadline(scene.clock().now))).min().unwrap_or(NEVER)
    }

    /// Whether a press trigger is Triggered until further notice.
    pub fn is_on(&self, memory: &TriggerMemory) -> bool {
        self.all_presses(memory).any(|(_, state)| state.phase.state() == ActionState::Triggered)
    }

    pub fn progress(&self, memory: &TriggerMemory, clock: &Clock) -> Option<f32> {
        let presses = self.all_presses(memory).map(|(trigger, state)| trigger.progress(state, clock));
        let sequences =
            self.others().sequences.with(&memory.sequences).map(|(sequence, state)| sequence.progress(state, clock));
        let customs = self.others().customs.with(&memory.customs).map(|(_, state)| state.progress(clock.now));
        let furthest = presses.chain(sequences).chain(customs).flatten().reduce(f32::max)?;
        Some(furthest.clamp(0.0, 1.0))
    }

    /// Where each trigger that is no gate stands.
    pub fn statuses<'a>(&'a self, memory: &'a TriggerMemory, clock: &Clock, actions: &Names) -> Vec<Status<'a>> {
        let presses = self.all_presses(memory).map(|(trigger, state)| trigger.status(state, clock));
        let sequences = self
            .others()
            .sequences
            .with(&memory.sequences)
            .map(|(sequence, state)| sequence.status(state, clock, actions));
        let customs = self.others().customs.with(&memory.customs).filter(|(rule, _)| !rule.is_gate());
        presses.chain(sequences).chain(customs.map(|(rule, state)| rule.status(state))).collect()
    }

    /// Each gate: how it is closed, and why.
    pub fn gate_statuses(&self, memory: &TriggerMemory, scene: &impl Scene, actions: &Names) -> Vec<(Closed, String)> {
        let built_in = self.others().gates.iter().map(|gate| (gate.closed(scene), gate.describe(scene, actions)));
        let customs = self.others().customs.with(&memory.customs).filter(|(rule, _)| rule.is_gate());
        built_in.chain(customs.map(|(rule, state)| (rule.closed(state), rule.status(state).text))).collect()
    }

    /// A forced end of the triggers that read the input.
    pub fn interrupt(&self, memory: &mut TriggerMemory, toggles: Toggles) {
        self.interrupt_presses_and_customs(memory, toggles);
        self.forget_input(memory);
    }

    /// Drops the movement so far and a firing that waits, as the input that they came from has been ended by force.
    pub fn forget_input(&self, memory: &mut TriggerMemory) {
        for (sequence, state) in self.others().sequences.with_mut(&mut memory.sequences) {
            sequence.interrupt(state);
        }
        if let Some((_, state)) = self.unless_mut(memory) {
            state.interrupt();
        }
    }

    /// A forced end of all but the triggers that follow the value, which need only a new movement.
    pub fn give_way(&self, memory: &mut TriggerMemory, now: Serial) {
        self.interrupt_presses_and_customs(memory, Toggles::TurnOff);
        for (sequence, state) in self.others().sequences.with_mut(&mut memory.sequences) {
            if !sequence.follows_value() {
                sequence.cancel(state, now);
            }
        }
    }

    fn all_presses<'a>(
        &'a self,
        memory: &'a TriggerMemory,
    ) -> impl Iterator<Item = (&'a PressTrigger, &'a PressState)> {
        let followers = self.others().followers.with(&memory.followers).map(|(trigger, state)| (trigger, &state.press));
        self.presses.with(&memory.presses).chain(followers)
    }

    fn interrupt_presses_and_customs(&self, memory: &mut TriggerMemory, toggles: Toggles) {
        let followers =
            self.others().followers.with_mut(&mut memory.followers).map(|(trigger, state)| (trigger, &mut state.press));
        for (trigger, state) in self.presses.with_mut(&mut memory.presses).chain(followers) {
            match toggles {
                Toggles::Keep => trigger.interrupt(state),
                Toggles::TurnOff => *state = PressState::default(),
            }
        }
        for (rule, state) in self.others().customs.with_mut(&mut memory.customs).filter(|(rule, _)| !rule.is_gate()) {
            rule.reset(state);
        }
    }

    /// Forgets the steps so far, a firing that waits, and all firings up to `now`.
    pub fn cancel_sequences(&self, memory: &mut TriggerMemory, now: Serial) {
        for (sequence, state) in self.others().sequences.with_mut(&mut memory.sequences) {
            sequence.cancel(state, now);
        }
        if let Some((_, state)) = self.unless_mut(memory) {
            state.cancel(now);
        }
    }

    /// Takes over the memory of an equal set from before a reload.
    pub fn adopt(&self, memory: &mut TriggerMemory, other: &Self, theirs: &TriggerMemory) {
        memory.presses[self.presses.states()].copy_from_slice(&theirs.presses[other.presses.states()]);
        memory.followers[self.others().followers.states()]
            .copy_from_slice(&theirs.followers[other.others().followers.states()]);
        memory.unless[self.others().unless.states()].copy_from_slice(&theirs.unless[other.others().unless.states()]);
        memory.sequences[self.others().sequences.states()]
            .clone_from_slice(&theirs.sequences[other.others().sequences.states()]);
        memory.customs[self.others().customs.states()]
            .clone_from_slice(&theirs.customs[other.others().customs.states()]);
    }

    /// Copies the memory of an equal set of the same player.
    pub fn imitate(&self, memory: &mut TriggerMemory, other: &Self) {
        clone_within(&mut memory.presses, other.presses.states(), self.presses.first_state);
        clone_within(&mut memory.followers, other.others().followers.states(), self.others().followers.first_state);
        clone_within(&mut memory.sequences, other.others().sequences.states(), self.others().sequences.first_state);
        clone_within(&mut memory.customs, other.others().customs.states(), self.others().customs.first_state);
    }
}
