//! Inputs and a brute force for BOJ 2536: maps of every size, and up to 200 buses.

use fastio::{Scanner, Writer};
use std::collections::BTreeSet;
use stress::Draw;

type Point = [usize; 2];
type Bus = [Point; 2];

fn generate(draw: &Draw, out: &mut Writer) {
    // On a small map the buses crowd and overlap. On a large one they meet only by design.
    let widest = draw.pick(&[6, 20, 100, 100_000]);
    let map: Point = [draw.int(1..=widest), draw.int(1..=widest)];
    draw.assume(map != [1, 1]);
    let count = draw.size(1..=200);
    let strays = draw.float(0.0..=0.8, 1);
    let point_on = |[a, b]: Bus| [0, 1].map(|i| draw.int(a[i].min(b[i])..=a[i].max(b[i])));

    // A linked bus starts on an earlier one, so there is a route. On the latest, it is long.
    let branching = draw.float(0.0..=0.5, 1);
    let (mut buses, mut linked): (Vec<Bus>, Vec<Bus>) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let is_stray = draw.chance(strays) && !linked.is_empty();
        let area = match linked.last() {
            Some(_) if !is_stray && draw.chance(branching) => draw.pick(&linked),
            Some(&latest) if !is_stray => latest,
            _ => [[1, 1], map],
        };
        let mut bus = [point_on(area); 2];
        let axis = draw.int(usize::from(map[0] == 1)..=usize::from(map[1] > 1));
        let other = draw.int(1..map[axis]);
        bus[1][axis] = other + usize::from(other >= bus[0][axis]);
        draw.shuffle(&mut bus);
        buses.push(bus);
        linked.extend((!is_stray).then_some(bus));
    }
    let (start, goal) = (point_on(linked[0]), point_on(linked[linked.len() - 1]));
    draw.assume(start != goal);
    draw.shuffle(&mut buses);

    out.words(map);
    out.line(count);
    for (id, [a, b]) in draw.permutation(1..=count).into_iter().zip(buses) {
        out.line((id, a[0], a[1], b[0], b[1]));
    }
    out.words([start, goal].concat());
}

/// Tests no segment against another: lists each bus's stops, and marks those within reach.
fn brute_force(input: &mut Scanner, out: &mut Writer) {
    let (_map, count): (Point, usize) = input.read();
    let buses: Vec<Bus> = (0..count).map(|_| input.read::<(u32, Bus)>().1).collect();
    let trip: [Point; 2] = input.read();

    // A road that the input never names has no stop that matters.
    let named = || buses.iter().flatten().chain(&trip);
    let roads = [0, 1].map(|i| Vec::from_iter(BTreeSet::from_iter(named().map(|point| point[i]))));
    let ranks = |point: Point| [0, 1].map(|i| roads[i].binary_search(&point[i]).unwrap());
    let number = |[x, y]: Point| x * roads[1].len() + y;
    let stops = |&[a, b]: &Bus| -> Vec<usize> {
        let (from, to) = (ranks(a.min(b)), ranks(a.max(b)));
        (from[0]..=to[0]).flat_map(|x| (from[1]..=to[1]).map(move |y| number([x, y]))).collect()
    };
    let mut unused: Vec<Vec<usize>> = buses.iter().map(stops).collect();

    let mut is_reached = vec![false; roads[0].len() * roads[1].len()];
    is_reached[number(ranks(trip[0]))] = true;
    let mut rides = 0;
    while !is_reached[number(ranks(trip[1]))] {
        let can_board = |stops: &Vec<usize>| stops.iter().any(|&stop| is_reached[stop]);
        let boarded: Vec<_>;
        (boarded, unused) = unused.into_iter().partition(can_board);
        assert!(!boarded.is_empty(), "the input has no route");
        boarded.iter().flatten().for_each(|&stop| is_reached[stop] = true);
        rides += 1;
    }
    out.line(rides);
}

fn main() {
    stress::stdio(generate, brute_force)
}
