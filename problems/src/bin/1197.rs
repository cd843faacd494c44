//! BOJ 1197. Take the lightest edge that joins two parts, until one part is left. O(E log E).

use fastio::OneBased;
use graph::Graph;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m) = input.read();
    let edges = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b), weight)| (a, b, weight));
    let tree = Graph::<i64>::undirected(n, edges).minimum_spanning_forest();
    out.line(tree.iter().map(|(_, _, weight)| weight).sum::<i64>());
}
