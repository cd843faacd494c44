//! BOJ 11401. The modulus is a prime above n, so factorials can be divided by. O(n).

use modular::Binomials;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, k) = input.read();
    out.line(Binomials::<1_000_000_007>::up_to(n).choose(n, k));
}
