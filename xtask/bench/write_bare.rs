//! The floor: the same bytes as `write_fastio.rs`, formatted once and then only written.

use std::io::Write;

fn main() {
    let [low, high] = [1, 2].map(|n| std::env::args().nth(n).unwrap().parse().unwrap());
    let mut rng = rng::Rng::new(1);
    let text: String = (0..10_000).map(|_| format!("{}\n", rng.between(low, high))).collect();
    let piece = text.repeat(4);
    for _ in 0..250 {
        std::io::stdout().write_all(piece.as_bytes()).unwrap();
    }
}
