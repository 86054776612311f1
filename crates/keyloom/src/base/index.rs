//! Indices that only fit their own table.
//!
//! The crates that offer this lack a `clone_from` that reuses memory, which rollback needs.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};

pub(crate) trait TableIndex: Copy + Ord {
    fn from_usize(index: usize) -> Self;
    fn to_usize(self) -> usize;
}

impl TableIndex for usize {
    fn from_usize(index: usize) -> Self {
        index
    }

    fn to_usize(self) -> usize {
        self
    }
}

/// Declares newtypes that are a [`TableIndex`].
macro_rules! indices {
    ($($(#[$meta:meta])* $name:ident,)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u32);

        impl $crate::base::index::TableIndex for $name {
            #[inline]
            fn from_usize(index: usize) -> Self {
                debug_assert!(u32::try_from(index).is_ok());
                Self(index as u32)
            }

            #[inline]
            fn to_usize(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
pub(crate) use indices;

/// Indices that follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span<I> {
    start: I,
    end: I,
}

impl<I: TableIndex> Span<I> {
    pub fn new(start: I, length: usize) -> Self {
        Self { start, end: I::from_usize(start.to_usize() + length) }
    }

    pub fn len(self) -> usize {
        self.range().len()
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone {
        self.range().map(I::from_usize)
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start.to_usize()..self.end.to_usize()
    }
}

/// A `Vec` that is indexed by `I`.
#[derive(Debug)]
pub(crate) struct Table<I, T> {
    items: Vec<T>,
    index: PhantomData<fn(I)>,
}

impl<I: TableIndex, T> Table<I, T> {
    pub fn filled(item: T, length: usize) -> Self
    where
        T: Clone,
    {
        std::iter::repeat_n(item, length).collect()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The index that the next `push` will give.
    pub fn next_index(&self) -> I {
        I::from_usize(self.len())
    }

    pub fn push(&mut self, item: T) -> I {
        let index = self.next_index();
        self.items.push(item);
        index
    }

    /// From `start` to the end.
    pub fn span_from(&self, start: I) -> Span<I> {
        Span { start, end: self.next_index() }
    }

    pub fn indices(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.len()).map(I::from_usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.items.iter().enumerate().map(|(index, item)| (I::from_usize(index), item))
    }

    #[inline]
    pub fn within(&self, span: Span<I>) -> impl Iterator<Item = (I, &T)> + Clone {
        span.iter().zip(&self[span])
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { items: Vec::new(), index: PhantomData }
    }
}

impl<I, T: Clone> Clone for Table<I, T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), index: PhantomData }
    }

    fn clone_from(&mut self, source: &Self) {
        self.items.clone_from(&source.items);
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut items = Vec::from_iter(items);
        items.shrink_to_fit();
        Self { items, index: PhantomData }
    }
}

impl<I: TableIndex, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, index: I) -> &T {
        &self.items[index.to_usize()]
    }
}

impl<I: TableIndex, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.items[index.to_usize()]
    }
}

impl<I: TableIndex, T> Index<Span<I>> for Table<I, T> {
    type Output = [T];

    #[inline]
    fn index(&self, span: Span<I>) -> &[T] {
        &self.items[span.range()]
    }
}

impl<I: TableIndex, T> IndexMut<Span<I>> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, span: Span<I>) -> &mut [T] {
        &mut self.items[span.range()]
    }
}
