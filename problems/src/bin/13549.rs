//! BOJ 13549. A step takes a second and doubling none: 0-1 BFS. Passing 100,000 never pays, since
//! stepping back before a doubling counts twice. O(100,000).

use search::bfs;

const END: i32 = 100_000;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (start, goal) = input.read();
    let seconds = bfs(0..=END, [start], |x, next| {
        if x > 0 {
            next.push(x - 1);
        }
        if x < END {
            next.push(x + 1);
        }
        if 2 * x <= END {
            next.push_free(2 * x);
        }
    });
    out.line(seconds.to(goal).unwrap());
}
