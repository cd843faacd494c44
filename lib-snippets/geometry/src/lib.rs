//! Exact plane geometry, with x to the right and y up. Coordinates must be less than 2^62 in
//! size; products are `i128`, so nothing is rounded and nothing overflows.
//!
//! ```
//! use geometry::{convex_hull, doubled_area, orientation, Point, Segment, Turn};
//!
//! let [a, b, c, d] = [(0, 0), (4, 0), (0, 4), (2, 2)].map(Point::from);
//! assert_eq!(orientation(a, b, c), Turn::Left);
//! assert!(Segment(a, d).intersects(Segment(b, c)));
//! assert_eq!(convex_hull([d, c, b, a]), [a, b, c]);
//! assert_eq!(doubled_area(&[a, b, c]), 16);
//! ```

use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// A point, or the vector between two. Sorts by x, then y. Every operation is O(1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    /// The dot product.
    pub fn dot(self, other: Point) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    /// The cross product: positive if `other` points to the left of this vector.
    #[inline]
    pub fn cross(self, other: Point) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// The square of the distance to `other`.
    pub fn distance_squared(self, other: Point) -> i128 {
        (self - other).dot(self - other)
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Point {
        Point { x, y }
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;
    #[inline]
    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

/// Which way a path bends. `as i32` gives the sign of the cross product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Clockwise.
    Right = -1,
    /// The points are on one line, in any order.
    Collinear = 0,
    /// Anticlockwise.
    Left = 1,
}

/// The turn at `b` on the way from `a` to `c`, often called CCW. O(1).
#[inline]
pub fn orientation(a: Point, b: Point, c: Point) -> Turn {
    match (b - a).cross(c - a).cmp(&0) {
        Ordering::Less => Turn::Right,
        Ordering::Equal => Turn::Collinear,
        Ordering::Greater => Turn::Left,
    }
}

/// The points between two ends, which are included and may be equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment(pub Point, pub Point);

impl Segment {
    /// Whether `point` is on the segment. O(1).
    pub fn contains(self, point: Point) -> bool {
        let Segment(a, b) = self;
        orientation(a, b, point) == Turn::Collinear && (a.min(b)..=a.max(b)).contains(&point)
    }

    /// Whether the segments share a point: they cross, touch or overlap. O(1).
    pub fn intersects(self, other: Segment) -> bool {
        let separates = |Segment(a, b), Segment(c, d)| orientation(a, b, c) != orientation(a, b, d);
        let holds_end = |whole: Segment, Segment(a, b)| whole.contains(a) || whole.contains(b);
        separates(self, other) && separates(other, self)
            || holds_end(self, other)
            || holds_end(other, self)
    }
}

/// The corners of the convex hull, anticlockwise from the least point; none lies inside an edge.
/// Points on one line give its two ends, and equal points give one. O(n log n).
pub fn convex_hull(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points = Vec::from_iter(points);
    points.sort_unstable();
    points.dedup();
    if points.len() < 2 {
        return points;
    }
    [half_hull(points.iter()), half_hull(points.iter().rev())].concat()
}

/// The chain through sorted points that only turns left, without its last point.
fn half_hull<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain = vec![];
    for &point in points {
        while matches!(chain[..], [.., a, b] if orientation(a, b, point) != Turn::Left) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

/// Twice the area of a polygon that does not cross itself, which is always an integer: positive if
/// the corners run anticlockwise, and negative otherwise. O(n).
pub fn doubled_area(corners: &[Point]) -> i128 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    // A spiral can overflow a partial sum, though not the total.
    edges.fold(0, |sum, (&from, &to)| from.cross(to).wrapping_add(sum))
}
