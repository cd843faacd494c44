//! The reading half of the public interface.

use super::stream::Stream;
use super::Readable;
use std::io::Read;
use std::marker::PhantomData;
use std::panic::Location;

/// Reads values separated by whitespace, or whole lines, in time linear in their length.
///
/// It holds 64 KiB plus the longest token, and never waits for more than it was asked for, so it
/// suits interactive problems. CRLF, a BOM and a missing last newline make no difference.
///
/// ```
/// let mut input = fastio::Scanner::new("3\n10 -20 30\nhi there\n".as_bytes());
/// let n = input.read();
/// assert_eq!(input.vec::<i32>(n), [10, -20, 30]);
/// assert_eq!(input.line(), "hi there");
/// ```
pub struct Scanner<'a> {
    pub(super) stream: Stream<'a>,
    /// Whether a signed integer has yet turned out to be more than digits.
    pub(super) expect_signs: bool,
    /// Who called `until_end`: `#[track_caller]` does not reach through std's iterator adapters.
    iterating_for: Option<&'static Location<'static>>,
}

impl<'a> Scanner<'a> {
    /// Scans any reader, such as `text.as_bytes()`. For standard input use [`stdio`](super::stdio).
    #[inline]
    pub fn new(reader: impl Read + Send + 'a) -> Self {
        Self { stream: Stream::new(Box::new(reader)), expect_signs: false, iterating_for: None }
    }

    /// The next value. Panics if the input has ended or does not hold a `T` there.
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    /// The next value, or `None` if only whitespace is left. Panics on a bad or partial value.
    #[inline(always)]
    #[track_caller]
    pub fn try_read<T: Readable>(&mut self) -> Option<T> {
        if self.stream.skip_separators() {
            Some(T::read(self))
        } else {
            None
        }
    }

    /// The next `len` values. Panics as [`read`](Self::read) does.
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(len);
        for _ in 0..len {
            values.push(T::read(self));
        }
        values
    }

    /// The remaining values, read one by one. Panics as [`try_read`](Self::try_read) does.
    ///
    /// ```
    /// let mut input = fastio::Scanner::new("1 2\n3 4".as_bytes());
    /// let sums: Vec<i32> = input.until_end().map(|(a, b): (i32, i32)| a + b).collect();
    /// assert_eq!(sums, [3, 7]);
    /// ```
    #[track_caller]
    pub fn until_end<T: Readable>(&mut self) -> UntilEnd<'_, 'a, T> {
        UntilEnd { input: self, caller: Location::caller(), item: PhantomData }
    }

    /// The bytes of the next token, without a copy. Panics if the input has ended.
    #[inline(always)]
    #[track_caller]
    pub fn token(&mut self) -> &[u8] {
        let blame = self.blame();
        match self.stream.token() {
            Some(token) => token.bytes(),
            None => blame.ended("a token"),
        }
    }

    /// The next line, spaces kept, without its ending. Panics if there is none or it is not UTF-8.
    ///
    /// After a value, this is the rest of that value's line from its next word on, or the
    /// following line if no word is left.
    #[track_caller]
    pub fn line(&mut self) -> String {
        match self.try_line() {
            Some(line) => line,
            None => self.blame().ended("a line"),
        }
    }

    /// As [`line`](Self::line), but `None` at the end of the input.
    #[track_caller]
    pub fn try_line(&mut self) -> Option<String> {
        let (blame, whole) = (self.blame(), self.stream.at_line_start());
        let line = self.stream.rest_of_line()?;
        let Some(text) = line.text() else { blame.rejected(line.bytes(), "a line of UTF-8") };
        if whole {
            return Some(text.into());
        }
        match text.trim_start_matches(|c| c <= ' ') {
            "" => self.try_line(),
            rest => Some(rest.into()),
        }
    }

    #[inline(always)]
    pub(super) fn blame(&self) -> Blame {
        Blame(self.iterating_for)
    }
}

/// The iterator of [`Scanner::until_end`].
pub struct UntilEnd<'s, 'a, T> {
    input: &'s mut Scanner<'a>,
    caller: &'static Location<'static>,
    item: PhantomData<T>,
}

impl<T: Readable> Iterator for UntilEnd<'_, '_, T> {
    type Item = T;

    #[inline(always)]
    #[track_caller]
    fn next(&mut self) -> Option<T> {
        self.input.iterating_for = Some(self.caller);
        let item = self.input.try_read();
        self.input.iterating_for = None;
        item
    }
}

/// Panics that point at the solution's line.
#[derive(Clone, Copy)]
pub struct Blame(Option<&'static Location<'static>>);

impl Blame {
    #[cold]
    #[track_caller]
    pub fn ended(self, wanted: &str) -> ! {
        self.fail(&format!("cannot read {wanted}: the input has ended"))
    }

    #[cold]
    #[track_caller]
    pub fn rejected(self, token: &[u8], wanted: &str) -> ! {
        let shown = String::from_utf8_lossy(&token[..token.len().min(60)]);
        let cut = if token.len() > 60 { "..." } else { "" };
        self.fail(&format!("cannot read {shown:?}{cut} as {wanted}"))
    }

    #[track_caller]
    fn fail(self, message: &str) -> ! {
        match self.0 {
            Some(caller) => panic!("{message} (until_end at {caller})"),
            None => panic!("{message}"),
        }
    }
}
