use rng::Rng;
use search::{bfs, dijkstra, Cost, Distances, Space, WithPaths};
use std::fmt::Debug;
use std::ops::Range;

type Edge<W> = (usize, usize, W);

/// A node count, edges with weights from `weights`, and up to two starts.
fn random_graph<W: Copy>(rng: &mut Rng, weights: &[W]) -> (usize, Vec<Edge<W>>, Vec<usize>) {
    let n = 1 + rng.below(12);
    let edges = (0..rng.below(40)).map(|_| (rng.below(n), rng.below(n), *rng.pick(weights)));
    (n, edges.collect(), (0..rng.below(3)).map(|_| rng.below(n)).collect())
}

/// Relaxes every edge until nothing can change.
fn naive<C: Cost, W: Copy>(
    n: usize,
    edges: &[Edge<W>],
    starts: &[(usize, C)],
    extend: impl Fn(C, W) -> C,
) -> Vec<Option<C>> {
    let mut best: Vec<Option<C>> = vec![None; n];
    for _ in 0..n {
        let moves = edges.iter().filter_map(|&(a, b, w)| Some((b, extend(best[a]?, w))));
        for (node, cost) in moves.chain(starts.iter().copied()).collect::<Vec<_>>() {
            if best[node].map_or(true, |old| cost < old) {
                best[node] = Some(cost);
            }
        }
    }
    best
}

/// Checks the distances, the paths, and that each node reached was expanded once, in order.
fn check<C: Cost + Debug, W: Copy>(
    found: Distances<WithPaths<Range<usize>>, C>,
    expanded: &[(usize, C)],
    edges: &[Edge<W>],
    starts: &[(usize, C)],
    extend: impl Fn(C, W) -> C,
) {
    let expected = naive(found.iter().count(), edges, starts, &extend);
    assert_eq!(found.iter().collect::<Vec<_>>(), expected);
    assert_eq!(expanded.len(), expected.iter().flatten().count());
    assert!(expanded.iter().all(|&(node, cost)| expected[node] == Some(cost)));
    assert!(expanded.windows(2).all(|pair| pair[0].1 <= pair[1].1));
    assert_eq!(found.to_nearest(0..expected.len()), expanded.first().map(|first| first.1));
    for (goal, cost) in expected.iter().enumerate() {
        assert_eq!(found.path_to(goal).and_then(|mut path| path.pop()), cost.map(|_| goal));
        let Some(path) = found.path_to(goal) else { continue };
        let cost = |node| found.to(node).unwrap();
        assert!(starts.contains(&(path[0], cost(path[0]))));
        let tight = |&(a, b, w): &Edge<W>| extend(cost(a), w) == cost(b);
        assert!(path.windows(2).all(|hop| edges.iter().any(|e| hop == [e.0, e.1] && tight(e))));
    }
}

#[test]
fn bfs_agrees_with_relaxation_with_and_without_free_moves() {
    let mut rng = Rng::new(1);
    for weights in [&[1][..], &[0, 1]].repeat(500) {
        let (n, edges, starts) = random_graph(&mut rng, weights);
        let mut expanded = vec![];
        let found = bfs(WithPaths(0..n), starts.clone(), |node, next| {
            expanded.push((node, next.steps()));
            for &(_, to, weight) in edges.iter().filter(|edge| edge.0 == node) {
                match weight {
                    0 => next.push_free(to),
                    _ => next.push(to),
                }
            }
        });
        let starts: Vec<_> = starts.iter().map(|&start| (start, 0)).collect();
        check(found, &expanded, &edges, &starts, |cost, weight| cost + weight);
    }
}

fn check_dijkstra<C: Cost + Debug>(start_costs: &[C], weights: &[C], extend: fn(C, C) -> C) {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let (n, edges, starts) = random_graph(&mut rng, weights);
        let starts: Vec<_> = starts.iter().map(|&start| (start, *rng.pick(start_costs))).collect();
        let mut expanded = vec![];
        let found = dijkstra(WithPaths(0..n), starts.clone(), |node, cost, next| {
            expanded.push((node, cost));
            for &(_, to, weight) in edges.iter().filter(|edge| edge.0 == node) {
                next.push(to, extend(cost, weight));
            }
        });
        check(found, &expanded, &edges, &starts, extend);
    }
}

#[test]
fn dijkstra_agrees_with_relaxation_for_every_kind_of_cost() {
    check_dijkstra(&[0u8, 3], &[0, 1, 2, 3, 7, 20], |a, b| a + b);
    check_dijkstra(&[i64::MIN, -5, 0, 9], &[0, 1, 4, 6, 1 << 58], |a, b| a + b);
    check_dijkstra(&[0, 5], &[1, 2, 6, 8, u128::MAX - 1], Ord::max);
    check_dijkstra(&[-2.5, -0.0, 0.0, 1.0], &[0.0, 0.25, 1.0, 2.5, 1e9], |a, b| a + b);
    let pairs = [(0i8, 0i32), (0, 2), (1, -7), (1, 5), (3, 1)];
    check_dijkstra(&pairs, &pairs, |a, b| (a.0 + b.0, a.1 + b.1));
}

fn assert_numbers<S: Space>(space: S, states: impl IntoIterator<Item = S::State>)
where
    S::State: PartialEq,
{
    let states: Vec<_> = states.into_iter().collect();
    assert_eq!(space.size(), states.len());
    for (index, state) in states.into_iter().enumerate() {
        assert_eq!((space.index(state), space.state(index)), (Some(index), state));
    }
}

#[test]
fn spaces_number_their_states_in_order() {
    assert_numbers(i8::MIN..=i8::MAX, i8::MIN..=i8::MAX);
    assert_numbers(u64::MAX - 3..u64::MAX, u64::MAX - 3..u64::MAX);
    assert_numbers('x'..='z', "xyz".chars());
    assert_numbers(Range { start: 5, end: 2 }, []);
    assert_numbers((0..0, 0..3), []);
    let product = (0..24).map(|i| (i / 12 - 1, ['x', 'y', 'z'][i as usize / 4 % 3], 7, i % 4));
    assert_numbers((-1..=0, ['x', 'y', 'z'], 7..8, 0..4), product);
    assert_eq!((0..2, 0..2).index((0, 2)), None);
}

#[test]
fn the_type_of_a_range_follows_from_its_use() {
    let jumps = [2, 0, 3, 3];
    assert_eq!(bfs(0..4, [0], |at, next| next.push(jumps[at])).to(3usize), Some(2));
}

#[test]
#[should_panic(expected = "the state (3, true) is outside the search space")]
fn names_a_state_outside_the_space() {
    bfs((0..3, [true]), [(0, true)], |(x, flag), next| next.push((x + 1, flag)));
}

#[test]
#[should_panic(expected = "too many states")]
fn refuses_a_space_too_large_to_number() {
    bfs((0..=u64::MAX, 0..2), [], |_, _| {});
}

#[test]
#[should_panic(expected = "a move lowered the cost")]
fn refuses_a_negative_weight() {
    dijkstra(0..2, [(0, 0)], |_, cost, next| next.push(1, cost - 1));
}
