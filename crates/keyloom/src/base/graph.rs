//! Rows of indices in one flat list, and the graph questions that ordering actions raises.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For each of a number of rows, a list of indices.
#[derive(Debug, Default)]
pub(crate) struct Graph {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Graph {
    /// From `(row, item)` pairs. Each row comes out sorted, with no item twice.
    pub fn new(rows: usize, pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut pairs: Vec<_> = pairs.into_iter().collect();
        pairs.sort_unstable();
        pairs.dedup();
        let mut starts = vec![0; rows + 1];
        for &(row, _) in &pairs {
            starts[row as usize + 1] += 1;
        }
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        Self { starts, items: pairs.into_iter().map(|(_, item)| item).collect() }
    }

    /// A row that does not exist is empty.
    #[inline]
    pub fn row(&self, row: usize) -> &[u32] {
        match self.starts.get(row..row + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }

    pub fn rows(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    fn edges(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..self.rows()).flat_map(move |from| self.row(from).iter().map(move |&to| (from as u32, to)))
    }

    /// Each node's strongly connected component, named by one of its nodes. This is Kosaraju's method, with explicit
    /// stacks because a chain of gates may be thousands long.
    pub fn components(&self) -> Vec<u32> {
        let (mut finished, mut is_visited, mut path) = (Vec::new(), vec![false; self.rows()], Vec::new());
        for root in 0..self.rows() {
            if !std::mem::replace(&mut is_visited[root], true) {
                path.push((root, self.row(root).iter()));
            }
            while let Some((node, rest)) = path.last_mut() {
                match rest.map(|&next| next as usize).find(|&next| !is_visited[next]) {
                    Some(next) => {
                        is_visited[next] = true;
                        path.push((next, self.row(next).iter()));
                    }
                    None => {
                        finished.push(*node as u32);
                        path.pop();
                    }
                }
            }
        }
        let reversed = Self::new(self.rows(), self.edges().map(|(from, to)| (to, from)));
        let (mut component, mut stack) = (vec![u32::MAX; self.rows()], Vec::new());
        for root in finished.into_iter().rev() {
            stack.push(root);
            while let Some(node) = stack.pop() {
                if component[node as usize] == u32::MAX {
                    component[node as usize] = root;
                    stack.extend(reversed.row(node as usize));
                }
            }
        }
        component
    }

    /// The nodes of a graph with no cycle, each before those that it points to, and otherwise lowest first.
    pub fn sorted(&self) -> Vec<u32> {
        let mut waits_for = vec![0u32; self.rows()];
        for &to in &self.items {
            waits_for[to as usize] += 1;
        }
        let mut ready: BinaryHeap<_> =
            (0..self.rows() as u32).filter(|&node| waits_for[node as usize] == 0).map(Reverse).collect();
        let mut order = Vec::with_capacity(self.rows());
        while let Some(Reverse(node)) = ready.pop() {
            order.push(node);
            for &next in self.row(node as usize) {
                waits_for[next as usize] -= 1;
                if waits_for[next as usize] == 0 {
                    ready.push(Reverse(next));
                }
            }
        }
        order
    }
}
