//! BOJ 1717. Sets that only ever merge are union-find. O(n + m α(n)).

use dsu::Dsu;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, operations): (usize, usize) = input.read();
    let mut sets = Dsu::new(n + 1);
    for _ in 0..operations {
        let (kind, a, b): (u8, _, _) = input.read();
        if kind == 0 {
            sets.union(a, b);
        } else {
            out.line(if sets.same(a, b) { "YES" } else { "NO" });
        }
    }
}
