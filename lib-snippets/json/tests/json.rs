use json::{parse, to_string, Value, MAX_DEPTH};
use rng::Rng;

fn random_string(rng: &mut Rng) -> String {
    let letters = ['a', '"', '\\', '/', '\n', '\t', '\0', ' ', '한', '😀', '\u{2028}'];
    (0..rng.below(6)).map(|_| *rng.pick(&letters)).collect()
}

fn random_value(rng: &mut Rng, depth: usize) -> Value {
    let len = rng.below(4);
    match rng.below(if depth == 0 { 5 } else { 7 }) {
        0 => Value::Null,
        1 => Value::Bool(rng.chance(0.5)),
        2 => Value::Number(rng.between(i64::MIN, i64::MAX).to_string()),
        3 => Value::Number(to_string(&(rng.between(-999, 999) as f64).powi(-3).min(1e300))),
        4 => Value::String(random_string(rng)),
        5 => Value::Array((0..len).map(|_| random_value(rng, depth - 1)).collect()),
        _ => Value::Object(
            (0..len).map(|_| (random_string(rng), random_value(rng, depth - 1))).collect(),
        ),
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::new(1);
    for _ in 0..2_000 {
        let value = random_value(&mut rng, 4);
        assert_eq!(value.to_string().parse(), Ok(value));
    }
}

#[test]
fn a_truncated_array_is_always_an_error() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let text = to_string(&[random_value(&mut rng, 3)]);
        for (end, _) in text.char_indices() {
            assert!(parse::<Value>(&text[..end]).is_err(), "{}", &text[..end]);
        }
    }
}

#[test]
fn only_json_is_accepted() {
    for good in ["0", "-0", "10", "1.50", "1e5", "-1.5E-7", "1e+2", "\u{feff} [ 1 ,\r\n2 ] "] {
        assert!(parse::<Value>(good).is_ok(), "{good}");
    }
    let numbers = ["01", "+1", "1.", ".5", "1e", "-", "1x", "NaN"];
    let others = ["", "[1,]", "[,1]", "[1 2]", "{1:2}", "1 2", "'a'", r#""\x""#, r#""\ud83d""#];
    for bad in numbers.into_iter().chain(others) {
        assert!(parse::<Value>(bad).is_err(), "{bad}");
    }
}

#[test]
fn escapes_are_resolved() {
    assert_eq!(parse(r#""\uD55C\ud83d\ude00\/\b\f\r\t""#), Ok("한😀/\x08\x0c\r\t".to_string()));
}

#[test]
fn typed_values_are_exact_or_refused() {
    assert_eq!(parse("[-9223372036854775808]"), Ok([i64::MIN]));
    let message = |error: json::Error| error.to_string();
    assert_eq!(
        parse::<Vec<i32>>("[1, 2147483648]").map_err(message),
        Err("expected i32, found 2147483648 (at byte 4)".into())
    );
    assert!(parse::<i64>("1.5").is_err());
    assert!(parse::<[u8; 2]>("[1]").is_err());
    assert!(parse::<char>(r#""ab""#).is_err());
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(parse::<Value>(&nested(MAX_DEPTH)).is_ok());
    for depth in [MAX_DEPTH + 1, 1_000_000] {
        assert!(parse::<Value>(&nested(depth)).unwrap_err().message.contains("deeper"));
    }
}
