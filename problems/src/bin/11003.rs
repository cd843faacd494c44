//! BOJ 11003. Padding the front with huge values makes the first, short windows ordinary. O(n).

use sequence::window_minima;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, width): (usize, usize) = input.read();
    let padding = (1..width).map(|_| i32::MAX);
    out.words(window_minima(padding.chain(input.vec(n)), width));
}
