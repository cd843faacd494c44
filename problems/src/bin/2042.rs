//! BOJ 2042. Sums under point changes: a Fenwick tree. Only the answers are promised to fit 64
//! bits, so it holds 128. O(n + q log n).

use fastio::OneBased;
use fenwick::Fenwick;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, changes, sums): (usize, usize, usize) = input.read();
    let mut numbers = Fenwick::<i128>::new(input.vec(n));
    for _ in 0..changes + sums {
        if input.read::<u8>() == 1 {
            let (OneBased(index), value) = input.read();
            numbers.set(index, value);
        } else {
            let (OneBased(first), OneBased(last)) = input.read();
            out.line(numbers.sum(first..=last));
        }
    }
}
