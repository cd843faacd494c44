//! BOJ 10830. Square repeatedly. Reducing on input covers an entry of 1000 to the power 1.
//! O(n^3 log b).

use matrix::Matrix;
use modular::Mod;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, exponent) = input.read();
    let matrix = Matrix::from_fn(n, n, |_, _| Mod::<1000>::from(input.read::<u32>()));
    for row in matrix.pow(exponent).rows() {
        out.words(row);
    }
}
