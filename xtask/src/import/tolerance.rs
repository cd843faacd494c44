//! The error that a statement allows, as in "절대/상대 오차는 10^-9까지 허용한다".

const KEYWORDS: [&str; 9] =
    ["오차", "차이", "error", "toleran", "precis", "accura", "within", "differ", "absolute"];

/// How a negative power of ten is written after its coefficient, once the line is [`plain`].
/// Copied text loses the superscript.
const POWERS: [&str; 3] = ["e-", "*10^-", "*10-"];

/// The small number nearest to the first mention of an error that has one in its sentence.
pub fn find<'a>(lines: impl Iterator<Item = &'a str>) -> Option<f64> {
    let mut text = String::new();
    for line in lines {
        // In copied text a rendered formula starts a new line, in the middle of its sentence.
        text.push_str(if line.trim_start().starts_with('$') { " " } else { ". " });
        text.push_str(line);
    }
    text.to_lowercase().split(". ").find_map(|sentence| {
        KEYWORDS.iter().find(|word| sentence.contains(*word))?;
        let sentence = plain(sentence);
        let keyword = KEYWORDS.iter().find_map(|word| sentence.find(word))?;
        let in_number = |c: char| c.is_ascii_digit() || c == '.';
        let starts = sentence.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
        let starts = starts.filter(|&at| !sentence[..at].ends_with(in_number));
        // The 10^-7 of 5*10^-7 is no number of its own.
        let is_factor =
            |before: &str| before.strip_suffix('*').is_some_and(|s| s.ends_with(in_number));
        let starts = starts.filter(|&at| !is_factor(&sentence[..at]));
        let numbers = starts.filter_map(|at| Some((at, small_number(&sentence[at..])?)));
        numbers.min_by_key(|(at, _)| at.abs_diff(keyword)).map(|(_, number)| number)
    })
}

/// The number that `text` starts with, if it could be a tolerance.
fn small_number(text: &str) -> Option<f64> {
    let (coefficient, rest) = split_number(text);
    let (coefficient, exponent) = match rest.strip_prefix("^-").or(rest.strip_prefix('-')) {
        Some(exponent) if coefficient == "10" => ("1", split_number(exponent).0),
        _ => match POWERS.iter().find_map(|power| rest.strip_prefix(power)) {
            Some(exponent) => (coefficient, split_number(exponent).0),
            None => (coefficient, if rest.starts_with('%') { "2" } else { "0" }),
        },
    };
    let number = format!("{coefficient}e-{exponent}").parse().ok()?;
    (1e-18..=0.1).contains(&number).then_some(number)
}

fn split_number(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    text.split_at(text[..end].trim_end_matches('.').len())
}

/// Without TeX and typography, and with spaces only where they keep two numbers apart.
fn plain(text: &str) -> String {
    let text = text.replace("\\times", "*").replace("\\cdot", "*").replace("\\%", "%");
    let (mut plain, mut after_space) = (String::new(), false);
    for c in text.chars().filter(|c| !"{}()".contains(*c)) {
        if after_space && c.is_ascii_digit() && plain.ends_with(|c: char| c.is_ascii_digit()) {
            plain.push(' ');
        }
        after_space = c.is_whitespace();
        match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|superscript| superscript == c) {
            Some(digit) => plain.push(char::from(b'0' + digit as u8)),
            None if "−–⁻".contains(c) => plain.push('-'),
            None if "×·⋅".contains(c) => plain.push('*'),
            None if after_space => {}
            None => plain.push(c),
        }
    }
    plain
}
