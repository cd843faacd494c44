//! BOJ 11657. Times may be negative, which calls for Bellman-Ford. A negative cycle counts only if
//! city 1 reaches it. O(nm).

use fastio::OneBased;
use graph::{Graph, NegativeCycle};

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m) = input.read();
    let buses = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b), time)| (a, b, time));
    match Graph::directed(n, buses).bellman_ford([0]) {
        Ok(times) => out.lines(times[1..].iter().map(|time| time.unwrap_or(-1))),
        Err(NegativeCycle) => out.line(-1),
    }
}
