//! BOJ 15649. Permutations of sorted items come in lexicographic order. O(n) a line.

use combinatorics::permutations;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, length): (u32, usize) = input.read();
    permutations(1..=n, length).for_each(|sequence| out.words(sequence));
}
