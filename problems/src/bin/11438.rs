//! BOJ 11438. The tree may be one long path, so climb it by jumps. O(n + m log n).

use fastio::OneBased;
use graph::Graph;
use tree::Tree;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let n: usize = input.read();
    let edges = input.vec(n - 1).into_iter().map(|(OneBased(a), OneBased(b))| (a, b));
    let tree = Tree::new(&Graph::undirected(n, edges), 0);
    for _ in 0..input.read::<usize>() {
        let (OneBased(a), OneBased(b)) = input.read();
        out.line(tree.lca(a, b) + 1);
    }
}
