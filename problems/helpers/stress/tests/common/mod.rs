use stress::{Draw, Trial};

/// Shrinks the first input for which `start` holds.
pub fn hunt(
    seed: u64,
    patience: usize,
    generator: impl Fn(&Draw) -> String,
    start: impl Fn(&str) -> bool,
    fails: impl Fn(&str) -> bool,
) -> String {
    let mut trials = (0..100_000).map(|index| Trial { seed, index });
    let found = trials.find(|trial| trial.generate(&generator).is_some_and(|input| start(&input)));
    let shrunk = found.expect("no input fails").shrink(patience, &generator, &fails).unwrap();
    assert!(fails(&shrunk), "{shrunk:?} passes");
    shrunk
}

pub fn text(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
