//! Prints 10^7 integers between its two arguments, one a line: `u32`, or `i64` if some are
//! negative. It repeats 10^4 values drawn beforehand, so that drawing is not what is timed.

use fastio::Printable;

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
fn print(values: Vec<impl Printable>) {
    let (_, mut out) = fastio::stdio();
    for _ in 0..1000 {
        for value in &values {
            out.line(value);
        }
    }
}
