//! BOJ 1786. KMP, on whole lines: spaces count, also at either end. O(n + m).

use strings::find_all;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (text, pattern) = (input.line(), input.line());
    let starts = find_all(text.as_bytes(), pattern.as_bytes());
    out.line(starts.len());
    out.words(starts.iter().map(|start| start + 1));
}
