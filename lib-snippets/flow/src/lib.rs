//! Maximum flow, minimum cut and bipartite matching, by Dinic's algorithm.
//! Below, n counts nodes and m edges.
//!
//! ```
//! let mut pipes = flow::Network::new(3);
//! let first = pipes.add_edge(0, 1, 5);
//! pipes.add_edge(1, 2, 3);
//! assert_eq!(pipes.max_flow(0, 2), 3);
//! assert_eq!((pipes.flow_on(first), pipes.source_side(0)), (3, vec![true, true, false]));
//!
//! let partners = flow::bipartite_matching(2, 2, [(0, 0), (0, 1), (1, 0)]);
//! assert_eq!(partners, [Some(1), Some(0)]);
//! ```

use search::Distances;
use std::ops::Range;

/// One-way pipes between the nodes `0..n`. A method panics if it is given any other node.
#[derive(Clone, Debug)]
pub struct Network {
    /// Arc `i ^ 1` is the reverse of arc `i`: what flows through one is spare in the other.
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug)]
struct Arc {
    to: usize,
    spare: u64,
}

/// Names an edge of the [`Network`] that returned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeId(usize);

impl Network {
    /// `n` nodes and no edges. O(n).
    pub fn new(n: usize) -> Self {
        Self { arcs: vec![], leaving: vec![vec![]; n] }
    }

    /// Adds a one-way edge; a two-way pipe is two of them. `u64::MAX` serves as no limit. O(1).
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: u64) -> EdgeId {
        let id = self.arcs.len();
        self.leaving[from].push(id);
        self.leaving[to].push(id + 1);
        self.arcs.extend([Arc { to, spare: capacity }, Arc { to: from, spare: 0 }]);
        EdgeId(id)
    }

    /// Sends all that still fits from `source` to `sink`, and returns that amount, which must fit a
    /// `u64`. O(n^2 m), and mostly far less. Panics if `source` is `sink`.
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> u64 {
        assert!(source != sink, "node {source} is both source and sink");
        let mut total = 0;
        loop {
            let levels = self.levels(source);
            if levels.to(sink).is_none() {
                return total;
            }
            total += self.fill_shortest_paths(source, sink, &levels);
        }
    }

    /// What flows through `edge`. O(1).
    pub fn flow_on(&self, EdgeId(id): EdgeId) -> u64 {
        self.arcs[id ^ 1].spare
    }

    /// For each node, whether `source` could still send to it. After [`Network::max_flow`], the
    /// edges from these nodes to the others are a minimum cut. O(n + m).
    pub fn source_side(&self, source: usize) -> Vec<bool> {
        self.levels(source).iter().map(|level| level.is_some()).collect()
    }

    fn levels(&self, source: usize) -> Distances<Range<usize>> {
        search::bfs(0..self.leaving.len(), [source], |node, next| {
            let arcs = self.leaving[node].iter().map(|&id| self.arcs[id]);
            arcs.filter(|arc| arc.spare > 0).for_each(|arc| next.push(arc.to));
        })
    }

    /// Sends flow along paths that go up one level with each arc, until none is left.
    fn fill_shortest_paths(
        &mut self,
        source: usize,
        sink: usize,
        levels: &Distances<Range<usize>>,
    ) -> u64 {
        let Self { arcs, leaving } = self;
        let mut untried: Vec<&[usize]> = leaving.iter().map(Vec::as_slice).collect();
        let (mut path, mut total) = (Vec::<usize>::new(), 0);
        loop {
            let node = path.last().map_or(source, |&id| arcs[id].to);
            if node == sink {
                let narrowest = (0..path.len()).min_by_key(|&i| arcs[path[i]].spare).unwrap();
                let amount = arcs[path[narrowest]].spare;
                for &id in &path {
                    arcs[id].spare -= amount;
                    arcs[id ^ 1].spare += amount;
                }
                total += amount;
                path.truncate(narrowest);
            } else if let [id, rest @ ..] = untried[node] {
                let Arc { to, spare } = arcs[*id];
                let dead_end = to != sink && untried[to].is_empty();
                if spare > 0 && !dead_end && levels.to(to) == Some(path.len() as u32 + 1) {
                    path.push(*id);
                } else {
                    untried[node] = rest;
                }
            } else if path.pop().is_none() {
                return total;
            }
        }
    }
}

/// A largest set of `pairs` `(l, r)` that uses no `l` in `0..left` and no `r` in `0..right` twice,
/// as the partner of each `l`. O((n + m) √n). Panics if a pair is outside those ranges.
#[track_caller]
pub fn bipartite_matching(
    left: usize,
    right: usize,
    pairs: impl IntoIterator<Item = (usize, usize)>,
) -> Vec<Option<usize>> {
    let (source, sink) = (left + right, left + right + 1);
    let mut network = Network::new(sink + 1);
    for (l, r) in pairs {
        assert!(l < left && r < right, "the pair ({l}, {r}) is outside 0..{left} x 0..{right}");
        network.add_edge(l, left + r, 1);
    }
    for l in 0..left {
        network.add_edge(source, l, 1);
    }
    for r in 0..right {
        network.add_edge(left + r, sink, 1);
    }
    network.max_flow(source, sink);
    let partner = |l: usize| {
        let mut arcs = network.leaving[l].iter().map(|&id| network.arcs[id]);
        arcs.find(|arc| arc.spare == 0 && arc.to != source).map(|arc| arc.to - left)
    };
    (0..left).map(partner).collect()
}
