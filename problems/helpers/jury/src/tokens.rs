//! A reader that knows whom to blame for bad text.

use std::io::{BufRead, Read};
use std::str::FromStr;

#[derive(Clone, Copy)]
pub(crate) enum Author {
    Solution,
    Jury,
}

/// Whitespace-separated tokens. One that is missing or malformed is a wrong answer if the
/// solution wrote it, and a panic if it is the case's.
pub struct Tokens {
    reader: Box<dyn BufRead>,
    name: &'static str,
    author: Author,
}

impl Tokens {
    pub(crate) fn new(reader: impl BufRead + 'static, name: &'static str, author: Author) -> Self {
        Self { reader: Box::new(reader), name, author }
    }

    /// The next token.
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        match self.try_read() {
            Some(value) => value,
            None => self.blame("ends too early"),
        }
    }

    /// The next `len` tokens.
    #[track_caller]
    pub fn vec<T: FromStr>(&mut self, len: usize) -> Vec<T> {
        // Not reserved in advance: `len` may come from the solution.
        let mut values = Vec::new();
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// The next token, or `None` at the end.
    #[track_caller]
    pub fn try_read<T: FromStr>(&mut self) -> Option<T> {
        let token: Vec<u8> = Read::bytes(&mut self.reader)
            .map_while(Result::ok)
            .skip_while(u8::is_ascii_whitespace)
            .take_while(|byte| !byte.is_ascii_whitespace())
            .collect();
        if token.is_empty() {
            return None;
        }
        let token = String::from_utf8_lossy(&token);
        match token.parse() {
            Ok(value) => Some(value),
            Err(_) => {
                self.blame(&format!("has `{token}` where {} belongs", std::any::type_name::<T>()))
            }
        }
    }

    #[track_caller]
    fn blame(&self, fault: &str) -> ! {
        match self.author {
            Author::Solution => crate::reject!("{} {fault}", self.name),
            Author::Jury => panic!("{} {fault}", self.name),
        }
    }
}
