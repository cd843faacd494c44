use std::ops::Bound::{Excluded, Included, Unbounded};
use std::panic::catch_unwind;

#[test]
fn accepts_and_refuses_what_slicing_does() {
    let ends = [0, 1, 2, 3, usize::MAX];
    let all = [&ends.map(Included)[..], &ends.map(Excluded), &[Unbounded]].concat();
    for values in [&[][..], &[0, 1]] {
        for range in all.iter().flat_map(|&start| all.iter().map(move |&end| (start, end))) {
            let resolved = catch_unwind(|| bounds::within(range, values.len())).ok();
            assert_eq!(resolved.map(Vec::from_iter).as_deref(), values.get(range), "{range:?}");
        }
    }
}
