use geometry::*;
use rng::Rng;

const FAR: i64 = (1 << 62) - 1;

fn random_point(rng: &mut Rng) -> Point {
    Point { x: rng.between(-2, 2), y: rng.between(-2, 2) }
}

/// Solves `a + s (b - a) = c + t (d - c)`, or compares projections where that has no one solution.
fn naive_intersects([a, b, c, d]: [Point; 4]) -> bool {
    let (ab, cd, ac) = (b - a, d - c, c - a);
    let (det, s, t) = (ab.cross(cd), ac.cross(cd), ac.cross(ab));
    let overlap = |of: fn(Point) -> i64| {
        of(a).min(of(b)).max(of(c).min(of(d))) <= of(a).max(of(b)).min(of(c).max(of(d)))
    };
    match det {
        0 => s == 0 && t == 0 && overlap(|p| p.x) && overlap(|p| p.y),
        _ => [s, t].iter().all(|part| (0..=det.abs()).contains(&(part * det.signum()))),
    }
}

#[test]
fn intersection_agrees_with_solving_the_lines_at_any_scale() {
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let ends = [(); 4].map(|_| random_point(&mut rng));
        for scale in [1, FAR / 2] {
            let [a, b, c, d] = ends.map(|end| Point { x: end.x * scale, y: end.y * scale });
            assert_eq!(Segment(a, b).intersects(Segment(c, d)), naive_intersects(ends), "{ends:?}");
        }
    }
}

#[test]
fn hull_edges_are_the_segments_with_every_point_on_them_or_to_their_left() {
    let mut rng = Rng::new(2);
    for _ in 0..1_000 {
        let points: Vec<_> = (0..rng.below(10)).map(|_| random_point(&mut rng)).collect();
        let is_edge = |a, b| {
            let behind = |&p| orientation(a, b, p) == Turn::Left || Segment(a, b).contains(p);
            points.iter().all(behind)
        };
        let mut expected = Vec::from_iter(points.iter().copied().min());
        while let Some(&last) = expected.last() {
            match points.iter().find(|&&next| is_edge(last, next)).unwrap() {
                next if *next == expected[0] => break,
                next => expected.push(*next),
            }
        }
        assert_eq!(convex_hull(points), expected);
    }
}

#[test]
fn area_agrees_with_picks_theorem() {
    let mut rng = Rng::new(3);
    let hulls = (0..300).map(|_| convex_hull((0..6).map(|_| random_point(&mut rng))));
    for mut hull in hulls.filter(|hull| hull.len() > 2) {
        let edges = || (0..hull.len()).map(|i| (hull[i], hull[(i + 1) % hull.len()]));
        let weight = |p| edges().map(|(a, b)| orientation(a, b, p) as i128 + 1).min().unwrap();
        let area = (0..25).map(|i| weight(Point { x: i / 5 - 2, y: i % 5 - 2 })).sum::<i128>() - 2;
        assert_eq!(doubled_area(&hull), area);
        hull.reverse();
        assert_eq!(doubled_area(&hull), -area);
    }
    assert_eq!(doubled_area(&[]), 0);
}

#[test]
fn is_exact_at_the_largest_coordinates() {
    let square = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)].map(Point::from);
    let side = 2 * i128::from(FAR);
    assert_eq!(
        [doubled_area(&square), square[0].distance_squared(square[2])],
        [2 * side * side; 2]
    );
    assert_eq!(orientation(square[0], square[2], square[2] + Point { x: 0, y: -1 }), Turn::Right);
}
