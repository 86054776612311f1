//! Cloning into memory that is already there, so that saving and restoring a player allocates nothing.

use std::ops::Range;

/// `Clone` with a `clone_from` that reuses each field's memory, which the derive does not. Rollback depends on it.
macro_rules! clone_by_field {
    ($type:ident { $($field:ident),* $(,)? }) => {
        impl Clone for $type {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    };
}
pub(crate) use clone_by_field;

pub(crate) fn clone_within<T: Clone>(items: &mut [T], from: Range<usize>, to: usize) {
    for (from, to) in from.zip(to..) {
        if let Ok([from, to]) = items.get_disjoint_mut([from, to]) {
            to.clone_from(from);
        }
    }
}
