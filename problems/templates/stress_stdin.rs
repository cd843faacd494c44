//! Inputs and a brute force for `just stress {{id}}`. The manual is docs/stress.md.
#![allow(unused)]

use fastio::{Scanner, Writer};
use stress::Draw;

/// Writes one valid input. Take all randomness from `draw`, and a failing input will shrink.
/// Also there: `chance(0.3)`, `pick(&['L', 'R'])`, `grid(rows, cols, || ..)`, `string(n, "abc")`,
/// `permutation(1..=n)`, `tree(1..=n)`, `connected_graph(1..=n, edges)`, `assume(is_valid)`.
fn generate(draw: &Draw, out: &mut Writer) {
    todo!("make the lines below follow the statement, then delete this one");
    let n = draw.size(1..=100);
    out.line(n);
    out.words(draw.vec(n, || draw.int(1..=100)));
}

/// Solves the problem the slow, obvious way. Left as it is, only crashes and timeouts are found.
fn brute_force(input: &mut Scanner, out: &mut Writer) {
    todo!()
}

fn main() {
    stress::stdio(generate, brute_force)
}
