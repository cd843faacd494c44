use super::cost::least;
use super::{Cost, Space, WithPaths};

/// The parent of a start. Inside a search, a state is its index as a `u32`.
pub(super) const NO_PARENT: u32 = u32::MAX;

/// What a search found: the distance to each state from the nearest start.
pub struct Distances<S: Space, C = u32> {
    space: S,
    costs: Vec<C>,
    parents: Vec<u32>,
}

impl<S: Space, C: Cost> Distances<S, C> {
    /// The distance to `state`, or `None` if it was not reached. O(1).
    /// Panics if `state` is outside the space.
    #[inline]
    #[track_caller]
    pub fn to(&self, state: S::State) -> Option<C> {
        finite(self.costs[self.index(state)])
    }

    /// The least distance to any of `goals`, or `None` if none was reached. O(goals).
    /// Panics if one is outside the space.
    pub fn to_nearest(&self, goals: impl IntoIterator<Item = S::State>) -> Option<C> {
        least(goals.into_iter().filter_map(|goal| self.to(goal)))
    }

    /// The distance to every state, in the order of the space. O(1) each.
    pub fn iter(&self) -> impl Iterator<Item = Option<C>> + '_ {
        self.costs.iter().copied().map(finite)
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn new(space: S) -> Self {
        assert!(space.size() < NO_PARENT as usize, "the search space has too many states");
        let parents = vec![NO_PARENT; if S::KEEPS_PATHS { space.size() } else { 0 }];
        Self { costs: vec![C::INFINITE; space.size()], parents, space }
    }

    /// Records this way to `state` and returns its index, if it is the cheapest way so far.
    #[inline(always)]
    #[track_caller]
    pub(super) fn improve(&mut self, state: S::State, cost: C, parent: u32) -> Option<u32> {
        let index = self.index(state);
        if cost < self.costs[index] {
            self.costs[index] = cost;
            if S::KEEPS_PATHS {
                self.parents[index] = parent;
            }
            return Some(index as u32);
        }
        None
    }

    /// Whether a cheaper way to a state has turned up since it was queued with `cost`.
    pub(super) fn is_stale(&self, index: u32, cost: C) -> bool {
        self.costs[index as usize] < cost
    }

    #[inline(always)]
    pub(super) fn state(&self, index: u32) -> S::State {
        self.space.state(index as usize)
    }

    #[inline(always)]
    #[track_caller]
    fn index(&self, state: S::State) -> usize {
        match self.space.index(state) {
            Some(index) => index,
            // A fresh copy, so that `state` stays in registers on the hot path.
            None => outside([state]),
        }
    }
}

impl<S: Space, C: Cost> Distances<WithPaths<S>, C> {
    /// The states of a shortest path from a start to `goal`, both included, or `None` if there
    /// is none. O(its length). Panics if `goal` is outside the space.
    #[track_caller]
    pub fn path_to(&self, goal: S::State) -> Option<Vec<S::State>> {
        self.to(goal)?;
        let (mut path, mut index) = (vec![], self.index(goal) as u32);
        while index != NO_PARENT {
            path.push(self.state(index));
            index = self.parents[index as usize];
        }
        path.reverse();
        Some(path)
    }
}

fn finite<C: Cost>(cost: C) -> Option<C> {
    (cost < C::INFINITE).then_some(cost)
}

#[cold]
#[track_caller]
fn outside([state]: [impl std::fmt::Debug; 1]) -> ! {
    panic!("the state {state:?} is outside the search space")
}
