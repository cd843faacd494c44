use dsu::Dsu;
use rng::Rng;

#[test]
fn agrees_with_relabelling() {
    let mut rng = Rng::new(1);
    for n in 0..40 {
        let (mut dsu, mut least) = (Dsu::new(n), Vec::from_iter(0..n));
        for _ in 0..2 * n {
            let (a, b) = (rng.below(n), rng.below(n));
            let (low, high) = (least[a].min(least[b]), least[a].max(least[b]));
            assert_eq!(dsu.same(a, b), low == high);
            assert_eq!(dsu.union(a, b), low != high);
            least.iter_mut().filter(|label| **label == high).for_each(|label| *label = low);

            let members = |label| (0..n).filter(|&item| least[item] == label).collect::<Vec<_>>();
            let groups: Vec<_> = (0..n).map(members).filter(|group| !group.is_empty()).collect();
            assert_eq!((dsu.group_count(), dsu.size(a)), (groups.len(), members(low).len()));
            assert_eq!(dsu.groups(), groups);
        }
    }
}

#[test]
fn handles_no_items_and_a_long_chain() {
    assert!(Dsu::new(0).groups().is_empty());
    let mut dsu = Dsu::new(200_000);
    assert!((1..200_000).all(|item| dsu.union(item, item - 1)));
    assert_eq!(dsu.size(0), 200_000);
}
