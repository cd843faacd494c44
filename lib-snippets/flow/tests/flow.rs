use flow::{bipartite_matching, Network};
use rng::Rng;
use std::collections::BTreeSet;

#[test]
fn the_flow_is_valid_and_equals_the_smallest_of_all_cuts() {
    let mut rng = Rng::new(1);
    for _ in 0..1_000 {
        let (n, capacities) = (2 + rng.below(6), [0, 1, 1, 2, 5, 1 << 58]);
        let edges: Vec<_> = (0..rng.below(25))
            .map(|_| (rng.below(n), rng.below(n), *rng.pick(&capacities)))
            .collect();
        let (mut network, mut ids, mut total) = (Network::new(n), vec![], 0);
        for &(from, to, capacity) in &edges {
            if rng.chance(0.1) {
                total += network.max_flow(0, 1);
            }
            ids.push(network.add_edge(from, to, capacity));
        }
        total += network.max_flow(0, 1);

        let cut = |inside: &dyn Fn(usize) -> bool| {
            edges.iter().filter(|edge| inside(edge.0) && !inside(edge.1)).map(|edge| edge.2).sum()
        };
        let cuts = (1..1 << n).step_by(4).map(|mask| cut(&|node| mask >> node & 1 == 1));
        assert_eq!(Some(total), cuts.min());
        let side = network.source_side(0);
        assert_eq!((side[0], side[1], cut(&|node| side[node])), (true, false, total));

        let mut surplus = vec![0; n];
        (surplus[0], surplus[1]) = (total as i64, -(total as i64));
        for (&(from, to, capacity), id) in edges.iter().zip(ids) {
            assert!(network.flow_on(id) <= capacity);
            surplus[from] -= network.flow_on(id) as i64;
            surplus[to] += network.flow_on(id) as i64;
        }
        assert_eq!(surplus, vec![0; n]);
    }
}

fn naive_matching(pairs: &[(usize, usize)]) -> usize {
    let Some((&(l, r), rest)) = pairs.split_first() else { return 0 };
    let free: Vec<_> = rest.iter().copied().filter(|pair| pair.0 != l && pair.1 != r).collect();
    naive_matching(rest).max(1 + naive_matching(&free))
}

#[test]
fn the_matching_is_valid_and_as_large_as_any() {
    let mut rng = Rng::new(2);
    for _ in 0..1_000 {
        let (left, right) = (rng.below(6), rng.below(6));
        let count = rng.below(left * right / 2 + 1);
        let pairs: Vec<_> = (0..count).map(|_| (rng.below(left), rng.below(right))).collect();
        let partners = bipartite_matching(left, right, pairs.clone());
        let matched: Vec<_> = (0..left).filter_map(|l| Some((l, partners[l]?))).collect();
        assert!(matched.iter().all(|pair| pairs.contains(pair)));
        assert_eq!(BTreeSet::from_iter(partners.iter().flatten()).len(), matched.len());
        assert_eq!(matched.len(), naive_matching(&pairs));
    }
}

#[test]
fn a_long_unlimited_pipe_needs_no_deep_stack() {
    let n = 200_000;
    let mut network = Network::new(n);
    for node in 1..n {
        network.add_edge(node - 1, node, u64::MAX);
    }
    assert_eq!(network.max_flow(0, n - 1), u64::MAX);
}
