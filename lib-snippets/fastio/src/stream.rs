//! Cuts a reader's bytes into tokens, characters and lines, holding only a chunk at a time.
//!
//! A separator is a space or any byte below it. One bit mask finds all those in a window of
//! 64 bytes, so the end of a token costs a count of trailing zeros instead of a loop.

use super::simd;
use std::io::{BufRead, ErrorKind, Read};

const CHUNK: usize = 1 << 16;
const WINDOW: usize = 64;
/// Bytes that may be loaded before any token, since digits are loaded back from its end.
const MARGIN: usize = 32;
const BOM: &[u8] = b"\xef\xbb\xbf";

/// A token with the `MARGIN` bytes before it.
#[derive(Clone, Copy)]
pub struct Token<'a>(&'a [u8]);

impl<'a> Token<'a> {
    #[inline(always)]
    pub fn text(self) -> &'a [u8] {
        &self.0[MARGIN..]
    }

    /// The number spelt by `len` digits, at most 16, that end `back` bytes before the token does.
    #[inline(always)]
    pub fn digits(self, len: usize, back: usize) -> Option<u64> {
        let end = self.0.len() - back;
        simd::digits(self.0[end - 16..end].try_into().unwrap(), len)
    }
}

/// The place in the input. The buffer is boxed so that a refill cannot see the other fields,
/// which lets a reading loop keep them in registers.
pub struct Stream<'a> {
    /// The first unread byte: `MARGIN <= next <= buffer.end`.
    next: usize,
    /// Where the current window ends.
    scanned: usize,
    /// The unread separators of the current window.
    separators: u64,
    buffer: Box<Buffer<'a>>,
}

impl<'a> Stream<'a> {
    #[inline]
    pub fn new(reader: Box<dyn Read + Send + 'a>) -> Self {
        Self { next: MARGIN, scanned: MARGIN, separators: 0, buffer: Buffer::new(reader) }
    }

    /// Consumes a token and the separator that ends it.
    #[inline(always)]
    pub fn token(&mut self) -> Option<Token<'_>> {
        loop {
            while self.separators == 0 {
                if self.scanned >= self.buffer.end && !self.refill() {
                    return None;
                }
                let window = &self.buffer.bytes[self.scanned..self.scanned + WINDOW];
                self.separators = simd::separators(window.try_into().unwrap());
                self.scanned += WINDOW;
            }
            let start = self.next;
            let end = self.scanned - WINDOW + self.separators.trailing_zeros() as usize;
            self.separators &= self.separators - 1;
            self.next = end + 1;
            if start < end {
                // SAFETY: `MARGIN <= start`, and `end` lies in a window of the buffer.
                return Some(Token(unsafe {
                    self.buffer.bytes.get_unchecked(start - MARGIN..end)
                }));
            }
        }
    }

    /// Consumes separators, and says whether anything follows them.
    #[inline(always)]
    pub fn skip_separators(&mut self) -> bool {
        loop {
            match self.peek() {
                Some(0..=b' ') => self.seek(self.next + 1),
                other => return other.is_some(),
            }
        }
    }

    /// Consumes the next byte if it is no separator, so the window stays true.
    #[inline(always)]
    pub fn visible_byte(&mut self) -> Option<u8> {
        let byte = self.peek().filter(|&byte| byte > b' ')?;
        self.next += 1;
        Some(byte)
    }

    #[inline]
    pub fn at_line_start(&self) -> bool {
        self.buffer.bytes[self.next - 1] == b'\n'
    }

    /// Consumes the rest of the line, and returns it without its ending.
    pub fn rest_of_line(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') {
            self.peek()?;
            let mut unread = &self.buffer.bytes[self.next..self.buffer.end];
            let len = unread.read_until(b'\n', &mut line).ok()?;
            self.seek(self.next + len);
        }
        line.truncate(line.len() - if line.ends_with(b"\r\n") { 2 } else { 1 });
        Some(line)
    }

    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        (self.next < self.buffer.end || self.refill()).then(|| self.buffer.bytes[self.next])
    }

    #[inline(always)]
    fn seek(&mut self, next: usize) {
        (self.next, self.scanned, self.separators) = (next, next, 0);
    }

    /// Waits for more input, once no unread separator is left. False at the end.
    #[inline(always)]
    fn refill(&mut self) -> bool {
        let fresh = self.buffer.refill(self.next);
        (self.next, self.scanned) = (MARGIN, fresh);
        fresh < self.buffer.end
    }
}

/// A margin, the input up to `end`, then a window's worth of bytes that are no separators.
struct Buffer<'a> {
    bytes: Vec<u8>,
    end: usize,
    /// `None` after the end, since a terminal would wait again.
    reader: Option<Box<dyn Read + Send + 'a>>,
    started: bool,
}

impl<'a> Buffer<'a> {
    fn new(reader: Box<dyn Read + Send + 'a>) -> Box<Self> {
        let bytes = vec![b'\n'; MARGIN];
        Box::new(Self { bytes, end: MARGIN, reader: Some(reader), started: false })
    }

    /// Moves the bytes from `keep` on to the margin, appends more, and returns where those start.
    #[cold]
    fn refill(&mut self, keep: usize) -> usize {
        if keep > MARGIN {
            self.bytes.copy_within(keep - 1..self.end, MARGIN - 1);
            self.end -= keep - MARGIN;
        }
        let fresh = self.end;
        self.read();
        if !std::mem::replace(&mut self.started, true) {
            while self.reader.is_some() && BOM.starts_with(&self.bytes[MARGIN..self.end]) {
                self.read();
            }
            if self.bytes[MARGIN..self.end].starts_with(BOM) {
                self.bytes.copy_within(MARGIN + BOM.len()..self.end, MARGIN);
                self.end -= BOM.len();
            }
        }
        if self.reader.is_none() && self.end_lacks_newline() {
            self.bytes[self.end] = b'\n';
            self.end += 1;
        }
        self.bytes[self.end..][..WINDOW].fill(b'?');
        fresh
    }

    fn end_lacks_newline(&self) -> bool {
        self.bytes[self.end - 1] != b'\n'
    }

    /// Appends what one read gives, so an interactive judge is never asked for more.
    fn read(&mut self) {
        self.bytes.resize(self.bytes.len().max(self.end + CHUNK + WINDOW), 0);
        while let Some(reader) = &mut self.reader {
            match reader.read(&mut self.bytes[self.end..][..CHUNK]) {
                Ok(0) => self.reader = None,
                Ok(len) => return self.end += len.min(CHUNK),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => panic!("cannot read the input: {error}"),
            }
        }
    }
}
