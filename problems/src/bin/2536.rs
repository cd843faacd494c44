//! BOJ 2536. A horizontal or vertical segment is its own bounding box, so two routes share a point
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
    let mut routes = vec![];
    for _ in 0..count {
        let (_id, from, to): (u32, _, _) = input.read();
        routes.push(Route::between(from, to));
    }
    let (start, goal) = input.read();

    let stopping_at = |point| {
        let (routes, stop) = (&routes, Route::between(point, point));
        (0..count).filter(move |&bus| routes[bus].meets(stop))
    };
    let mut unboarded: Vec<_> = routes.iter().copied().enumerate().collect();
    let changes = bfs(0..count, stopping_at(start), |bus, next| {
        let route = routes[bus];
        let mut checked = 0;
        while let Some(misses) = unboarded[checked..].iter().position(|&(_, r)| route.meets(r)) {
            checked += misses;
            let (other, _) = unboarded.swap_remove(checked);
            next.push(other);
        }
    });
    out.line(changes.to_nearest(stopping_at(goal)).unwrap() + 1);
}
