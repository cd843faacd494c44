//! Holds the scanner to a naive one built on std's parser, on both of its paths.
//!
//! To fuzz for longer: `FUZZ_ROUNDS=1000000 cargo test -p fastio --release --test against_std`.

// `checks.rs` is compiled once for each path.
#![allow(clippy::duplicate_mod)]

mod naive;
mod random_input;
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

#[path = "."]
mod native {
    use fastio::{Readable, Scanner};
    mod checks;
}

/// The scanner's sources again, put together as `--cfg fastio_portable` does.
#[allow(dead_code)]
#[path = "../../src"]
mod portable {
    mod blame;
    mod buffer;
    #[path = "../tests/against_std/checks.rs"]
    mod checks;
    mod number;
    mod readable;
    mod scanner;
    #[path = "portable.rs"]
    mod simd;
    mod stream;

    use self::{readable::Readable, scanner::Scanner};

    fn rarely() {}
}
