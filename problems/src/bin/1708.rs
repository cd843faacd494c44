//! BOJ 1708. Count the hull's corners; a point inside an edge is not one. O(n log n).

use geometry::{convex_hull, Point};

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let n = input.read();
    let points = input.vec(n).into_iter().map(|(x, y)| Point { x, y });
    out.line(convex_hull(points).len());
}
