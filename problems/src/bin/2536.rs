//! BOJ 2536. A level or upright segment is its own bounding box, so two routes share a point
//! exactly when their boxes do. BFS over buses, comparing each only with those not yet boarded.
//! O(k^2) time, O(k) memory.

use search::bfs;

#[derive(Clone, Copy)]
struct Route {
    left: i32,
    right: i32,
    bottom: i32,
    top: i32,
}

impl Route {
    fn between((x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> Route {
        Route { left: x1.min(x2), right: x1.max(x2), bottom: y1.min(y2), top: y1.max(y2) }
    }

    fn meets(self, other: Route) -> bool {
        // `&` and not `&&`: each comparison is a coin toss, which makes a branch slow.
        (self.left <= other.right)
            & (other.left <= self.right)
            & (self.bottom <= other.top)
            & (other.bottom <= self.top)
    }
}

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (_width, _height, count): (u32, u32, usize) = input.read();
    let buses: Vec<(u32, _, _)> = input.vec(count);
    let routes: Vec<_> =
        buses.into_iter().map(|(_id, from, to)| Route::between(from, to)).collect();
    let (start, goal) = input.read();

    let stopping_at = |point| {
        let (routes, stop) = (&routes, Route::between(point, point));
        (0..count).filter(move |&bus| routes[bus].meets(stop))
    };
    let mut unboarded: Vec<_> = routes.iter().copied().enumerate().collect();
    let changes = bfs(0..count, stopping_at(start), |bus, next| {
        let route = routes[bus];
        let mut from = 0;
        while let Some(skipped) = unboarded[from..].iter().position(|other| route.meets(other.1)) {
            from += skipped;
            next.push(unboarded.swap_remove(from).0);
        }
    });
    out.line(changes.to_nearest(stopping_at(goal)).unwrap() + 1);
}
