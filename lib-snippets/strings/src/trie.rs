use std::cmp::Ordering;
use std::num::NonZeroU32;

/// A multiset of words over symbols `T`, stored by shared prefixes: fewer than 2^32 of either.
///
/// A node lists its children, so it takes 20 bytes for `u8` or `char` whatever the alphabet, and a
/// step costs O(σ) where σ different symbols follow.
#[derive(Clone, Debug)]
pub struct Trie<T = u8> {
    /// Node 0 is the empty prefix, to which nothing links.
    nodes: Vec<Node<T>>,
}

#[derive(Clone, Debug)]
struct Node<T> {
    symbol: Option<T>,
    first_child: Option<NonZeroU32>,
    next_sibling: Option<NonZeroU32>,
    ending: u32,
    passing: u32,
}

impl<T> Node<T> {
    fn new(symbol: Option<T>, next_sibling: Option<NonZeroU32>) -> Self {
        Self { symbol, first_child: None, next_sibling, ending: 0, passing: 0 }
    }
}

impl<T: Copy + Ord> Trie<T> {
    /// A trie with no words. O(1).
    pub fn new() -> Self {
        Self { nodes: vec![Node::new(None, None)] }
    }

    /// Adds `word`, also if it is there already. O(σ length).
    pub fn insert(&mut self, word: &[T]) {
        let mut node = 0;
        self.nodes[node].passing += 1;
        for &symbol in word {
            node = self.child_or_new(node, symbol);
            self.nodes[node].passing += 1;
        }
        self.nodes[node].ending += 1;
    }

    /// How often `word` was inserted. O(σ length).
    pub fn count(&self, word: &[T]) -> usize {
        self.find(word).map_or(0, Prefix::count)
    }

    /// How many of the words start with `prefix`. O(σ length).
    pub fn count_with_prefix(&self, prefix: &[T]) -> usize {
        self.find(prefix).map_or(0, Prefix::count_with_prefix)
    }

    /// The empty prefix, from which to walk the trie. O(1).
    pub fn root(&self) -> Prefix<'_, T> {
        Prefix { nodes: &self.nodes, index: 0 }
    }

    fn find(&self, word: &[T]) -> Option<Prefix<'_, T>> {
        word.iter().try_fold(self.root(), |prefix, &symbol| prefix.child(symbol))
    }

    /// Keeps the children in order of their symbols.
    fn child_or_new(&mut self, parent: usize, symbol: T) -> usize {
        let mut elder = None;
        for (other, child) in (Prefix { nodes: &self.nodes, index: parent }).children() {
            match other.cmp(&symbol) {
                Ordering::Less => elder = Some(child.index),
                Ordering::Equal => return child.index,
                Ordering::Greater => break,
            }
        }
        let index = self.nodes.len();
        let link = match elder {
            Some(elder) => &mut self.nodes[elder].next_sibling,
            None => &mut self.nodes[parent].first_child,
        };
        let younger = std::mem::replace(link, NonZeroU32::new(index as u32));
        self.nodes.push(Node::new(Some(symbol), younger));
        index
    }
}

impl<T: Copy + Ord> Default for Trie<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// A place in a [`Trie`]: the symbols on the way to it.
#[derive(Clone, Copy)]
pub struct Prefix<'a, T> {
    nodes: &'a [Node<T>],
    index: usize,
}

impl<'a, T: Copy + Ord> Prefix<'a, T> {
    /// This prefix followed by `symbol`, or `None` if no word starts so. O(σ).
    pub fn child(self, symbol: T) -> Option<Self> {
        self.children().find(|&(other, _)| other == symbol).map(|(_, child)| child)
    }

    /// Each symbol that follows, ascending, with the longer prefix. O(1) each.
    pub fn children(self) -> impl Iterator<Item = (T, Prefix<'a, T>)> {
        let mut link = self.nodes[self.index].first_child;
        std::iter::from_fn(move || {
            let index = link?.get() as usize;
            link = self.nodes[index].next_sibling;
            Some((self.nodes[index].symbol?, Prefix { index, ..self }))
        })
    }

    /// How many words are exactly this prefix. O(1).
    pub fn count(self) -> usize {
        self.nodes[self.index].ending as usize
    }

    /// How many words start with this prefix. O(1).
    pub fn count_with_prefix(self) -> usize {
        self.nodes[self.index].passing as usize
    }
}
