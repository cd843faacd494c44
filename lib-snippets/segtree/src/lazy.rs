use bounds::within;
use std::ops::{Range, RangeBounds};

/// Folds of ranges of `T`, under updates `U` to ranges.
/// A method panics on an index or range that slicing the values would panic on.
#[derive(Clone)]
pub struct LazySegTree<T, U, Combine, Apply, Compose> {
    folds: Vec<T>,
    /// What a node still owes its halves, kept at its middle, which no other node shares.
    pending: Vec<Option<U>>,
    identity: T,
    combine: Combine,
    apply: Apply,
    compose: Compose,
}

/// The values in `start..end`, whose fold is at `index`. Nodes are numbered in preorder.
#[derive(Clone, Copy)]
struct Node {
    index: usize,
    start: usize,
    end: usize,
}

impl Node {
    fn len(self) -> usize {
        self.end - self.start
    }

    fn middle(self) -> usize {
        self.start + self.len() / 2
    }

    fn halves(self) -> [Node; 2] {
        let left = Node { index: self.index + 1, end: self.middle(), ..self };
        [left, Node { index: self.index + 2 * left.len(), start: left.end, ..self }]
    }

    fn overlap(self, range: &Range<usize>) -> usize {
        self.end.min(range.end).saturating_sub(self.start.max(range.start))
    }
}

impl<T: Copy, U: Copy, Combine, Apply, Compose> LazySegTree<T, U, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    /// O(n). `identity` and `combine` are as for [`SegTree`](super::SegTree), and
    /// - `apply(update, fold, len)` is the fold of `len` values after each has had `update`;
    /// - `compose(earlier, later)` is one update that does both.
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let values = Vec::from_iter(values);
        let (folds, pending) = (vec![identity; 2 * values.len()], vec![None; values.len()]);
        let mut tree = Self { folds, pending, identity, combine, apply, compose };
        if !values.is_empty() {
            tree.write(tree.root(), 0, &values);
        }
        tree
    }

    /// The value at `index`. O(log n).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(index..=index)
    }

    /// Replaces the value at `index`. O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        within(index..=index, self.root().len());
        self.write(self.root(), index, &[value]);
    }

    /// Applies `update` to each value in `range`. O(log n).
    #[track_caller]
    pub fn update(&mut self, range: impl RangeBounds<usize>, update: U) {
        self.update_in(self.root(), &within(range, self.root().len()), update);
    }

    /// The values in `range` combined from left to right; the identity if it is empty. O(log n).
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        self.fold_in(self.root(), &within(range, self.root().len()))
    }

    fn root(&self) -> Node {
        Node { index: 0, start: 0, end: self.pending.len() }
    }

    fn fold_in(&self, node: Node, range: &Range<usize>) -> T {
        match node.overlap(range) {
            0 => self.identity,
            len if len == node.len() => self.folds[node.index],
            len => {
                let [left, right] = node.halves();
                let fold = (self.combine)(self.fold_in(left, range), self.fold_in(right, range));
                self.pending[node.middle()].map_or(fold, |update| (self.apply)(update, fold, len))
            }
        }
    }

    fn update_in(&mut self, node: Node, range: &Range<usize>, update: U) {
        match node.overlap(range) {
            0 => {}
            len if len == node.len() => self.update_whole(node, update),
            _ => self.descend(node, |tree, half| tree.update_in(half, range, update)),
        }
    }

    fn update_whole(&mut self, node: Node, update: U) {
        self.folds[node.index] = (self.apply)(update, self.folds[node.index], node.len());
        if node.len() > 1 {
            let pending = &mut self.pending[node.middle()];
            *pending = Some(pending.map_or(update, |earlier| (self.compose)(earlier, update)));
        }
    }

    /// Overwrites the values from `start` on, as far as they are in `node`.
    fn write(&mut self, node: Node, start: usize, values: &[T]) {
        match node.overlap(&(start..start + values.len())) {
            0 => {}
            _ if node.len() == 1 => self.folds[node.index] = values[node.start - start],
            _ => self.descend(node, |tree, half| tree.write(half, start, values)),
        }
    }

    /// Brings both halves up to date, lets `change` work on each, and combines them again.
    fn descend(&mut self, node: Node, change: impl Fn(&mut Self, Node)) {
        let [left, right] = node.halves();
        let pending = self.pending[node.middle()].take();
        for half in [left, right] {
            if let Some(update) = pending {
                self.update_whole(half, update);
            }
            change(self, half);
        }
        self.folds[node.index] = (self.combine)(self.folds[left.index], self.folds[right.index]);
    }
}
