//! Fast input and output. The type says what to read, and bad input is a panic that names the
//! token and the solution's line, never a wrong number.
//!
//! ```no_run
//! use fastio::OneBased;
//!
//! let (mut input, mut out) = fastio::stdio();
//! let (n, queries): (usize, usize) = input.read();
//! let values: Vec<i64> = input.vec(n);
//! for _ in 0..queries {
//!     let (OneBased(a), OneBased(b)) = input.read();
//!     out.line(values[a] + values[b]);
//! }
//! ```
//!
//! The scanner uses SSE2 on x86-64, and plain 64-bit words elsewhere or with
//! `--cfg fastio_portable`. The tests hold both to std's parser at every buffer boundary.

mod blame;
mod buffer;
mod digits;
mod number;
mod outbox;
mod printable;
mod readable;
mod scanner;
#[cfg(all(target_arch = "x86_64", not(fastio_portable)))]
#[path = "sse2.rs"]
mod simd;
#[cfg(any(not(target_arch = "x86_64"), fastio_portable))]
#[path = "portable.rs"]
mod simd;
mod stdio;
mod stream;
mod writer;

pub use self::{outbox::Writer, printable::*, readable::*, scanner::*, stdio::stdio};

/// Tells the optimiser that a branch is seldom taken, so that the usual path runs straight on.
#[cold]
#[inline(always)]
fn rarely() {}
