//! Trees and graphs, as lists of edges.

use crate::draw::Draw;
use crate::random::Spread;
use crate::tape::Site;
use std::collections::BTreeSet;

type Edge = (usize, usize);

/// The jobs inside one call, each of which shrinks by itself.
enum Part {
    Parents,
    OneEnd,
    OtherEnd,
    Labels,
    Order,
    Directions,
}

impl Draw {
    /// The edges of a tree on `nodes`, such as `1..=n`. Paths and stars come up too.
    #[track_caller]
    pub fn tree(&self, nodes: impl IntoIterator<Item = usize>) -> Vec<Edge> {
        let nodes: Vec<usize> = nodes.into_iter().collect();
        let edges = nodes.len().saturating_sub(1);
        self.connected_graph(nodes, edges)
    }

    /// The edges of a connected graph on `nodes`, with no loop and no edge twice.
    ///
    /// Panics unless `edges` is in `n - 1..=n * (n - 1) / 2` for `n` nodes.
    #[track_caller]
    pub fn connected_graph(
        &self,
        nodes: impl IntoIterator<Item = usize>,
        edges: usize,
    ) -> Vec<Edge> {
        let caller = Site::caller();
        let site = |part: Part| caller.part(part as u8);
        let mut labels: Vec<usize> = nodes.into_iter().collect();
        let n = labels.len();
        let fewest = n.saturating_sub(1);
        let possible = fewest..=n * fewest / 2;
        assert!(
            possible.contains(&edges),
            "a connected graph on {n} nodes has {possible:?} edges, not {edges}"
        );

        let parent = |child| self.index(site(Part::Parents), child, Spread::Shape);
        let mut list: Vec<Edge> = (1..n).map(|child| (parent(child), child)).collect();

        // A clash takes the next spare pair, since drawing again is slow in a dense graph.
        let mut taken: BTreeSet<Edge> = list.iter().copied().collect();
        let mut spares = (1..n).flat_map(|high| (0..high).map(move |low| (low, high)));
        while list.len() < edges {
            let end = |part| self.index(site(part), n, Spread::Value);
            let (a, b) = (end(Part::OneEnd), end(Part::OtherEnd));
            let mut edge = (a.min(b), a.max(b));
            while edge.0 == edge.1 || !taken.insert(edge) {
                edge = spares.next().expect("the edges were checked to fit");
            }
            list.push(edge);
        }

        self.shuffle_at(site(Part::Labels), &mut labels);
        self.shuffle_at(site(Part::Order), &mut list);
        let is_reversed = || self.index(site(Part::Directions), 2, Spread::Shape) == 1;
        let labelled = list.into_iter().map(|(a, b)| (labels[a], labels[b]));
        labelled.map(|(a, b)| if is_reversed() { (b, a) } else { (a, b) }).collect()
    }
}
