//! BOJ 11404. All pairs among only 100 cities: Floyd-Warshall. O(n^3 + m).

use fastio::OneBased;
use graph::Graph;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m) = input.read();
    let buses = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b), fare)| (a, b, fare));
    for fares in Graph::directed(n, buses).floyd_warshall().unwrap() {
        out.words(fares.iter().map(|fare| fare.unwrap_or(0)));
    }
}
