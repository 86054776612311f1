//! Shares equal lists, so that a frame finds them in a few cache lines.

use std::sync::Arc;

/// Looking only a little way back keeps loading linear, whatever the file.
const LOOK_BACK: usize = 16;

pub(crate) struct Pool<T>(Vec<Arc<[T]>>);

impl<T: Clone + PartialEq> Pool<T> {
    pub fn share(&mut self, items: &[T]) -> Arc<[T]> {
        if items.is_empty() {
            return Arc::default();
        }
        if let Some(known) = self.0.iter().rev().take(LOOK_BACK).find(|known| known[..] == *items) {
            return known.clone();
        }
        self.0.push_mut(items.into()).clone()
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_equal_lists_are_shared() {
        let mut pool = Pool::default();
        let [first, other, again] = [[1, 2], [1, 3], [1, 2]].map(|items| pool.share(&items));
        assert!(Arc::ptr_eq(&first, &again));
        assert_eq!(*other, [1, 3]);
    }
}
