//! BOJ 1753. Weights are positive, so Dijkstra settles each node once. O(V + E log cost).

use fastio::OneBased;
use graph::Graph;
use search::dijkstra;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, m, OneBased(start)) = input.read();
    let edges = input.vec(m).into_iter().map(|(OneBased(a), OneBased(b), weight)| (a, b, weight));
    let graph: Graph<u32> = Graph::directed(n, edges);

    let costs = dijkstra(graph.nodes(), [(start, 0)], |node, cost, next| {
        for (to, weight) in graph.edges_from(node) {
            next.push(to, cost + weight);
        }
    });
    for cost in costs.iter() {
        match cost {
            Some(cost) => out.line(cost),
            None => out.line("INF"),
        }
    }
}
