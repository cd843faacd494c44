//! BOJ 14948. If a level is enough, so is any higher one: bisect it, and test each by BFS over
//! (cell, jump used). O(nm log 10^9).

use bisect::first_true;
use grid::{Dir, Grid, Pos};
use search::bfs;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (height, width) = input.read();
    let required: Grid<u32> = Grid::from_fn(height, width, |_| input.read());
    let goal = required.bottom_right();

    let can_escape = |level| {
        let open = |pos| required.get(pos).is_some_and(|&needed| needed <= level);
        let start = open(Pos::ORIGIN).then_some((Pos::ORIGIN, false));
        let states = (required.shape(), [false, true]);
        let steps = bfs(states, start, |(pos, jumped), next| {
            for dir in Dir::FOUR {
                if open(pos + dir) {
                    next.push((pos + dir, jumped));
                }
                if !jumped && open(pos + dir * 2) {
                    next.push((pos + dir * 2, true));
                }
            }
        });
        steps.to_nearest([(goal, false), (goal, true)]).is_some()
    };
    out.line(first_true(0..=1_000_000_000, can_escape).unwrap());
}
