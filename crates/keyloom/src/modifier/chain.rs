//! A list of modifiers, run in order over the memory that one player keeps for it.

use std::ops::Range;
use std::sync::Arc;

use super::rule::Reading;
use super::{ModifierOp, ModifierState, Moment, Motion, Parts, Surroundings, Traits};
use crate::base::clone::{clone_by_field, clone_within};
use crate::base::pool::Pool;
use crate::base::time::Nanos;
use crate::base::vector::Vector;

#[derive(Debug)]
pub(crate) struct Chain {
    ops: Arc<[ModifierOp]>,
    /// Where the states of the ops that have memory begin.
    first_state: u32,
    state_count: u8,
    /// Where its latest sample is, if it is timed.
    sample: u32,
    /// Those of any of its ops.
    traits: Traits,
}

/// What all of a player's chains remember.
#[derive(Default)]
pub(crate) struct ChainMemory {
    states: Vec<ModifierState>,
    samples: Vec<Option<Sample>>,
}

clone_by_field!(ChainMemory { states, samples });

/// The latest run of a timed chain. Each run can show in later results, as when one easing follows another, so the
/// chain keeps to this one until its input changes or another sample is due.
#[derive(Clone, Copy)]
struct Sample {
    input: Vector,
    output: Vector,
    time: Nanos,
}

fn has_memory(op: &&ModifierOp) -> bool {
    op.traits().contains(Traits::HAS_MEMORY)
}

impl Chain {
    /// Also gives the chain its place in `blank`, the memory that each player starts with.
    pub fn new(ops: &[ModifierOp], blank: &mut ChainMemory, pool: &mut Pool<ModifierOp>) -> Self {
        let first_state = blank.states.len();
        blank.states.extend(ops.iter().filter(has_memory).map(ModifierOp::start));
        let chain = Self {
            ops: pool.share(ops),
            first_state: first_state as u32,
            state_count: (blank.states.len() - first_state) as u8,
            sample: blank.samples.len() as u32,
            traits: ops.iter().map(ModifierOp::traits).collect(),
        };
        if chain.is_timed() {
            blank.samples.push(None);
        }
        chain
    }

    pub fn ops(&self) -> &[ModifierOp] {
        &self.ops
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.ops.is_empty()
    }

    /// Whether any of its modifiers has any of these.
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    #[inline]
    pub fn has_memory(&self) -> bool {
        self.has(Traits::HAS_MEMORY)
    }

    /// Whether its result can change while its input stands still.
    #[inline]
    pub fn is_timed(&self) -> bool {
        self.has(Traits::TIMED)
    }

    pub fn is_linear(&self) -> bool {
        self.ops.iter().all(|op| op.traits().contains(Traits::LINEAR))
    }

    /// What the value would settle at, leaving out custom modifiers.
    #[inline]
    pub fn shape(&self, value: Vector, around: &Surroundings, is_reported: bool) -> Vector {
        if self.is_empty() { value } else { shape_all(&self.ops, value, around, is_reported) }
    }

    pub fn run(&self, memory: &mut ChainMemory, parts: Parts, moment: &Moment<'_>) -> Parts {
        if !self.is_timed() {
            return self.run_over(&mut [], parts, moment, |_| {});
        }
        let sample = &mut memory.samples[self.sample as usize];
        if let Some(held) = sample.filter(|held| !moment.is_sample_due && parts == Parts::steady(held.input)) {
            return Parts::steady(held.output);
        }
        let result = if self.has_memory() || !parts.displacement.is_zero() {
            self.run_over(&mut memory.states[self.states()], parts, moment, |_| {})
        } else {
            Parts::steady(self.shape(parts.steady, moment.around, moment.is_reported))
        };
        *sample = Some(Sample { input: parts.steady, output: result.steady, time: moment.now });
        result
    }

    /// The value after each modifier, changing nothing.
    pub fn steps(&self, memory: &ChainMemory, value: Vector, moment: &Moment<'_>) -> Vec<Vector> {
        let mut states = memory.states[self.states()].to_vec();
        let mut steps = Vec::new();
        self.run_over(&mut states, Parts::steady(value), moment, |parts| steps.push(parts.steady));
        steps
    }

    /// As of its latest run.
    #[inline]
    pub fn motion(&self, memory: &ChainMemory) -> Motion {
        if self.has_memory() { self.motion_in(memory) } else { Motion::AT_REST }
    }

    /// Takes over the memory of an equal chain. Taking it from the blank memory is a reset.
    pub fn adopt(&self, memory: &mut ChainMemory, other: &Self, theirs: &ChainMemory) {
        debug_assert_eq!(self.ops, other.ops);
        memory.states[self.states()].clone_from_slice(&theirs.states[other.states()]);
        if self.is_timed() {
            memory.samples[self.sample as usize] = theirs.samples[other.sample as usize];
        }
    }

    /// Copies the memory of an equal chain of the same player.
    pub fn imitate(&self, memory: &mut ChainMemory, other: &Self) {
        debug_assert_eq!(self.ops, other.ops);
        clone_within(&mut memory.states, other.states(), self.states().start);
        if self.is_timed() {
            memory.samples[self.sample as usize] = memory.samples[other.sample as usize];
        }
    }

    #[inline]
    fn states(&self) -> Range<usize> {
        let first = self.first_state as usize;
        first..first + usize::from(self.state_count)
    }

    fn motion_in(&self, memory: &ChainMemory) -> Motion {
        let states = &memory.states[self.states()];
        let now = memory.samples[self.sample as usize].map_or(0, |sample| sample.time);
        let each = self.ops.iter().filter(has_memory).zip(states).map(|(op, state)| op.motion(state, now));
        each.fold(Motion::AT_REST, Motion::merge)
    }

    fn run_over(
        &self,
        states: &mut [ModifierState],
        mut parts: Parts,
        moment: &Moment<'_>,
        mut after_each: impl FnMut(Parts),
    ) -> Parts {
        let mut states = states.iter_mut();
        for op in self.ops.iter() {
            let state = if has_memory(&op) { states.next() } else { None };
            parts = match state {
                Some(state) => op.run(state, parts, moment),
                None => op.run(&mut op.start(), parts, moment),
            };
            after_each(parts);
        }
        parts
    }
}

#[inline]
pub(crate) fn shape_all(ops: &[ModifierOp], mut value: Vector, around: &Surroundings, is_reported: bool) -> Vector {
    for op in ops {
        value = op.settled(Reading { value, is_reported, around });
    }
    value
}
