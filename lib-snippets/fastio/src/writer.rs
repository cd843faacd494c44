//! The writing half of the public interface.

use super::outbox::{Appender, ROOM};
use super::Printable;
use std::{fmt, io};

/// Buffered output. It is sent when 256 KiB are pending, on [`flush`](Self::flush) and on drop.
/// A method that sends panics if the output is closed.
///
/// ```
/// let (_, mut out) = fastio::stdio();
/// out.line(("Case", 1, fastio::Fixed(0.5, 2))); // Case 1 0.50
/// out.words([3, 1, 2]); // 3 1 2
/// out.join(1..=3, ", "); // 1, 2, 3
/// writeln!(out, "{:03}", 7); // 007
/// ```
pub struct Writer {
    pub(super) appender: Appender,
}

impl Writer {
    /// Writes to any sink. For standard output use [`stdio`](super::stdio).
    #[inline]
    pub fn new(sink: impl io::Write + Send + 'static) -> Self {
        Self { appender: Appender::new(Box::new(sink)) }
    }

    /// Prints `value` and nothing after it.
    #[inline(always)]
    pub fn put(&mut self, value: impl Printable) {
        value.print(self);
    }

    /// Prints `value` and ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Printable) {
        value.print(self);
        self.byte(b'\n');
    }

    /// Prints each value on a line of its own.
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Printable>) {
        for value in values {
            self.line(value);
        }
    }

    /// Prints one line: the values with a space between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Printable>) {
        self.join(values, ' ');
    }

    /// Prints one line: the values with `separator` between them.
    #[inline]
    pub fn join(
        &mut self,
        values: impl IntoIterator<Item = impl Printable>,
        separator: impl Printable,
    ) {
        let mut first = true;
        for value in values {
            if !std::mem::take(&mut first) {
                separator.print(self);
            }
            value.print(self);
        }
        self.byte(b'\n');
    }

    /// Prints bytes as they are, such as a token or a row of a grid, and nothing after them.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(ROOM) {
            self.appender.append(|room| {
                room[..piece.len()].copy_from_slice(piece);
                piece.len()
            });
        }
    }

    /// Sends what is pending. Interactive problems do not need it: the scanner does so itself.
    pub fn flush(&mut self) {
        self.appender.flush();
    }

    /// Makes `write!` and `writeln!` work, with no import and no result to unwrap.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(self, text).expect("a Display implementation failed");
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.appender.append(|room| {
            room[0] = byte;
            1
        });
    }
}

impl fmt::Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}
