//! BOJ 2150. Each component is ascending, so sorting them orders them by least node.
//! O(V log V + E).

use fastio::OneBased;
use graph::Graph;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m) = input.read();
    let edges = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b))| (a, b));
    let mut components = Graph::directed(n, edges).strong_components();
    components.sort();

    out.line(components.len());
    for component in components {
        out.words(component.iter().map(|&node| node as i64 + 1).chain([-1]));
    }
}
