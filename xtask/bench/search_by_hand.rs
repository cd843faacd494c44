//! As `search_snippets.rs`, the way a practised contestant writes it: flat arrays, states packed
//! into integers, and std's queue and heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const DIRS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let size = input.read();
    let board = input.vec::<Vec<u8>>(size).concat();
    let use_bfs = std::env::args().nth(1).unwrap() == "bfs";
    let found = if use_bfs { with_jump(&board, size) } else { with_heading(&board, size) };
    out.line(found.iter().filter(|&&cost| cost != u32::MAX).map(|&cost| cost as u64).sum::<u64>());
}

#[inline(never)]
fn with_jump(board: &[u8], size: usize) -> Vec<u32> {
    let mut steps = vec![u32::MAX; size * size * 2];
    let mut queue = VecDeque::from([(0u16, 0u16, 0u16)]);
    steps[0] = 0;
    while let Some((row, col, jumped)) = queue.pop_front() {
        let (row, col, jumped) = (row as usize, col as usize, jumped as usize);
        let further = steps[(row * size + col) * 2 + jumped] + 1;
        let mut visit = |down, right, jumped: usize| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < size && col < size && board[row * size + col] != b'0' {
                let known = &mut steps[(row * size + col) * 2 + jumped];
                if *known == u32::MAX {
                    *known = further;
                    queue.push_back((row as u16, col as u16, jumped as u16));
                }
            }
        };
        for (down, right) in DIRS {
            visit(down, right, jumped);
            if jumped == 0 {
                visit(down * 2, right * 2, 1);
            }
        }
    }
    steps
}

#[inline(never)]
fn with_heading(board: &[u8], size: usize) -> Vec<u32> {
    let mut costs = vec![u32::MAX; size * size * 4];
    costs[..4].fill(0);
    // From the top bits down: cost, row, column, heading.
    let mut heap: BinaryHeap<_> = (0..4u64).map(Reverse).collect();
    while let Some(Reverse(entry)) = heap.pop() {
        let (cost, state) = ((entry >> 32) as u32, entry as u32 as usize);
        let (row, col, heading) = (state >> 17, state >> 2 & 0x7fff, state & 3);
        if cost > costs[(row * size + col) * 4 + heading] {
            continue;
        }
        for (dir, (down, right)) in DIRS.into_iter().enumerate() {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < size && col < size && board[row * size + col] != b'0' {
                let turn = if dir == heading { 0 } else { 5 };
                let total = cost + (board[row * size + col] - b'0') as u32 + turn;
                let known = &mut costs[(row * size + col) * 4 + dir];
                if total < *known {
                    *known = total;
                    heap.push(Reverse((total as u64) << 32 | (row << 17 | col << 2 | dir) as u64));
                }
            }
        }
    }
    costs
}
