//! BOJ 10999. Adding d to a range raises its sum by d times its length, so the addition can wait
//! in a lazy segment tree. Only the answers are promised to fit 64 bits. O(n + q log n).

use fastio::OneBased;
use segtree::LazySegTree;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, changes, sums): (usize, usize, usize) = input.read();
    let mut numbers = LazySegTree::new(
        input.vec::<i128>(n),
        0,
        |left, right| left + right,
        |added: i128, sum, len| sum + added * len as i128,
        |earlier, later| earlier + later,
    );
    for _ in 0..changes + sums {
        let (kind, OneBased(first), OneBased(last)): (u8, _, _) = input.read();
        if kind == 1 {
            numbers.update(first..=last, input.read());
        } else {
            out.line(numbers.fold(first..=last));
        }
    }
}
