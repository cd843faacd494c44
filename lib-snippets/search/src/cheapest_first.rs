use super::cost::least;
use super::distances::NO_PARENT;
use super::{Cost, Distances, Space};

/// The least cost of every state, given `starts` as (state, cost). O(states + moves log cost).
///
/// `expand` is called once for each state reached, cheapest first, with its cost. It pushes the
/// states one move away with their *total* cost: `cost + weight` for sums, `cost.max(weight)` for
/// minimax paths. Panics as [`bfs`](super::bfs) does, and if a move lowers the cost.
///
/// ```
/// let roads = [vec![(1, 7), (2, 2)], vec![], vec![(1, 3)], vec![]];
/// let costs = search::dijkstra(0..roads.len(), [(0, 0)], |town, cost, next| {
///     for &(to, toll) in &roads[town] {
///         next.push(to, cost + toll);
///     }
/// });
/// assert!(costs.iter().eq([Some(0), Some(5), Some(2), None]));
/// ```
#[inline]
#[track_caller]
pub fn dijkstra<S: Space, C: Cost>(
    space: S,
    starts: impl IntoIterator<Item = (S::State, C)>,
    mut expand: impl FnMut(S::State, C, &mut Heap<S, C>),
) -> Distances<S, C> {
    let mut found = Distances::new(space);
    // A radix heap: `buckets[i]` holds the costs whose top difference from the least is bit `i`.
    let mut buckets = vec![vec![]; C::BITS + 1];
    for (start, cost) in starts {
        if let Some(index) = found.improve(start, cost, NO_PARENT) {
            buckets[C::BITS].push((index, cost));
        }
    }
    let mut batch = vec![];
    while let Some(lowest) = buckets.iter_mut().find(|bucket| !bucket.is_empty()) {
        std::mem::swap(&mut batch, lowest);
        let cost = least(batch.iter().map(|entry| entry.1)).unwrap();
        for (from, total) in batch.drain(..) {
            if total != cost {
                buckets[total.top_difference(cost)].push((from, total));
            } else if !found.is_stale(from, cost) {
                let (found, buckets) = (&mut found, &mut buckets);
                expand(found.state(from), cost, &mut Heap { found, buckets, from, cost });
            }
        }
    }
    found
}

/// Takes the moves out of the state that [`dijkstra`] is expanding.
pub struct Heap<'a, S: Space, C> {
    found: &'a mut Distances<S, C>,
    buckets: &'a mut [Vec<(u32, C)>],
    from: u32,
    cost: C,
}

impl<S: Space, C: Cost> Heap<'_, S, C> {
    /// Offers a way to `state` that costs `total` from the start. O(1).
    /// Panics if `state` is outside the space, or `total` is below the cost of the current state.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State, total: C) {
        assert!(
            total >= self.cost,
            "a move lowered the cost: push the total, with no negative weight"
        );
        if let Some(index) = self.found.improve(state, total, self.from) {
            self.buckets[total.top_difference(self.cost)].push((index, total));
        }
    }
}
