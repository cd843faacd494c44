use rng::Rng;
use std::collections::BTreeSet;

#[test]
fn follows_the_published_splitmix64_sequence() {
    let mut rng = Rng::new(0);
    assert_eq!([rng.bits(), rng.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

#[test]
fn ranges_reach_both_ends_and_nothing_else() {
    let mut rng = Rng::new(1);
    for (low, high) in [(-2, 3), (5, 5), (i64::MAX - 2, i64::MAX), (i64::MIN, i64::MIN + 1)] {
        let seen: BTreeSet<_> = (0..200).map(|_| rng.between(low, high)).collect();
        assert_eq!(seen, (low..=high).collect());
    }
    let signs: BTreeSet<_> = (0..50).map(|_| rng.between(i64::MIN, i64::MAX).signum()).collect();
    assert_eq!(signs, BTreeSet::from([-1, 1]));
}

#[test]
fn shuffle_reaches_every_order() {
    let mut rng = Rng::new(2);
    let mut orders = BTreeSet::new();
    for _ in 0..500 {
        let mut items = [1, 2, 3, 4];
        rng.shuffle(&mut items);
        orders.insert(items);
    }
    assert_eq!(orders.len(), 24);
}

#[test]
fn chance_matches_its_probability() {
    let mut rng = Rng::new(3);
    let mut hits = |probability| (0..10_000).filter(|_| rng.chance(probability)).count();
    assert_eq!((hits(0.0), hits(1.0)), (0, 10_000));
    assert!((2_300..2_700).contains(&hits(0.25)));
}
