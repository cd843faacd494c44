//! Inputs and a brute force for Programmers 67259, over the problem's whole range.

use stress::Draw;

type Board = Vec<Vec<i64>>;

fn generate(draw: &Draw) -> (Board,) {
    let n = draw.size(3..=25);
    // Routes compete most when about a quarter of the cells are walls. Past a half hardly any
    // board has a route, so one is dug.
    let is_dense = draw.chance(0.1);
    let density = match is_dense {
        true => draw.float(0.5..=1.0, 2),
        false => draw.float(0.0..=0.25, 2) + draw.float(0.0..=0.25, 2),
    };
    let mut board = draw.grid(n, n, || i64::from(draw.chance(density)));
    let (mut row, mut col) = (0, 0);
    while is_dense && (row, col) != (n - 1, n - 1) {
        let goes_down = col == n - 1 || row < n - 1 && draw.chance(0.5);
        (row, col) = if goes_down { (row + 1, col) } else { (row, col + 1) };
        board[row][col] = 0;
    }
    (board[0][0], board[n - 1][n - 1]) = (0, 0);
    draw.assume(least_cost(&board).is_some());
    (board,)
}

fn brute_force(board: Board) -> i64 {
    least_cost(&board).unwrap()
}

/// No queue and no heading: a track is a series of straight runs, each of which pays for a turn.
/// Tries every run from every cell until nothing changes.
fn least_cost(board: &Board) -> Option<i64> {
    let n = board.len();
    let mut cost = vec![vec![None; n]; n];
    cost[0][0] = Some(-500); // The first run has no turn before it.
    let mut before = Vec::new();
    while cost != before {
        before.clone_from(&cost);
        for (row, col) in (0..n).flat_map(|row| (0..n).map(move |col| (row, col))) {
            let Some(start) = cost[row][col] else { continue };
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                for steps in 1.. {
                    let r = row.wrapping_add_signed(down * steps);
                    let c = col.wrapping_add_signed(right * steps);
                    if r >= n || c >= n || board[r][c] == 1 {
                        break;
                    }
                    let total = start + 500 + 100 * steps as i64;
                    cost[r][c] = Some(cost[r][c].map_or(total, |known| total.min(known)));
                }
            }
        }
    }
    cost[n - 1][n - 1]
}

fn main() {
    stress::function(generate, brute_force)
}
