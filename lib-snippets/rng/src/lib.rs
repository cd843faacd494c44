//! Seeded random numbers (SplitMix64). A seed gives the same numbers on every platform.
//!
//! ```
//! let mut rng = rng::Rng::new(7);
//! let die = rng.between(1, 6);
//! assert!((1..=6).contains(&die));
//! ```

/// A random number generator. Not for secrets.
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// Starts the sequence that belongs to `seed`. Any seed is fine.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// 64 random bits. O(1).
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// An index in `0..len`. O(1). Panics if `len` is 0.
    #[track_caller]
    pub fn below(&mut self, len: usize) -> usize {
        assert!(len > 0, "no number is below 0");
        self.scaled(len as u128) as usize
    }

    /// A number in `low..=high`. O(1). Panics if `low > high`.
    #[track_caller]
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        assert!(low <= high, "no number is between {low} and {high}");
        low.wrapping_add(self.scaled(u128::from(high.abs_diff(low)) + 1) as i64)
    }

    /// True with the given probability. O(1).
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.bits() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// One of `items`. O(1). Panics if there is none.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts `items` in random order. O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number below `count`, which is at most 2^64, with no favour for small ones.
    fn scaled(&mut self, count: u128) -> u64 {
        ((u128::from(self.bits()) * count) >> 64) as u64
    }
}
