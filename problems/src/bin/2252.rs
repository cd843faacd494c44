//! BOJ 2252. Each comparison is an edge, and a valid line is a topological order. Many are right,
//! so `examples/2252_checker.rs` judges the output. O(n log n + m).

use fastio::OneBased;
use graph::Graph;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m) = input.read();
    let comparisons = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b))| (a, b));
    let line = Graph::directed(n, comparisons).topological_order().unwrap();
    out.words(line.iter().map(|student| student + 1));
}
