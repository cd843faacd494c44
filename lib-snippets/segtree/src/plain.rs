use bounds::within;
use std::ops::RangeBounds;

/// Folds of ranges, under changes to single values.
/// A method panics on an index or range that slicing the values would panic on.
#[derive(Clone)]
pub struct SegTree<T, Combine> {
    /// Node `i` combines nodes `2i` and `2i + 1`. The second half holds the values, padded.
    nodes: Vec<T>,
    len: usize,
    identity: T,
    combine: Combine,
}

impl<T: Copy, Combine: Fn(T, T) -> T> SegTree<T, Combine> {
    /// `combine(left, right)` must be associative, and leave a value as it is when the other is
    /// `identity`. It need not commute. O(n).
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: Combine) -> Self {
        let values = Vec::from_iter(values);
        let leaves = values.len().next_power_of_two();
        let mut nodes = vec![identity; 2 * leaves];
        nodes[leaves..][..values.len()].copy_from_slice(&values);
        for node in (1..leaves).rev() {
            nodes[node] = combine(nodes[2 * node], nodes[2 * node + 1]);
        }
        Self { nodes, len: values.len(), identity, combine }
    }

    /// The value at `index`. O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.nodes[self.leaves(index..=index).0]
    }

    /// Replaces the value at `index`. O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let (mut node, _) = self.leaves(index..=index);
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.nodes[node] = (self.combine)(self.nodes[2 * node], self.nodes[2 * node + 1]);
        }
    }

    /// The values in `range` combined from left to right; the identity if it is empty. O(log n).
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let (mut start, mut end) = self.leaves(range);
        let (mut left, mut right) = (self.identity, self.identity);
        while start < end {
            if start % 2 == 1 {
                left = (self.combine)(left, self.nodes[start]);
            }
            if end % 2 == 1 {
                right = (self.combine)(self.nodes[end - 1], right);
            }
            (start, end) = ((start + 1) / 2, end / 2);
        }
        (self.combine)(left, right)
    }

    /// The greatest `end` for which `holds(fold(..end))`. It is taken to hold for the empty prefix,
    /// and must stay false once it is false. O(log n).
    pub fn longest_prefix(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        if holds(self.nodes[1]) {
            return self.len;
        }
        let (first_leaf, _) = self.leaves(..);
        let (mut node, mut prefix) = (1, self.identity);
        while node < first_leaf {
            node *= 2;
            let longer = (self.combine)(prefix, self.nodes[node]);
            if holds(longer) {
                (node, prefix) = (node + 1, longer);
            }
        }
        node - first_leaf
    }

    #[track_caller]
    fn leaves(&self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (range, first) = (within(range, self.len), self.nodes.len() / 2);
        (first + range.start, first + range.end)
    }
}
