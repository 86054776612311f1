//! The questions about a directed graph that ordering actions raises.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lists::Lists;

/// Its nodes are the numbers below `nodes`.
pub(crate) struct Graph {
    nodes: usize,
    targets: Lists<usize, usize>,
}

impl Graph {
    pub fn new(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self { nodes, targets: Lists::new(edges) }
    }

    /// The nodes that this one points to, the lowest first.
    pub fn targets(&self, node: usize) -> &[usize] {
        self.targets.row(node)
    }

    fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.nodes).flat_map(|from| self.targets(from).iter().map(move |&to| (from, to)))
    }

    /// Each node's strongly connected component, named by one of its nodes. This is Kosaraju's method, with explicit
    /// stacks because a chain of gates may be thousands long.
    pub fn components(&self) -> Vec<usize> {
        const UNKNOWN: usize = usize::MAX;
        let reversed = Self::new(self.nodes, self.edges().map(|(from, to)| (to, from)));
        let mut components = vec![UNKNOWN; self.nodes];
        let mut stack = Vec::new();
        for root in self.post_order().into_iter().rev() {
            stack.push(root);
            while let Some(node) = stack.pop() {
                if components[node] == UNKNOWN {
                    components[node] = root;
                    stack.extend(reversed.targets(node));
                }
            }
        }
        components
    }

    fn post_order(&self) -> Vec<usize> {
        let mut finished = Vec::new();
        let mut is_visited = vec![false; self.nodes];
        let mut path = Vec::new();
        for root in 0..self.nodes {
            if !std::mem::replace(&mut is_visited[root], true) {
                path.push((root, self.targets(root).iter()));
            }
            while let Some((node, rest)) = path.last_mut() {
                if let Some(&next) = rest.find(|&&next| !is_visited[next]) {
                    is_visited[next] = true;
                    path.push((next, self.targets(next).iter()));
                } else {
                    finished.push(*node);
                    path.pop();
                }
            }
        }
        finished
    }

    /// The nodes of a graph with no cycle, each before those that it points to, and otherwise lowest first.
    pub fn sorted(&self) -> Vec<usize> {
        let mut waits_for = vec![0u32; self.nodes];
        for (_, to) in self.edges() {
            waits_for[to] += 1;
        }
        let mut ready: BinaryHeap<_> = (0..self.nodes).filter(|&node| waits_for[node] == 0).map(Reverse).collect();
        let mut order = Vec::with_capacity(self.nodes);
        while let Some(Reverse(node)) = ready.pop() {
            order.push(node);
            for &next in self.targets(node) {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    ready.push(Reverse(next));
                }
            }
        }
        debug_assert_eq!(order.len(), self.nodes, "the graph has a cycle");
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_moves_only_what_it_must() {
        assert_eq!(Graph::new(4, [(2, 0)]).sorted(), [1, 2, 0, 3]);
    }

    #[test]
    fn only_a_cycle_shares_a_component() {
        let components = Graph::new(4, [(0, 1), (1, 2), (2, 1), (2, 3)]).components();
        assert_eq!(components[1], components[2]);
        assert_eq!([components[0], components[3]], [0, 3]);
    }
}
