//! The ways to lay out values.

use super::outbox::ROOM;
use super::{Printable, Writer};
use std::fmt;

impl Writer {
    /// Prints `value` and nothing after it.
    #[inline(always)]
    pub fn put(&mut self, value: impl Printable) {
        value.print(self);
    }

    /// Prints `value` and ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Printable) {
        value.print(self);
        self.put('\n');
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
    pub fn join(
        &mut self,
        values: impl IntoIterator<Item = impl Printable>,
        separator: impl Printable,
    ) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                separator.print(self);
            }
            value.print(self);
        }
        self.put('\n');
    }

    /// Prints bytes as they are, such as a token or a row of a grid, and nothing after them.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(ROOM) {
            self.append(|room| {
                room[..piece.len()].copy_from_slice(piece);
                piece.len()
            });
        }
    }

    /// Makes `write!` and `writeln!` work, with no import and no result to unwrap.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(self, text).expect("a Display implementation failed");
    }
}

impl fmt::Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}
