//! Inputs and a brute force for `just stress {{id}}`. The manual is docs/stress.md.
#![allow(unused)]

use stress::Draw;

/// Makes valid arguments. Take all randomness from `draw`, and a failing input will shrink.
/// Also there: `chance(0.3)`, `pick(&['L', 'R'])`, `grid(rows, cols, || ..)`, `string(n, "abc")`,
/// `permutation(1..=n)`, `tree(1..=n)`, `connected_graph(1..=n, edges)`, `assume(is_valid)`.
fn generate(draw: &Draw) -> {{types}} {
    todo!("make the lines below follow the statement, then delete this one");
    {{draws}}
    {{names}}
}

/// Solves the problem the slow, obvious way. Left as it is, only crashes and timeouts are found.
fn brute_force({{parameters}}) -> {{result}} {
    todo!()
}

fn main() {
    stress::function(generate, brute_force)
}
