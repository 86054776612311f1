//! The triggers of one family in one list, beside their states.

use std::ops::Range;
use std::sync::Arc;

/// The rules of one family, and where their states are in a player's memory.
#[derive(Debug)]
pub(super) struct Rules<R> {
    pub rules: Arc<[R]>,
    pub first_state: usize,
}

impl<R> Default for Rules<R> {
    fn default() -> Self {
        Self { rules: Arc::default(), first_state: 0 }
    }
}

impl<R> Rules<R> {
    pub fn new<S>(rules: impl Into<Arc<[R]>>, blank: &mut Vec<S>, start: impl Fn(&R) -> S) -> Self {
        let rules = rules.into();
        let first_state = blank.len();
        blank.extend(rules.iter().map(start));
        Self { rules, first_state }
    }

    #[inline]
    pub fn states(&self) -> Range<usize> {
        self.first_state..self.first_state + self.rules.len()
    }

    #[inline]
    pub fn with<'a, S>(&'a self, memory: &'a [S]) -> impl Iterator<Item = (&'a R, &'a S)> {
        self.rules.iter().zip(&memory[self.states()])
    }

    #[inline]
    pub fn with_mut<'a, S>(&'a self, memory: &'a mut [S]) -> impl Iterator<Item = (&'a R, &'a mut S)> {
        self.rules.iter().zip(&mut memory[self.states()])
    }
}
