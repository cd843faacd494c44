//! Programmers 67259. The cheapest way into a cell may face the wrong way for what follows, so
//! one cost per cell is not enough: run Dijkstra over (cell, heading). O(n^2 log n).

use grid::{Dir, Grid, Pos};
use search::dijkstra;

const FREE: i64 = 0;
const STEP: i64 = 100;
const TURN: i64 = 500;

fn solution(board: Vec<Vec<i64>>) -> i64 {
    let board = Grid::from_rows(board);
    let states = (board.shape(), Dir::FOUR);
    let starts = Dir::FOUR.map(|heading| ((Pos::ORIGIN, heading), 0));
    let costs = dijkstra(states, starts, |(pos, heading), cost, next| {
        for dir in Dir::FOUR {
            if board.get(pos + dir) == Some(&FREE) {
                let price = if dir == heading { STEP } else { STEP + TURN };
                next.push((pos + dir, dir), cost + price);
            }
        }
    });
    costs.to_nearest(Dir::FOUR.map(|heading| (board.bottom_right(), heading))).unwrap()
}

fn main() {
    programmers::serve(solution)
}
