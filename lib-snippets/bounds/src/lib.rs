//! Lets `prefix`, `fenwick` and `segtree` take any kind of range; solutions have no need of it.
//!
//! ```
//! assert_eq!(bounds::within(2..=4, 10), 2..5);
//! assert_eq!(bounds::within(7.., 10), 7..10);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// `range` as `start..end`. O(1). Panics where slicing `len` items with it would.
#[inline]
#[track_caller]
pub fn within(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "{start}..{end} is not a range within 0..{len}");
    start..end
}
