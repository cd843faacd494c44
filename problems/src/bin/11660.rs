//! BOJ 11660. The table never changes, so four prefix sums give any rectangle. O(n^2 + m).

use fastio::OneBased;
use prefix::PrefixSums2d;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, queries): (usize, usize) = input.read();
    let table = PrefixSums2d::from_fn(n, n, |_, _| input.read::<u32>());
    for _ in 0..queries {
        let (OneBased(top), OneBased(left), OneBased(bottom), OneBased(right)) = input.read();
        out.line(table.sum(top..=bottom, left..=right));
    }
}
