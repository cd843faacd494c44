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

mod buffer;
mod digits;
mod number;
mod outbox;
#[cfg(any(not(target_arch = "x86_64"), fastio_portable))]
mod portable;
mod printable;
mod readable;
mod scanner;
#[cfg(all(target_arch = "x86_64", not(fastio_portable)))]
mod sse2;
mod stdio;
mod stream;
mod writer;

#[cfg(any(not(target_arch = "x86_64"), fastio_portable))]
use self::portable as simd;
#[cfg(all(target_arch = "x86_64", not(fastio_portable)))]
use self::sse2 as simd;

pub use self::printable::{Fixed, Printable, Shown};
pub use self::readable::{OneBased, Readable};
pub use self::scanner::{Scanner, UntilEnd};
pub use self::stdio::stdio;
pub use self::writer::Writer;

/// Tells the optimiser that a branch is seldom taken, so that the usual path runs straight on.
#[cold]
#[inline(always)]
fn rarely() {}
