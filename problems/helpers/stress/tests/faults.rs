//! Two real faults, hunted and shrunk through generators written in different styles.

mod common;

use common::{hunt, numbers, text};
use std::collections::VecDeque;
use stress::Draw;

const MOVES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn rows(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(numbers).collect()
}

fn step(board: &[Vec<i64>], (r, c): (usize, usize), by: (isize, isize)) -> Option<(usize, usize)> {
    let (r, c) = (r.checked_add_signed(by.0)?, c.checked_add_signed(by.1)?);
    board.get(r)?.get(c).map(|_| (r, c))
}

/// Programmers 67259. It takes 4 costs per cell, one per heading; 1 is the well-known fault.
fn track_cost(board: &[Vec<i64>], costs_per_cell: usize) -> Option<u32> {
    let n = board.len();
    let mut best = vec![vec![[u32::MAX; 4]; n]; n];
    let mut queue = VecDeque::from([((0, 0), None, 0)]);
    while let Some((at, heading, cost)) = queue.pop_front() {
        for (turn, &by) in MOVES.iter().enumerate() {
            let Some((r, c)) = step(board, at, by).filter(|&(r, c)| board[r][c] == 0) else {
                continue;
            };
            let cost = cost + if heading.is_none_or(|h| h == turn) { 100 } else { 600 };
            let known = &mut best[r][c][turn % costs_per_cell];
            if cost < *known || cost == *known && costs_per_cell == 1 {
                *known = cost;
                queue.push_back(((r, c), Some(turn), cost));
            }
        }
    }
    best[n - 1][n - 1].into_iter().min().filter(|&cost| cost < u32::MAX)
}

fn finish(draw: &Draw, mut board: Vec<Vec<i64>>) -> String {
    let n = board.len();
    (board[0][0], board[n - 1][n - 1]) = (0, 0);
    draw.assume(track_cost(&board, 4).is_some());
    board.iter().map(|row| text(row)).collect()
}

fn shrinks_to_ten_by_ten(generator: impl Fn(&Draw) -> String) {
    let fails = |input: &str| track_cost(&rows(input), 1) != track_cost(&rows(input), 4);
    for seed in 1..=2 {
        // Only a full-size failure is let through, so that the shrinker has all the work to do.
        let start = |input: &str| input.lines().count() == 25 && fails(input);
        let board = hunt(seed, 10, &generator, start, fails);
        assert!(board.lines().count() <= 10, "seed {seed} stopped at\n{board}");
    }
}

#[test]
fn a_board_drawn_as_a_grid() {
    shrinks_to_ten_by_ten(|draw| {
        let n = draw.size(3..=25);
        let density = draw.float(0.0..=0.5, 2);
        finish(draw, draw.grid(n, n, || draw.chance(density).into()))
    });
}

#[test]
fn a_board_drawn_in_loops_that_skip_the_corners() {
    shrinks_to_ten_by_ten(|draw| {
        let percent = draw.int(10..=40);
        let n = 3 + draw.int(0..=22);
        let mut board = vec![vec![0; n]; n];
        for cell in 1..n * n - 1 {
            board[cell / n][cell % n] = (draw.int(0..100) < percent).into();
        }
        finish(draw, board)
    });
}

#[test]
fn a_board_drawn_as_a_list_of_walls() {
    shrinks_to_ten_by_ten(|draw| {
        let n = draw.size(3..=25);
        let mut board = vec![vec![0; n]; n];
        for _ in 0..draw.size(0..=n * n / 2) {
            board[draw.int(0..n)][draw.int(0..n)] = 1;
        }
        finish(draw, board)
    });
}

#[test]
fn a_board_of_coin_flips() {
    shrinks_to_ten_by_ten(|draw| {
        let n = draw.size(3..=25);
        finish(draw, draw.grid(n, n, || draw.int(0..=1)))
    });
}

/// BOJ 14948, with one jump allowed or none.
fn least_level(levels: &[Vec<i64>], jumps: usize) -> i64 {
    let mut best = vec![vec![[i64::MAX; 2]; levels[0].len()]; levels.len()];
    let mut queue = VecDeque::from([((0, 0), 0, 0)]);
    while let Some(((r, c), used, level)) = queue.pop_front() {
        let level = levels[r][c].max(level);
        if level < best[r][c][used] {
            best[r][c][used] = level;
            for (jump, (dr, dc)) in (0..=jumps - used).flat_map(|j| MOVES.map(|by| (j, by))) {
                let to = step(levels, (r, c), (dr << jump, dc << jump));
                queue.extend(to.map(|to| (to, used + jump, level)));
            }
        }
    }
    best.concat().pop().unwrap().into_iter().min().unwrap()
}

#[test]
fn a_missing_jump_shrinks_to_three_cells() {
    let generator = |draw: &Draw| {
        let (rows, cols) = (draw.size(1..=20), draw.size(1..=20));
        let levels = draw.grid(rows, cols, || draw.int(0..=1_000_000_000));
        levels.iter().map(|row| text(row)).collect()
    };
    let fails = |input: &str| least_level(&rows(input), 0) != least_level(&rows(input), 1);
    for seed in 1..=5 {
        let start = |input: &str| numbers(input).len() > 200 && fails(input);
        assert_eq!(numbers(&hunt(seed, 100, generator, start, fails)), [0, 1, 0], "seed {seed}");
    }
}
