use super::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

impl<W: Copy> Graph<W> {
    /// The lexicographically least order of the nodes in which every edge leads forward, or `None`
    /// if there is a cycle. O(n log n + m).
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let mut waiting_for = vec![0; self.nodes().len()];
        self.edges().for_each(|(_, to, _)| waiting_for[to] += 1);
        let mut ready: BinaryHeap<_> =
            self.nodes().filter(|&node| waiting_for[node] == 0).map(Reverse).collect();
        let mut order = vec![];
        while let Some(Reverse(node)) = ready.pop() {
            order.push(node);
            for to in self.neighbors(node) {
                waiting_for[to] -= 1;
                if waiting_for[to] == 0 {
                    ready.push(Reverse(to));
                }
            }
        }
        (order.len() == self.nodes().len()).then_some(order)
    }

    /// The strongly connected components, each ascending, in an order where no edge leads to an
    /// earlier one. O(n log n + m), by Kosaraju's algorithm.
    pub fn strong_components(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.nodes().len()];
        let finished: Vec<_> =
            self.nodes().flat_map(|root| self.explore(root, &mut seen)).collect();

        let reversed = self.reversed();
        seen.fill(false);
        let found = finished.iter().rev().map(|&root| reversed.explore(root, &mut seen));
        let mut components: Vec<_> = found.filter(|component| !component.is_empty()).collect();
        components.iter_mut().for_each(|component| component.sort_unstable());
        components
    }

    /// The unseen nodes that a depth-first search from `root` finds, as it finishes them.
    fn explore(&self, root: usize, seen: &mut [bool]) -> Vec<usize> {
        let (mut finished, mut path) = (vec![], vec![]);
        if !replace(&mut seen[root], true) {
            path.push((root, self.neighbors(root)));
        }
        while let Some((node, untried)) = path.last_mut() {
            if let Some(to) = untried.find(|&to| !replace(&mut seen[to], true)) {
                path.push((to, self.neighbors(to)));
            } else {
                finished.push(*node);
                path.pop();
            }
        }
        finished
    }
}
