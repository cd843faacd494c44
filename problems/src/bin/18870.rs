//! BOJ 18870. The number of distinct smaller values is a value's rank. O(n log n).

use sequence::compress;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let n = input.read();
    out.words(compress(input.vec::<i32>(n)).ranks);
}
