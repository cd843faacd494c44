//! BOJ 4149. Trial division would take 2^31 steps. Pollard's rho takes about O(n^(1/4)).

fn main() {
    let (mut input, mut out) = fastio::stdio();
    out.lines(numbers::factorize(input.read()));
}
