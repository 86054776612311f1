//! A set of indices that is walked in order and never allocates.

use std::marker::PhantomData;

use super::index::TableIndex;

pub(crate) struct BitSet<I> {
    words: Vec<u64>,
    len: u32,
    /// No word before this one has a bit set.
    lowest: u32,
    index: PhantomData<fn(I)>,
}

impl<I: TableIndex> BitSet<I> {
    pub fn new(size: usize) -> Self {
        Self { words: vec![0; size.div_ceil(64)], ..Self::default() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn insert(&mut self, index: I) {
        let (place, bit) = locate(index);
        let word = &mut self.words[place];
        self.len += u32::from(*word & bit == 0);
        *word |= bit;
        self.lowest = self.lowest.min(place as u32);
    }

    #[inline]
    pub fn remove(&mut self, index: I) {
        let (place, bit) = locate(index);
        let word = &mut self.words[place];
        self.len -= u32::from(*word & bit != 0);
        *word &= !bit;
    }

    #[inline]
    pub fn set(&mut self, index: I, is_member: bool) {
        if is_member { self.insert(index) } else { self.remove(index) }
    }

    pub fn contains(&self, index: I) -> bool {
        let (place, bit) = locate(index);
        self.words[place] & bit != 0
    }

    pub fn clear(&mut self) {
        while self.pop_first().is_some() {}
    }

    pub fn first_after(&self, index: I) -> Option<I> {
        if self.is_empty() {
            return None;
        }
        let (place, bit) = locate(index);
        let above = self.words[place] & !(bit | (bit - 1));
        let words = [above].into_iter().chain(self.words[place + 1..].iter().copied());
        words.zip(place..).find(|&(word, _)| word != 0).map(|(word, place)| lowest_of(word, place))
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<I> {
        if self.is_empty() {
            return None;
        }
        let mut place = self.lowest as usize;
        while self.words[place] == 0 {
            place += 1;
        }
        let word = self.words[place];
        self.words[place] = word & (word - 1);
        self.len -= 1;
        self.lowest = if self.len == 0 { u32::MAX } else { place as u32 };
        Some(lowest_of(word, place))
    }

    /// A walk that borrows nothing, so that the set's owner can change while it lasts.
    #[inline]
    pub fn walk(&self) -> Walk {
        Walk { bits: 0, next_word: 0, left: self.len }
    }
}

/// An index's word, and its bit in that.
#[inline]
fn locate(index: impl TableIndex) -> (usize, u64) {
    (index.to_usize() / 64, 1 << (index.to_usize() % 64))
}

#[inline]
fn lowest_of<I: TableIndex>(word: u64, place: usize) -> I {
    I::from_usize(place * 64 + word.trailing_zeros() as usize)
}

impl<I> Default for BitSet<I> {
    fn default() -> Self {
        Self { words: Vec::new(), len: 0, lowest: u32::MAX, index: PhantomData }
    }
}

impl<I> Clone for BitSet<I> {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
        self.len = source.len;
        self.lowest = source.lowest;
    }
}

pub(crate) struct Walk {
    bits: u64,
    next_word: usize,
    left: u32,
}

impl Walk {
    /// The set itself must not change during the walk.
    #[inline]
    pub fn next<I: TableIndex>(&mut self, set: &BitSet<I>) -> Option<I> {
        self.left = self.left.checked_sub(1)?;
        while self.bits == 0 {
            self.bits = set.words[self.next_word];
            self.next_word += 1;
        }
        let index = lowest_of(self.bits, self.next_word - 1);
        self.bits &= self.bits - 1;
        Some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_of(indices: &[usize]) -> BitSet<usize> {
        let mut set = BitSet::new(200);
        for &index in indices {
            set.insert(index);
        }
        set
    }

    #[test]
    fn it_pops_the_lowest_even_if_that_came_later() {
        let mut set = set_of(&[130, 64, 130]);
        assert_eq!(set.pop_first(), Some(64));
        set.insert(3);
        assert_eq!([set.pop_first(), set.pop_first(), set.pop_first()], [Some(3), Some(130), None]);
    }

    #[test]
    fn walks_and_searches_cross_words() {
        let set = set_of(&[0, 63, 199]);
        let mut walk = set.walk();
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| walk.next(&set))), [0, 63, 199]);
        assert_eq!([0, 63, 199].map(|index| set.first_after(index)), [Some(63), Some(199), None]);
    }
}
