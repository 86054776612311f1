//! A set of action ranks that is walked in order and never allocates.

use super::clone::clone_by_field;

#[derive(Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
    len: u32,
    /// No word before this one has a bit set.
    lowest: u32,
}

clone_by_field!(BitSet { words, len, lowest });

impl BitSet {
    pub fn new(size: usize) -> Self {
        Self { words: vec![0; size.div_ceil(64)], len: 0, lowest: u32::MAX }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        self.len += u32::from(*word & bit == 0);
        *word |= bit;
        self.lowest = self.lowest.min((index / 64) as u32);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        self.len -= u32::from(*word & bit != 0);
        *word &= !bit;
    }

    #[inline]
    pub fn set(&mut self, index: usize, is_member: bool) {
        if is_member { self.insert(index) } else { self.remove(index) }
    }

    pub fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn clear(&mut self) {
        while self.pop_first().is_some() {}
    }

    pub fn first_after(&self, index: usize) -> Option<usize> {
        let first = self.words[index / 64] & (!1 << (index % 64));
        let words =
            [first].into_iter().chain(self.words[index / 64 + 1..].iter().copied()).take_while(|_| self.len > 0);
        words
            .zip(index / 64..)
            .find(|&(word, _)| word != 0)
            .map(|(word, place)| place * 64 + word.trailing_zeros() as usize)
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        if self.len == 0 {
            return None;
        }
        let mut index = self.lowest as usize;
        while self.words[index] == 0 {
            index += 1;
        }
        let word = self.words[index];
        self.words[index] = word & (word - 1);
        self.len -= 1;
        self.lowest = if self.len == 0 { u32::MAX } else { index as u32 };
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    /// A walk that borrows nothing, so that the engine can change while it lasts.
    #[inline]
    pub fn walk(&self) -> Walk {
        Walk { bits: 0, next_word: 0, left: self.len }
    }
}

pub(crate) struct Walk {
    bits: u64,
    next_word: usize,
    left: u32,
}

impl Walk {
    /// The set must not change during the walk.
    #[inline]
    pub fn next(&mut self, set: &BitSet) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        while self.bits == 0 {
            self.bits = set.words[self.next_word];
            self.next_word += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.next_word - 1) * 64 + bit)
    }
}
