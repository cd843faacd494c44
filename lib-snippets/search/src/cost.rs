/// What Dijkstra can minimise: integers, `f64` (not NaN), and pairs, where the second breaks ties.
pub trait Cost: Copy + PartialOrd {
    /// Stands for "not reached", so every real cost must be less.
    const INFINITE: Self;
    /// The width of a value.
    const BITS: usize = 8 * std::mem::size_of::<Self>();
    /// The highest bit in which two values differ, counted from 1, or 0 if they are equal. O(1).
    fn top_difference(self, other: Self) -> usize;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Cost for $int {
            const INFINITE: Self = <$int>::MAX;
            #[inline]
            fn top_difference(self, other: Self) -> usize {
                (<$int>::BITS - (self ^ other).leading_zeros()) as usize
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Cost for f64 {
    const INFINITE: Self = f64::INFINITY;
    fn top_difference(self, other: Self) -> usize {
        // Adding 0 turns -0 into 0.
        (self + 0.0).to_bits().top_difference((other + 0.0).to_bits())
    }
}

impl<A: Cost, B: Cost> Cost for (A, B) {
    const INFINITE: Self = (A::INFINITE, B::INFINITE);
    fn top_difference(self, other: Self) -> usize {
        match self.0.top_difference(other.0) {
            0 => self.1.top_difference(other.1),
            bit => B::BITS + bit,
        }
    }
}

/// `Iterator::min`, for floats too.
pub(super) fn least<C: Cost>(costs: impl Iterator<Item = C>) -> Option<C> {
    costs.reduce(|least, cost| if cost < least { cost } else { least })
}
