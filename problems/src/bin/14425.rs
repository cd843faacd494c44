//! BOJ 14425. A word is in the set if one ends where it does in the trie; being a prefix is not
//! enough. A `HashSet` would do as well. O(26 x letters).

use strings::Trie;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (n, queries): (usize, usize) = input.read();
    let mut set = Trie::new();
    for _ in 0..n {
        set.insert(input.token());
    }
    out.line((0..queries).filter(|_| set.count(input.token()) > 0).count());
}
