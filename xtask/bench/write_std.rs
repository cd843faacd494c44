//! As `write_fastio.rs`, with `writeln!` and a `BufWriter` as large as fastio's buffer.

use std::fmt::Display;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let [low, high] = [1, 2].map(|n| std::env::args().nth(n).unwrap().parse().unwrap());
    let mut rng = rng::Rng::new(1);
    let values = (0..10_000).map(|_| rng.between(low, high));
    if low < 0 {
        print(values.collect());
    } else {
        print(values.map(|value| value as u32).collect());
    }
}

#[inline(never)]
fn print(values: Vec<impl Display>) {
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    for _ in 0..1000 {
        for value in &values {
            writeln!(out, "{value}").unwrap();
        }
    }
}
