//! A list of modifiers, run in order over the memory that one player keeps for it.

use std::ops::Range;
use std::time::Duration;

use super::{EasingState, ModifierInput, ModifierObject, ModifierOp, Surroundings};
use crate::base::clone::{clone_by_field, clone_within};
use crate::base::time::{NEVER, Nanos};
use crate::base::vector::Vector;

#[derive(Debug)]
pub(crate) struct Chain {
    pub ops: Box<[ModifierOp]>,
    easings: Range<usize>,
    customs: Range<usize>,
    /// Its result can change while its input stands still.
    pub is_timed: bool,
    pub has_memory: bool,
    pub has_remap: bool,
}

/// What all of a player's chains remember.
#[derive(Default)]
pub(crate) struct ChainMemory {
    easings: Vec<EasingState>,
    customs: Vec<Box<dyn ModifierObject>>,
}

clone_by_field!(ChainMemory { easings, customs });

/// One handing over of displacements.
#[derive(Clone, Copy)]
pub(crate) struct Delivery {
    pub elapsed: Nanos,
    /// A forced end follows, so nothing may be held back.
    pub is_last: bool,
}

impl Chain {
    /// Also gives the chain its place in `blank`, the memory that each player starts with.
    pub fn new(ops: &[ModifierOp], blank: &mut ChainMemory) -> Self {
        let (easings, customs) = (blank.easings.len(), blank.customs.len());
        for op in ops {
            match op {
                ModifierOp::Ease(_) => blank.easings.push(EasingState::default()),
                ModifierOp::Custom(prototype) => blank.customs.push(prototype.object.clone()),
                _ => {}
            }
        }
        let (easings, customs) = (easings..blank.easings.len(), customs..blank.customs.len());
        let has_memory = !easings.is_empty() || !customs.is_empty();
        let is_timed = has_memory || ops.contains(&ModifierOp::DeltaTime);
        let has_remap = ops.iter().any(|op| matches!(op, ModifierOp::Remap { .. }));
        Self { ops: ops.into(), easings, customs, is_timed, has_memory, has_remap }
    }

    /// What the value would settle at, leaving out custom modifiers.
    #[inline]
    pub fn shape(&self, value: Vector, around: &Surroundings, reported: bool) -> Vector {
        if self.ops.is_empty() { value } else { shape_all(&self.ops, value, around, reported) }
    }

    #[inline]
    pub fn run(
        &self,
        memory: &mut ChainMemory,
        value: Vector,
        now: Nanos,
        around: &Surroundings,
        reported: bool,
    ) -> Vector {
        if self.has_memory {
            self.run_both(memory, [value, Vector::ZERO], None, now, around, reported)[0]
        } else {
            self.shape(value, around, reported)
        }
    }

    /// Runs a steady value and a displacement on top of it, and keeps the two apart.
    pub fn run_both(
        &self,
        memory: &mut ChainMemory,
        [mut steady, mut flow]: [Vector; 2],
        delivery: Option<Delivery>,
        now: Nanos,
        around: &Surroundings,
        reported: bool,
    ) -> [Vector; 2] {
        let (mut easing, mut custom) = (self.easings.start, self.customs.start);
        for op in &self.ops {
            [steady, flow] = match op {
                ModifierOp::Ease(ease) => {
                    let state = &mut memory.easings[easing];
                    easing += 1;
                    let share = delivery.map_or(flow, |due| ease.spread(state, flow, due.elapsed, due.is_last));
                    [ease.follow(state, steady, now), share]
                }
                ModifierOp::Custom(_) => {
                    let object = &mut memory.customs[custom];
                    custom += 1;
                    let (now, delta_time) = (Duration::from_nanos(now), Duration::from_nanos(around.delta));
                    on_sum(steady, flow, |value| {
                        Vector::sanitized(object.apply(&ModifierInput { value: value.0, now, delta_time }))
                    })
                }
                _ if op.is_linear() => [op.shape(steady, around, reported), op.shape(flow, around, reported)],
                _ => on_sum(steady, flow, |value| op.shape(value, around, reported || !value.is_zero())),
            };
        }
        [steady, flow]
    }

    /// The value after each modifier, changing nothing.
    pub fn steps(
        &self,
        memory: &ChainMemory,
        mut value: Vector,
        now: Nanos,
        around: &Surroundings,
        reported: bool,
    ) -> Vec<Vector> {
        let mut memory = memory.clone();
        let (mut easing, mut custom) = (self.easings.start, self.customs.start);
        let step = |op: &ModifierOp| {
            let (easings, customs) = (easing..easing + 1, custom..custom + 1);
            easing += usize::from(matches!(op, ModifierOp::Ease(_)));
            custom += usize::from(matches!(op, ModifierOp::Custom(_)));
            let alone = Self { ops: [op.clone()].into(), easings, customs, has_memory: true, ..*self };
            value = alone.run(&mut memory, value, now, around, reported);
            value
        };
        self.ops.iter().map(step).collect()
    }

    #[inline]
    pub fn is_moving(&self, memory: &ChainMemory, now: Nanos) -> bool {
        self.has_memory
            && (memory.easings[self.easings.clone()].iter().any(|easing| easing.is_moving(now))
                || memory.customs[self.customs.clone()].iter().any(|custom| !custom.is_settled()))
    }

    pub fn owes_displacement(&self, memory: &ChainMemory) -> bool {
        memory.easings[self.easings.clone()].iter().any(|easing| !easing.owed.is_zero())
    }

    pub fn deadline(&self, memory: &ChainMemory, now: Nanos) -> Nanos {
        memory.easings[self.easings.clone()].iter().map(|easing| easing.deadline(now)).min().unwrap_or(NEVER)
    }

    /// Takes over the memory of an equal chain. Taking it from the blank memory is a reset.
    pub fn adopt(&self, memory: &mut ChainMemory, other: &Self, theirs: &ChainMemory) {
        memory.easings[self.easings.clone()].copy_from_slice(&theirs.easings[other.easings.clone()]);
        memory.customs[self.customs.clone()].clone_from_slice(&theirs.customs[other.customs.clone()]);
    }

    /// Copies the memory of an equal chain of the same player.
    pub fn imitate(&self, memory: &mut ChainMemory, other: &Self) {
        memory.easings.copy_within(other.easings.clone(), self.easings.start);
        clone_within(&mut memory.customs, other.customs.clone(), self.customs.start);
    }
}

pub(crate) fn shape_all(ops: &[ModifierOp], value: Vector, around: &Surroundings, reported: bool) -> Vector {
    ops.iter().fold(value, |value, op| op.shape(value, around, reported))
}

/// Applies a modifier that is not linear: the displacement is whatever it adds to the steady result.
fn on_sum(steady: Vector, flow: Vector, mut modify: impl FnMut(Vector) -> Vector) -> [Vector; 2] {
    if flow.is_zero() {
        return [modify(steady), flow];
    }
    let base = if steady.is_zero() { steady } else { modify(steady) };
    [base, modify(steady + flow) - base]
}
