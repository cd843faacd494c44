//! BOJ 17144. Simulate. Each wind is a fixed loop of cells: walk right from the purifier and turn
//! at every wall. O(T RC).

use grid::{Dir, Grid, Pos};

const PURIFIER: i32 = -1;

fn spread(room: &Grid<i32>) -> Grid<i32> {
    let mut after = room.clone();
    for from in room.positions().filter(|&from| room[from] >= 5) {
        for to in room.neighbors(from, Dir::FOUR).filter(|&to| room[to] != PURIFIER) {
            after[from] -= room[from] / 5;
            after[to] += room[from] / 5;
        }
    }
    after
}

/// The cells that the wind from `purifier` passes, in order.
fn wind(room: &Grid<i32>, purifier: Pos, turn: fn(Dir) -> Dir) -> Vec<Pos> {
    let (mut cells, mut pos, mut dir) = (vec![], purifier + Dir::Right, Dir::Right);
    while pos != purifier {
        cells.push(pos);
        if !room.contains(pos + dir) {
            dir = turn(dir);
        }
        pos += dir;
    }
    cells
}

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (height, width, seconds): (_, _, u32) = input.read();
    let mut room = Grid::from_fn(height, width, |_| input.read());
    let top = room.find(PURIFIER).unwrap();
    let winds =
        [wind(&room, top, Dir::turned_left), wind(&room, top + Dir::Down, Dir::turned_right)];

    for _ in 0..seconds {
        room = spread(&room);
        for cells in &winds {
            let mut carried = 0;
            for &pos in cells {
                std::mem::swap(&mut room[pos], &mut carried);
            }
        }
    }
    out.line(room.cells().iter().filter(|&&dust| dust != PURIFIER).sum::<i32>());
}
