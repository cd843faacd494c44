use prefix::{PrefixSums, PrefixSums2d};
use rng::Rng;
use std::ops::Range;

fn every_range(len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=len).flat_map(|end| (0..=end).map(move |start| start..end))
}

#[test]
fn range_sums_agree_with_adding_up() {
    let mut rng = Rng::new(1);
    for len in 0..20 {
        let values: Vec<_> = (0..len).map(|_| rng.between(-1 << 58, 1 << 58)).collect();
        let sums = PrefixSums::new(values.clone());
        for range in every_range(len) {
            assert_eq!(sums.sum(range.clone()), values[range].iter().sum());
        }
    }
}

#[test]
fn rectangle_sums_agree_with_adding_up() {
    let mut rng = Rng::new(2);
    for (height, width) in (0..25).map(|size| (size / 5, size % 5)) {
        let table: Vec<Vec<_>> =
            (0..height).map(|_| (0..width).map(|_| rng.below(99)).collect()).collect();
        let sums = PrefixSums2d::from_fn(height, width, |row, col| table[row][col]);
        for rows in every_range(height) {
            for cols in every_range(width) {
                let cells = table[rows.clone()].iter().flat_map(|row| &row[cols.clone()]);
                assert_eq!(sums.sum(rows.clone(), cols.clone()), cells.sum());
            }
        }
    }
}

#[test]
fn a_total_that_just_fits_never_overflows() {
    let sums = PrefixSums2d::from_fn(2, 2, |row, col| [[252u8, 1], [1, 1]][row][col]);
    assert_eq!((sums.sum(.., ..), sums.sum(1.., 1..)), (255, 1));
}

#[test]
#[should_panic(expected = "1..4 is not a range within 0..3")]
fn refuses_a_range_past_the_end() {
    PrefixSums::new([1, 2, 3]).sum(1..=3);
}
