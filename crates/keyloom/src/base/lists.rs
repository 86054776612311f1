//! A list for each row, all in one allocation.

use std::marker::PhantomData;

use super::index::TableIndex;

#[derive(Debug)]
pub(crate) struct Lists<Row, Item> {
    starts: Vec<u32>,
    items: Vec<Item>,
    row: PhantomData<fn(Row)>,
}

impl<Row: TableIndex, Item: TableIndex> Lists<Row, Item> {
    /// Each row comes out sorted, with no item twice.
    pub fn new(pairs: impl IntoIterator<Item = (Row, Item)>) -> Self {
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_unstable();
        pairs.dedup();
        let rows = pairs.last().map_or(0, |(row, _)| row.to_usize() + 1);
        let mut starts = vec![0; rows + 1];
        for (row, _) in &pairs {
            starts[row.to_usize() + 1] += 1;
        }
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        Self { starts, items: pairs.iter().map(|&(_, item)| item).collect(), row: PhantomData }
    }
}

impl<Row: TableIndex, Item> Lists<Row, Item> {
    /// Rows must come in order.
    pub fn push_row(&mut self, row: Row, items: Vec<Item>) {
        debug_assert!(row.to_usize() >= self.rows());
        self.starts.resize(row.to_usize() + 1, self.items.len() as u32);
        self.items.extend(items);
        self.starts.push(self.items.len() as u32);
    }

    /// Up to the last that has an item.
    pub fn rows(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    /// A row that was never named is empty.
    #[inline]
    pub fn row(&self, row: Row) -> &[Item] {
        let row = row.to_usize();
        match self.starts.get(row..row + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}

impl<Row, Item> Default for Lists<Row, Item> {
    fn default() -> Self {
        Self { starts: Vec::new(), items: Vec::new(), row: PhantomData }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_sorted_and_have_no_item_twice() {
        let lists = Lists::<usize, usize>::new([(2, 7), (0, 1), (2, 3), (2, 7)]);
        assert_eq!([0, 1, 2, 3].map(|row| lists.row(row)), [&[1][..], &[], &[3, 7], &[]]);
    }
}
