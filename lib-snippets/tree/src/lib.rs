//! Rooted trees: parents, depths, subtrees and lowest common ancestors, in O(n) memory.
//!
//! ```
//! use graph::Graph;
//! use tree::Tree;
//!
//! let tree = Tree::new(&Graph::undirected(5, [(0, 1), (1, 2), (1, 3), (0, 4)]), 0);
//! assert_eq!((tree.lca(2, 3), tree.distance(2, 4)), (1, 3));
//! assert_eq!((tree.ancestor(3, 2), tree.parent(0)), (Some(0), None));
//! assert_eq!(tree.subtree(1).len(), 3);
//! ```

use graph::Graph;
use std::ops::Range;

/// A tree over the nodes `0..n`. A method panics if it is given any other node.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    preorder: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: Option<usize>,
    /// An ancestor, chosen so that O(log n) jumps and steps to a parent reach any other.
    jump: usize,
    depth: usize,
    subtree: Range<usize>,
}

impl Tree {
    /// Hangs `graph` from `root`. Its edges are undirected, or lead from parent to child. O(n).
    /// Panics if they do not form a tree.
    #[track_caller]
    pub fn new<W: Copy>(graph: &Graph<W>, root: usize) -> Self {
        let n = graph.nodes().len();
        let (mut nodes, mut preorder) = (vec![Node::default(); n], Vec::with_capacity(n));
        let mut waiting: Vec<(usize, Option<usize>)> = vec![(root, None)];
        while let Some((node, parent)) = waiting.pop() {
            assert!(nodes[node].subtree.is_empty(), "not a tree: two ways lead to node {node}");
            let (jump, depth) =
                parent.map_or((root, 0), |up| (jump_below(&nodes, up), nodes[up].depth + 1));
            nodes[node] = Node { parent, jump, depth, subtree: preorder.len()..preorder.len() + 1 };
            preorder.push(node);
            let children = graph.neighbors(node).filter(|&to| Some(to) != parent);
            waiting.extend(children.map(|child| (child, Some(node))));
        }
        assert!(preorder.len() == n, "not a tree: {} of {n} nodes are reached", preorder.len());
        for &node in preorder.iter().rev() {
            if let Some(parent) = nodes[node].parent {
                nodes[parent].subtree.end = nodes[parent].subtree.end.max(nodes[node].subtree.end);
            }
        }
        Self { nodes, preorder }
    }

    /// The node above `node`, or `None` for the root. O(1).
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.nodes[node].parent
    }

    /// The number of edges between `node` and the root. O(1).
    pub fn depth(&self, node: usize) -> usize {
        self.nodes[node].depth
    }

    /// Every node before its descendants. Go through it backwards for DP from the leaves. O(1).
    pub fn preorder(&self) -> &[usize] {
        &self.preorder
    }

    /// Where `node` and then its descendants stand in [`Tree::preorder`], so that a `fenwick` or
    /// `segtree` in that order answers for subtrees. O(1).
    pub fn subtree(&self, node: usize) -> Range<usize> {
        self.nodes[node].subtree.clone()
    }

    /// The node `steps` edges above `node`, or `None` above the root. O(log n).
    pub fn ancestor(&self, node: usize, steps: usize) -> Option<usize> {
        let depth = self.depth(node).checked_sub(steps)?;
        Some(self.climb(node, |above| above.depth <= depth))
    }

    /// The lowest common ancestor of `a` and `b`. O(log n).
    pub fn lca(&self, a: usize, b: usize) -> usize {
        let place = self.subtree(b).start;
        self.climb(a, |above| above.subtree.contains(&place))
    }

    /// The number of edges between `a` and `b`. O(log n).
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.depth(a) + self.depth(b) - 2 * self.depth(self.lca(a, b))
    }

    /// The first node from `node` upwards that is `high_enough`.
    fn climb(&self, mut node: usize, high_enough: impl Fn(&Node) -> bool) -> usize {
        while !high_enough(&self.nodes[node]) {
            let Node { parent, jump, .. } = self.nodes[node];
            node = if high_enough(&self.nodes[jump]) { parent.unwrap() } else { jump };
        }
        node
    }
}

/// The jump of a child of `parent`: over the next two jumps if they are equally long.
fn jump_below(nodes: &[Node], parent: usize) -> usize {
    let once = nodes[parent].jump;
    let twice = nodes[once].jump;
    if nodes[parent].depth + nodes[twice].depth == 2 * nodes[once].depth {
        twice
    } else {
        parent
    }
}
