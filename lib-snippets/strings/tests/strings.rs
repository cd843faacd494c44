use rng::Rng;
use std::collections::BTreeSet;
use strings::{find_all, prefix_function, z_function, Trie};

fn random_word(rng: &mut Rng, alphabet: &[u8], longest: usize) -> Vec<u8> {
    (0..rng.below(longest + 1)).map(|_| *rng.pick(alphabet)).collect()
}

#[test]
fn matching_agrees_with_comparing_slices() {
    let mut rng = Rng::new(1);
    for _ in 0..2_000 {
        let (text, pattern) = (random_word(&mut rng, b"aab", 16), random_word(&mut rng, b"aab", 5));
        let n = text.len();
        let border = |end| (0..end).rfind(|&len| text[..end].ends_with(&text[..len])).unwrap();
        let common = |at| (0..=n).rfind(|&len| text[at..].starts_with(&text[..len])).unwrap();
        assert!((1..=n).map(border).eq(prefix_function(&text)));
        assert!((0..n).map(common).eq(z_function(&text)));
        assert!((0..=n)
            .filter(|&at| text[at..].starts_with(&pattern))
            .eq(find_all(&text, &pattern)));
    }
}

#[test]
fn trie_agrees_with_a_list_of_words() {
    let mut rng = Rng::new(2);
    let alphabet = [0, 1, 7, 255];
    for _ in 0..30 {
        let (mut trie, mut words) = (Trie::new(), Vec::<Vec<u8>>::new());
        for _ in 0..60 {
            let word = random_word(&mut rng, &alphabet, 3);
            let tails: Vec<_> = words.iter().filter_map(|w| w.strip_prefix(&word[..])).collect();
            assert_eq!(trie.count_with_prefix(&word), tails.len());
            assert_eq!(trie.count(&word), tails.iter().filter(|tail| tail.is_empty()).count());

            let place = word.iter().try_fold(trie.root(), |place, &symbol| place.child(symbol));
            let symbols = place.into_iter().flat_map(|place| place.children()).map(|child| child.0);
            assert!(
                symbols.eq(BTreeSet::from_iter(tails.iter().filter_map(|t| t.first().copied())))
            );
            trie.insert(&word);
            words.push(word);
        }
    }
}

#[test]
fn one_long_run_takes_linear_time_and_no_deep_stack() {
    let text = vec!['가'; 200_000];
    assert_eq!(find_all(&text, &text[..100_000]).len(), 100_001);
    assert!(z_function(&text).into_iter().eq((1..=200_000).rev()));
    let mut trie = Trie::new();
    trie.insert(&text);
    assert_eq!((trie.count(&text), trie.count(&text[1..])), (1, 0));
}
