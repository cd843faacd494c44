//! BOJ 1929. One sieve answers for the whole range. O(n log log n).

use numbers::Sieve;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (low, high): (usize, usize) = input.read();
    out.lines(Sieve::up_to(high).primes().filter(|&prime| prime >= low));
}
