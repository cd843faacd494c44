//! BOJ 10523. If a line holds 20% of the points and more than two, at least one random pair in 38
//! is on it, so 1,000 pairs all miss it with a chance below 10^-11. O(1000 n).

use geometry::{orientation, Point, Turn};
use rng::Rng;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, percent): (usize, usize) = input.read();
    let points: Vec<_> = input.vec(n).into_iter().map(|(x, y)| Point { x, y }).collect();
    let enough = |count: usize| count * 100 >= n * percent;

    let mut rng = Rng::new(10523);
    let random_line_is_enough = |_| {
        let (&a, &b) = (rng.pick(&points), rng.pick(&points));
        let on_line = points.iter().filter(|&&c| orientation(a, b, c) == Turn::Collinear);
        a != b && enough(on_line.count())
    };
    let possible = enough(2) || (0..1_000).any(random_line_is_enough);
    out.line(if possible { "possible" } else { "impossible" });
}
