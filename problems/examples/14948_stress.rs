//! Inputs and a brute force for BOJ 14948, over the problem's whole range.

use fastio::{Scanner, Writer};
use stress::Draw;

fn generate(draw: &Draw, out: &mut Writer) {
    // One large board takes as long as many small ones, and rarely shows more.
    let side = if draw.chance(0.05) { 100 } else { 12 };
    let (rows, cols) = (draw.size(1..=side), draw.size(1..=side));
    // Few levels make a maze, in which the jump matters. Many test the bisection.
    let highest = draw.pick(&[1, 3, 20, 1_000_000_000]);
    let density = draw.float(0.2..=1.0, 2);
    let level = || if draw.chance(density) { draw.int(0..=highest) } else { 0 };

    out.line((rows, cols));
    for row in draw.grid(rows, cols, level) {
        out.words(row);
    }
}

/// No search and no bisection: improves the level that each cell needs until nothing changes.
fn brute_force(input: &mut Scanner, out: &mut Writer) {
    let (rows, cols): (usize, usize) = input.read();
    let level: Vec<Vec<u32>> = (0..rows).map(|_| input.vec(cols)).collect();

    // For each cell: on foot only, and with the jump allowed.
    let mut needs = vec![vec![[u32::MAX; 2]; cols]; rows];
    needs[0][0] = [level[0][0]; 2];
    let mut cells: Vec<_> = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))).collect();
    let mut before = Vec::new();
    while needs != before {
        before.clone_from(&needs);
        for &(r, c) in &cells {
            let least = |far: usize, kind: usize| {
                let (up, left) = (r.wrapping_sub(far), c.wrapping_sub(far));
                let around = [(up, c), (r + far, c), (r, left), (r, c + far)].into_iter();
                let inside = around.filter(|&(r, c)| r < rows && c < cols);
                inside.fold(needs[r][c][kind], |least, (r, c)| least.min(needs[r][c][kind]))
            };
            let arrivals = [least(1, 0), least(1, 1).min(least(2, 0))];
            needs[r][c] = arrivals.map(|arrival| arrival.max(level[r][c]));
        }
        cells.reverse();
    }
    out.line(needs[rows - 1][cols - 1][1]);
}

fn main() {
    stress::stdio(generate, brute_force)
}
