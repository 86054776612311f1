//! When each input left zero, for `combine = "latest"` and `"first"`. A control's time is kept whether or not it is
//! live, so a menu in between changes nothing.

use crate::base::clone::clone_by_field;
use crate::base::index::Table;
use crate::base::serial::Serial;
use crate::base::vector::Vector;
use crate::definition::Combine;
use crate::program::{BindingPlan, BoundControl, RecencyIndex};

#[derive(Clone, Copy, Default)]
struct Entry {
    /// For a bound control: when it left zero.
    non_zero: Serial,
    /// For each axis of the binding's value: which way it is pushed, and since when.
    signs: [i8; 3],
    since: [Serial; 3],
}

pub(crate) struct Recency {
    entries: Table<RecencyIndex, Entry>,
}

clone_by_field!(Recency { entries });

fn signs(value: Vector) -> [i8; 3] {
    value.0.map(|axis| i8::from(axis > 0.0) - i8::from(axis < 0.0))
}

impl Entry {
    fn push(&mut self, signs: [i8; 3], now: Serial) {
        for axis in (0..3).filter(|&axis| signs[axis] != self.signs[axis]) {
            self.since[axis] = now;
        }
        self.signs = signs;
    }
}

impl Recency {
    pub fn new(entries: usize) -> Self {
        Self { entries: Table::filled(Entry::default(), entries) }
    }

    #[inline]
    pub fn non_zero_since(&self, bound: &BoundControl) -> Serial {
        bound.recency.map(|index| self.entries[index].non_zero).unwrap_or_default()
    }

    #[inline]
    pub fn of_binding(&self, binding: &BindingPlan) -> [Serial; 3] {
        binding.recency.map(|index| self.entries[index].since).unwrap_or_default()
    }

    /// `shaped` is what the control alone gives after its binding's modifiers, in which drift is zero.
    pub fn note_control(&mut self, index: RecencyIndex, has_left_zero: bool, shaped: Vector, now: Serial) {
        let entry = &mut self.entries[index];
        if has_left_zero {
            entry.non_zero = now;
        }
        entry.push(signs(shaped), now);
    }

    /// An axis of a binding is as recent as the controls that push it that way.
    pub fn follow<'a>(
        &mut self,
        binding: &BindingPlan,
        rule: Combine,
        [before, value]: [Vector; 2],
        passing: impl Iterator<Item = &'a BoundControl> + Clone,
        serial: &mut Serial,
    ) {
        let Some(index) = binding.recency else { return };
        for (axis, sign) in signs(value).into_iter().enumerate().filter(|&(_, sign)| sign != 0) {
            let entries = passing.clone().filter_map(|bound| bound.recency).map(|own| &self.entries[own]);
            let pushing = entries.filter(|entry| entry.signs[axis] == sign).map(|entry| entry.since[axis]);
            let has_turned = sign != signs(before)[axis];
            let since = if rule == Combine::First { pushing.min() } else { pushing.max().filter(|_| has_turned) };
            if let Some(since) = since.or_else(|| has_turned.then(|| serial.advance())) {
                self.entries[index].since[axis] = since;
            }
        }
    }

    /// For a binding or a bound control that takes another's place, here or from before a reload.
    pub fn adopt(&mut self, own: Option<RecencyIndex>, source: Option<&Self>, theirs: Option<RecencyIndex>) {
        if let Some((own, theirs)) = own.zip(theirs) {
            self.entries[own] = source.unwrap_or(self).entries[theirs];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_axis_that_turns_becomes_recent() {
        let mut serial = Serial::default();
        let [first, second] = [serial.advance(), serial.advance()];
        let mut entry = Entry::default();
        entry.push(signs(Vector::xy([0.5, 0.5])), first);
        entry.push(signs(Vector::xy([1.0, -0.1])), second);
        assert_eq!(entry.since[..2], [first, second]);
    }
}
