//! {{problem}}.

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let n: usize = input.read();
    out.line(n);
}
