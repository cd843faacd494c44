//! The error that a statement allows, as in "절대/상대 오차는 10^-9까지 허용한다".

const KEYWORDS: [&str; 9] =
    ["오차", "차이", "error", "toleran", "precis", "accura", "within", "differ", "absolute"];

/// How 10^-N starts once spaces and TeX's braces are gone. Plain text loses the superscript.
const POWERS: [&str; 4] = ["10^-", "10-", "1e-", "1.0e-"];

/// The first small number on a line that speaks of an error.
pub fn find<'a>(lines: impl Iterator<Item = &'a str>) -> Option<f64> {
    let lines = lines.map(str::to_lowercase);
    let mut relevant = lines.filter(|line| KEYWORDS.iter().any(|word| line.contains(word)));
    relevant.find_map(|line| {
        let line: String = line.chars().filter(|c| !" {}()".contains(*c)).map(plain).collect();
        let starts_number =
            |at: &usize| !line[..*at].ends_with(|c: char| c.is_ascii_digit() || c == '.');
        let starts = line.match_indices(['0', '1']).map(|(at, _)| at).filter(starts_number);
        let exponent = starts.into_iter().find_map(|at| exponent(&line[at..]))?;
        format!("1e-{exponent}").parse().ok()
    })
}

/// N, if `text` starts with 10^-N or with 0.00...1.
fn exponent(text: &str) -> Option<usize> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let exponent = if let Some(rest) = POWERS.iter().find_map(|power| text.strip_prefix(power)) {
        rest[..digits(rest)].parse().ok()?
    } else {
        let fraction = text.strip_prefix("0.")?;
        let fraction = &fraction[..digits(fraction)];
        (fraction.trim_start_matches('0') == "1").then_some(fraction.len())?
    };
    (1..=18).contains(&exponent).then_some(exponent)
}

fn plain(c: char) -> char {
    match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|superscript| superscript == c) {
        Some(digit) => char::from(b'0' + digit as u8),
        None if "−–⁻".contains(c) => '-',
        None => c,
    }
}
