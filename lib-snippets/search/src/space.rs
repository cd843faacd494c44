use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// All the states of a search, numbered from 0 so that an array can hold their distances.
///
/// | Space | Its states |
/// |---|---|
/// | `0..n`, `-5..=5`, `'a'..='z'` | those integers or characters |
/// | `[false, true]`, `Dir::FOUR` | the values listed, which should be few |
/// | `grid.shape()` | the positions of a grid |
/// | `(a, b)`, up to `(a, b, c, d)` | tuples with one state from each space |
pub trait Space {
    /// Where the search can be.
    type State: Copy + Debug;
    /// Whether a search records how it reached each state. Only [`WithPaths`] sets it.
    const KEEPS_PATHS: bool = false;
    /// The number of states. O(1). `usize::MAX` if there are more, which a search refuses.
    fn size(&self) -> usize;
    /// The state's own number in `0..size()`, or `None` if it is outside the space. O(1).
    fn index(&self, state: Self::State) -> Option<usize>;
    /// Undoes [`Space::index`], given a number in `0..size()`. O(1).
    fn state(&self, index: usize) -> Self::State;
}

/// One impl for all `T`, so that the compiler infers the type of `0..2` from how a state is used.
impl<T: Copy + Debug + Ord> Space for Range<T>
where
    Range<T>: Iterator<Item = T>,
{
    type State = T;
    #[inline]
    fn size(&self) -> usize {
        self.size_hint().0
    }
    #[inline]
    fn index(&self, state: T) -> Option<usize> {
        self.contains(&state).then(|| (self.start..state).size())
    }
    #[inline]
    fn state(&self, index: usize) -> T {
        self.clone().nth(index).unwrap()
    }
}

impl<T: Copy + Debug + Ord> Space for RangeInclusive<T>
where
    Range<T>: Iterator<Item = T>,
{
    type State = T;
    #[inline]
    fn size(&self) -> usize {
        self.index(*self.end()).map_or(0, |last| last.saturating_add(1))
    }
    #[inline]
    fn index(&self, state: T) -> Option<usize> {
        (*self.start() <= state && state <= *self.end()).then(|| (*self.start()..state).size())
    }
    #[inline]
    fn state(&self, index: usize) -> T {
        (*self.start()..*self.end()).nth(index).unwrap_or(*self.end())
    }
}

impl<T: Copy + Debug + PartialEq, const N: usize> Space for [T; N] {
    type State = T;
    fn size(&self) -> usize {
        N
    }
    #[inline]
    fn index(&self, state: T) -> Option<usize> {
        self.iter().position(|&listed| listed == state)
    }
    #[inline]
    fn state(&self, index: usize) -> T {
        self[index]
    }
}

macro_rules! product {
    ($($part:ident $field:tt)*) => {
        impl<$($part: Space),*> Space for ($($part),*) {
            type State = ($($part::State),*);
            #[inline]
            fn size(&self) -> usize {
                1usize$(.saturating_mul(self.$field.size()))*
            }
            #[inline]
            fn index(&self, state: Self::State) -> Option<usize> {
                let mut index = 0;
                $(index = index * self.$field.size() + self.$field.index(state.$field)?;)*
                Some(index)
            }
            #[inline]
            fn state(&self, mut index: usize) -> Self::State {
                let sizes = [$(self.$field.size()),*];
                let mut digits = sizes;
                for part in (1..sizes.len()).rev() {
                    (index, digits[part]) = (index / sizes[part], index % sizes[part]);
                }
                digits[0] = index;
                ($(self.$field.state(digits[$field])),*)
            }
        }
    };
}
product!(A 0 B 1);
product!(A 0 B 1 C 2);
product!(A 0 B 1 C 2 D 3);

/// Wrap the whole space in this to get [`path_to`](super::Distances::path_to), at the price of
/// four more bytes for each state.
///
/// ```
/// use search::{bfs, WithPaths};
///
/// let steps = bfs(WithPaths(0..10), [1], |x, next| {
///     next.push((x + 1) % 10);
///     next.push(x * 3 % 10);
/// });
/// assert_eq!(steps.path_to(7), Some(vec![1, 2, 6, 7]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WithPaths<S>(pub S);

impl<S: Space> Space for WithPaths<S> {
    type State = S::State;
    const KEEPS_PATHS: bool = true;
    fn size(&self) -> usize {
        self.0.size()
    }
    #[inline]
    fn index(&self, state: S::State) -> Option<usize> {
        self.0.index(state)
    }
    #[inline]
    fn state(&self, index: usize) -> S::State {
        self.0.state(index)
    }
}
