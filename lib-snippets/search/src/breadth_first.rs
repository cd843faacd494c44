use super::distances::NO_PARENT;
use super::{Distances, Space};

/// The fewest steps from any of `starts` to every state. O(states + moves).
///
/// `expand` is called once for each state reached, nearest first, and pushes the states one move
/// away. With [`Queue::push_free`] for the moves that cost nothing, this is 0-1 BFS.
/// Panics if a state is outside `space`, or if that has 2^32 - 1 states or more.
///
/// ```
/// // A step forward costs 1 and doubling is free.
/// let steps = search::bfs(0..100, [1], |x, next| {
///     next.push((x + 1) % 100);
///     next.push_free(x * 2 % 100);
/// });
/// assert_eq!(steps.to(65), Some(1));
/// ```
#[inline]
#[track_caller]
pub fn bfs<S: Space>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    mut expand: impl FnMut(S::State, &mut Queue<S>),
) -> Distances<S> {
    let mut found = Distances::new(space);
    let (mut batch, mut free, mut further) = (vec![], vec![], vec![]);
    for start in starts {
        batch.extend(found.improve(start, 0, NO_PARENT));
    }
    let mut steps = 0;
    // A state that waits in `further` is stale if a free move reaches it meanwhile.
    let mut may_be_stale = false;
    while !batch.is_empty() {
        for &from in &batch {
            if !may_be_stale || !found.is_stale(from, steps) {
                let (found, free, further) = (&mut found, &mut free, &mut further);
                expand(found.state(from), &mut Queue { found, free, further, from, steps });
            }
        }
        batch.clear();
        if free.is_empty() {
            steps += 1;
            std::mem::swap(&mut batch, &mut further);
        } else {
            may_be_stale = true;
            std::mem::swap(&mut batch, &mut free);
        }
    }
    found
}

/// Takes the moves out of the state that [`bfs`] is expanding.
pub struct Queue<'a, S: Space> {
    found: &'a mut Distances<S>,
    free: &'a mut Vec<u32>,
    further: &'a mut Vec<u32>,
    from: u32,
    steps: u32,
}

impl<S: Space> Queue<'_, S> {
    /// Offers a move to `state` that takes one step. O(1). Panics if it is outside the space.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State) {
        if let Some(index) = self.found.improve(state, self.steps + 1, self.from) {
            enqueue(self.further, index);
        }
    }

    /// Offers a move to `state` that takes no step. O(1). Panics if it is outside the space.
    #[inline(always)]
    #[track_caller]
    pub fn push_free(&mut self, state: S::State) {
        if let Some(index) = self.found.improve(state, self.steps, self.from) {
            enqueue(self.free, index);
        }
    }

    /// The distance to the state being expanded, for moves that depend on the time. O(1).
    pub fn steps(&self) -> u32 {
        self.steps
    }
}

/// Out of line, so that the caller's loop over directions stays small enough to be unrolled.
#[inline(never)]
fn enqueue(queue: &mut Vec<u32>, index: u32) {
    queue.push(index);
}
