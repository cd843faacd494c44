//! BOJ 12015. For each length only the least last value matters, and those are sorted. O(n log n).

use sequence::longest_increasing;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let n = input.read();
    out.line(longest_increasing(input.vec::<u32>(n)).len());
}
