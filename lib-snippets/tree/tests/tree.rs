use graph::Graph;
use rng::Rng;
use tree::Tree;

#[test]
fn agrees_with_walking_to_the_root() {
    let mut rng = Rng::new(1);
    for round in 0..120 {
        let (n, bushiness) = (1 + round / 3, [1, 3, 99][round % 3]);
        let mut nodes = Vec::from_iter(0..n);
        rng.shuffle(&mut nodes);
        let (mut to_root, mut edges) = (vec![vec![nodes[0]]; n], vec![]);
        for (placed, &child) in nodes.iter().enumerate().skip(1) {
            let parent = nodes[placed - 1 - rng.below(placed.min(bushiness))];
            to_root[child] = [&[child], &to_root[parent][..]].concat();
            edges.push((parent, child));
        }
        let graph =
            if round % 2 == 0 { Graph::directed(n, edges) } else { Graph::undirected(n, edges) };
        let tree = Tree::new(&graph, nodes[0]);

        for (a, above) in to_root.iter().enumerate() {
            assert_eq!((tree.parent(a), tree.depth(a)), (above.get(1).copied(), above.len() - 1));
            assert_eq!(tree.preorder()[tree.subtree(a).start], a);
            for (b, above_b) in to_root.iter().enumerate() {
                let up = above.iter().position(|node| above_b.contains(node)).unwrap();
                let down = above_b.iter().position(|&node| node == above[up]).unwrap();
                assert_eq!((tree.lca(a, b), tree.distance(a, b)), (above[up], up + down));
                assert_eq!(tree.ancestor(a, b), above.get(b).copied());
                assert_eq!(tree.preorder()[tree.subtree(a)].contains(&b), up == 0);
            }
        }
    }
}

#[test]
fn a_long_path_needs_neither_a_deep_stack_nor_long_climbs() {
    let n = 100_000;
    let tree = Tree::new(&Graph::undirected(n, (1..n).map(|node| (node - 1, node))), 0);
    assert!((0..n).all(|node| tree.lca(n - 1, node) == node));
}

#[test]
#[should_panic(expected = "not a tree: two ways lead to node")]
fn refuses_a_cycle() {
    Tree::new(&Graph::undirected(3, [(0, 1), (1, 2), (2, 0)]), 0);
}

#[test]
#[should_panic(expected = "not a tree: 2 of 3 nodes are reached")]
fn refuses_a_forest() {
    Tree::new(&Graph::undirected(3, [(0, 1)]), 0);
}
