//! Searches a square grid of digits, where `0` is a wall, and prints the sum of all distances.
//!
//! `bfs`: steps over (cell, jump used), as in 14948. `dijkstra`: over (cell, heading), as in
//! p67259, where entering a cell costs its digit and a turn costs 5 more.

use grid::{Dir, Grid, Pos};
use search::{bfs, dijkstra};

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let size = input.read();
    let board = Grid::from_rows(input.vec::<Vec<u8>>(size));
    let use_bfs = std::env::args().nth(1).unwrap() == "bfs";
    out.line(if use_bfs { with_jump(&board) } else { with_heading(&board) });
}

#[inline(never)]
fn with_jump(board: &Grid<u8>) -> u64 {
    let open = |pos| board.get(pos).is_some_and(|&cell| cell != b'0');
    let states = (board.shape(), [false, true]);
    let steps = bfs(states, [(Pos::ORIGIN, false)], |(pos, jumped), next| {
        for dir in Dir::FOUR {
            if open(pos + dir) {
                next.push((pos + dir, jumped));
            }
            if !jumped && open(pos + dir * 2) {
                next.push((pos + dir * 2, true));
            }
        }
    });
    steps.iter().flatten().map(u64::from).sum()
}

#[inline(never)]
fn with_heading(board: &Grid<u8>) -> u64 {
    let starts = Dir::FOUR.map(|heading| ((Pos::ORIGIN, heading), 0u32));
    let costs = dijkstra((board.shape(), Dir::FOUR), starts, |(pos, heading), cost, next| {
        for dir in Dir::FOUR {
            if let Some(&cell @ b'1'..) = board.get(pos + dir) {
                let turn = if dir == heading { 0 } else { 5 };
                next.push((pos + dir, dir), cost + (cell - b'0') as u32 + turn);
            }
        }
    });
    costs.iter().flatten().map(u64::from).sum()
}
