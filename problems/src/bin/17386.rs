//! BOJ 17386. Two segments cross if each has the other's ends on opposite sides. O(1).

use geometry::{Point, Segment};

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let [a, b, c, d] = input.read::<[(i64, i64); 4]>().map(Point::from);
    out.line(u8::from(Segment(a, b).intersects(Segment(c, d))));
}
