//! Made-up faults whose smallest input is known, each shrunk from a large one.

mod common;

use common::{hunt, numbers, text};
use stress::{Draw, Trial};

/// No random search is allowed, so these results are the work of the systematic passes.
fn shrinks_to(smallest: &str, generator: impl Fn(&Draw) -> String, fails: impl Fn(&str) -> bool) {
    for seed in 1..=10 {
        let start = |input: &str| numbers(input).len() >= 20 && fails(input);
        assert_eq!(hunt(seed, 0, &generator, start, &fails), smallest, "seed {seed}");
    }
}

fn list(draw: &Draw) -> String {
    text(&draw.vec(draw.size(1..=200), || draw.int(-1_000_000_000..=1_000_000_000)))
}

#[test]
fn a_value_stops_at_its_threshold() {
    shrinks_to("46341\n", list, |input| numbers(input).iter().any(|&x| x > 46_340));
    shrinks_to("-77\n", list, |input| numbers(input).iter().any(|&x| x <= -77));
}

#[test]
fn tied_values_go_down_together() {
    let has_tie = |input: &str| numbers(input).windows(2).any(|w| w[0] == w[1] && w[0] > 4);
    shrinks_to("5 5\n", list, has_tie);
}

#[test]
fn two_lists_of_one_length_lose_the_same_index() {
    let generator = |draw: &Draw| {
        let n = draw.size(1..=50);
        text(&draw.vec(n, || draw.int(0..=9))) + &text(&draw.vec(n, || draw.int(0..=9)))
    };
    shrinks_to("3\n7\n", generator, |input| {
        let all = numbers(input);
        let (a, b) = all.split_at(all.len() / 2);
        a.iter().zip(b).any(|pair| pair == (&3, &7))
    });
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let generator = |draw: &Draw| {
        let (rows, cols) = (draw.size(1..=15), draw.size(1..=15));
        draw.grid(rows, cols, || draw.int(0..=3)).iter().map(|row| text(row)).collect()
    };
    shrinks_to("1 0\n0 2\n", generator, |input| {
        let grid: Vec<_> = input.lines().map(numbers).collect();
        grid.windows(2).any(|two| two[0].iter().zip(&two[1][1..]).any(|pair| pair == (&1, &2)))
    });
}

#[test]
fn an_index_follows_the_item_that_it_points_to() {
    let generator = |draw: &Draw| {
        let n = draw.size(1..=60);
        text(&draw.vec(n, || draw.int(0..=20))) + &text(&[draw.int(1..=n as i64)])
    };
    shrinks_to("13\n1\n", generator, |input| {
        let all = numbers(input);
        all[all[all.len() - 1] as usize - 1] == 13
    });
}

#[test]
fn one_test_case_of_many_remains() {
    let generator = |draw: &Draw| draw.vec(draw.size(1..=10), || list(draw)).concat();
    shrinks_to("0 1000\n", generator, |input| {
        input.lines().any(|line| numbers(line)[1..].iter().any(|&x| x >= 1000))
    });
}

#[test]
fn queries_of_different_lengths_are_removed_whole() {
    let generator = |draw: &Draw| {
        let query = || match draw.int(1..=2) {
            1 => text(&[1, draw.int(0..=9), draw.int(0..=9)]),
            _ => text(&[2, draw.int(0..=9)]),
        };
        draw.vec(draw.size(1..=60), query).concat()
    };
    shrinks_to("1 4 0\n2 6\n", generator, |input| {
        input.split_once("1 4 ").is_some_and(|(_, later)| later.lines().any(|line| line == "2 6"))
    });
}

#[test]
fn loops_without_a_size_end_and_shrink() {
    let generator = |draw: &Draw| {
        let mut items = Vec::new();
        while draw.chance(0.95) {
            // Spins for ever on a tape that has run out, unless the shrinker stops it.
            items.extend(std::iter::repeat_with(|| draw.int(0..=9)).find(|&x| x != 0));
        }
        text(&items)
    };
    shrinks_to("7\n", generator, |input| numbers(input).contains(&7));
}

#[test]
fn a_tree_keeps_only_the_nodes_that_matter() {
    let generator = |draw: &Draw| {
        let edges = draw.tree(1..=draw.size(1..=60));
        edges.iter().map(|&(a, b)| text(&[a as i64, b as i64])).collect()
    };
    shrinks_to("1 2\n1 3\n1 4\n", generator, |input| {
        let ends = numbers(input);
        ends.iter().any(|a| ends.iter().filter(|&b| a == b).count() >= 3)
    });
}

#[test]
fn every_candidate_is_valid_and_none_is_longer_than_the_best() {
    let generator = |draw: &Draw| {
        let n = draw.size(4..=30);
        let mut items = draw.distinct(n, 5..=99);
        items.sort();
        draw.assume(items.iter().sum::<i64>() % 2 == 0);
        text(&[n as i64]) + &text(&items)
    };
    for seed in 1..=10 {
        let trial = Trial { seed, index: 60 };
        let mut best = trial.generate(generator).unwrap();
        let needed = numbers(&best)[3];
        let shrunk = trial.shrink(20, generator, |input| {
            let all = numbers(input);
            let (n, items) = (all[0], &all[1..]);
            assert!(n >= 4 && items.len() == n as usize && items.iter().sum::<i64>() % 2 == 0);
            assert!(items.is_sorted_by(|a, b| a < b) && items[0] >= 5, "{input}");
            assert!(input.len() <= best.len());
            let fails = items.contains(&needed);
            if fails {
                best = input.to_owned();
            }
            fails
        });
        assert_eq!(numbers(&best)[0], 4);
        assert_eq!(shrunk, Some(best));
    }
}
