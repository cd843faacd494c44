//! BOJ 2357. One segment tree of (least, greatest) pairs answers both at once. O(n + m log n).

use fastio::OneBased;
use segtree::SegTree;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, queries): (usize, usize) = input.read();
    let pairs = input.vec::<u32>(n).into_iter().map(|value| (value, value));
    let extremes = SegTree::new(pairs, (u32::MAX, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)));
    for _ in 0..queries {
        let (OneBased(first), OneBased(last)) = input.read();
        out.line(extremes.fold(first..=last));
    }
}
