//! BOJ 7576. A tomato ripens on the day that a BFS from all the ripe ones reaches it. O(nm).

use grid::{Dir, Grid};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (width, height) = input.read();
    let tomatoes = Grid::from_fn(height, width, |_| input.read());

    let days = tomatoes.bfs(tomatoes.find_all(RIPE), Dir::FOUR, |&tomato| tomato == UNRIPE);
    let last_day = tomatoes.find_all(UNRIPE).try_fold(0, |last, pos| Some(days[pos]?.max(last)));
    out.line(last_day.map_or(-1, i64::from));
}
