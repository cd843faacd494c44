use super::Graph;
use dsu::Dsu;

impl<W: Copy + PartialOrd> Graph<W> {
    /// The edges `(a, b, weight)` of a minimum spanning tree of each connected part, lightest
    /// first: n - 1 of them if the graph is connected. Directions are ignored.
    /// O(n + m log m), by Kruskal's algorithm. Panics if it has to compare a NaN.
    pub fn minimum_spanning_forest(&self) -> Vec<(usize, usize, W)> {
        let mut edges: Vec<_> = self.edges().collect();
        edges.sort_unstable_by(|(_, _, a), (_, _, b)| a.partial_cmp(b).expect("a weight is NaN"));
        let mut parts = Dsu::new(self.nodes().len());
        edges.retain(|&(a, b, _)| parts.union(a, b));
        edges
    }
}
