//! Union-find: disjoint groups of the items `0..n`, which can only merge.
//!
//! ```
//! let mut friends = dsu::Dsu::new(4);
//! friends.union(0, 2);
//! assert!(friends.same(2, 0) && !friends.same(0, 1));
//! assert_eq!((friends.size(2), friends.group_count()), (2, 3));
//! assert_eq!(friends.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```

/// Disjoint groups. A method that takes items is amortised O(α(n)), which is constant in
/// practice, and panics if one is not in `0..n`.
#[derive(Clone, Debug)]
pub struct Dsu {
    parents: Vec<usize>,
    sizes: Vec<usize>,
    group_count: usize,
}

impl Dsu {
    /// `n` groups of one item each. O(n).
    pub fn new(n: usize) -> Self {
        Self { parents: (0..n).collect(), sizes: vec![1; n], group_count: n }
    }

    /// The item that stands for `item`'s group, until the next merge.
    #[track_caller]
    pub fn find(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            self.parents[item] = self.parents[self.parents[item]];
            item = self.parents[item];
        }
        item
    }

    /// Merges the groups of `a` and `b`, and tells whether they were apart.
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
            self.group_count -= 1;
        }
        a != b
    }

    /// Whether `a` and `b` are in one group.
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// The number of items in `item`'s group.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.find(item);
        self.sizes[root]
    }

    /// The number of groups. O(1).
    pub fn group_count(&self) -> usize {
        self.group_count
    }

    /// The groups, each ascending, in order of their least items. O(n α(n)).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![vec![]; self.group_count];
        let (mut slots, mut unused) = (vec![None; self.parents.len()], 0..);
        for item in 0..self.parents.len() {
            let slot = *slots[self.find(item)].get_or_insert_with(|| unused.next().unwrap());
            groups[slot].push(item);
        }
        groups
    }
}
