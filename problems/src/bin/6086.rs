//! BOJ 6086. Merging pipes by the given rules keeps the maximum flow, so compute that. A letter's
//! byte is its node, and a pipe is an edge each way. O(V^2 E).

use flow::Network;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let mut pipes = Network::new(128);
    for _ in 0..input.read::<usize>() {
        let (a, b, capacity): (char, char, u64) = input.read();
        pipes.add_edge(a as usize, b as usize, capacity);
        pipes.add_edge(b as usize, a as usize, capacity);
    }
    out.line(pipes.max_flow('A' as usize, 'Z' as usize));
}
