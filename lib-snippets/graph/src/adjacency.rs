use std::ops::Range;

/// An edge as it is given: `(from, to)`, or `(from, to, weight)`.
pub trait Edge: Copy {
    /// `()` for an edge without one.
    type Weight: Copy;
    /// The edge as `(from, to, weight)`.
    fn parts(self) -> (usize, usize, Self::Weight);
}

impl Edge for (usize, usize) {
    type Weight = ();
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W: Copy> Edge for (usize, usize, W) {
    type Weight = W;
    fn parts(self) -> Self {
        self
    }
}

/// A graph whose edges carry a `W`. Loops and parallel edges are fine; n must be below 2^32.
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    /// The edges out of `node` are `edges[starts[node]..starts[node + 1]]`.
    starts: Vec<usize>,
    edges: Vec<(u32, W)>,
}

impl<W: Copy> Graph<W> {
    /// A graph of one-way edges. O(n + m). Panics if an end is not in `0..n`.
    #[track_caller]
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl Edge<Weight = W>>) -> Self {
        let given: Vec<_> = edges.into_iter().map(Edge::parts).collect();
        let mut starts = vec![0; n + 1];
        for &(from, to, _) in &given {
            assert!(from < n && to < n, "the edge ({from}, {to}) leaves the nodes 0..{n}");
            starts[from] += 1;
        }
        for node in 0..n {
            starts[node + 1] += starts[node];
        }
        // A counting sort, which fills each node's run from its end.
        let mut edges: Vec<_> = given.iter().map(|&(_, _, weight)| (0, weight)).collect();
        for &(from, to, weight) in given.iter().rev() {
            starts[from] -= 1;
            edges[starts[from]] = (to as u32, weight);
        }
        Self { starts, edges }
    }

    /// A graph with each edge in both directions. O(n + m). Panics if an end is not in `0..n`.
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl Edge<Weight = W>>) -> Self {
        let both_ways = |(a, b, weight)| [(a, b, weight), (b, a, weight)];
        Self::directed(n, edges.into_iter().map(Edge::parts).flat_map(both_ways))
    }

    /// `0..n`, which is also the search space of the nodes. O(1).
    pub fn nodes(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    /// The edges out of `node` as `(to, weight)`, in the order given. O(1) each.
    /// Panics if there is no such node.
    #[track_caller]
    pub fn edges_from(&self, node: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        let edges = &self.edges[self.starts[node]..self.starts[node + 1]];
        edges.iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// As [`Graph::edges_from`], without the weights.
    #[track_caller]
    pub fn neighbors(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges_from(node).map(|(to, _)| to)
    }

    /// Every edge as `(from, to, weight)`; an undirected one comes twice. O(n + m) in all.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, W)> + '_ {
        self.nodes().flat_map(|from| self.edges_from(from).map(move |(to, w)| (from, to, w)))
    }

    /// A copy with every edge turned around. O(n + m).
    pub fn reversed(&self) -> Self {
        Self::directed(self.nodes().len(), self.edges().map(|(from, to, w)| (to, from, w)))
    }
}
