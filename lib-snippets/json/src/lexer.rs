//! Bytes to tokens.

use std::fmt;
use std::iter::Peekable;

/// Why a text is not the JSON that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    /// How many bytes had been read.
    pub offset: usize,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (at byte {})", self.message, self.offset)
    }
}

impl std::error::Error for Error {}

/// The smallest unit of JSON. Strings have their escapes resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    String(&'a str),
    /// One of `[]{},:`.
    Symbol(char),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Null => f.write_str("null"),
            Token::Bool(value) => write!(f, "{value}"),
            Token::Number(text) => f.write_str(text),
            Token::String(_) => f.write_str("a string"),
            Token::Symbol(symbol) => write!(f, "`{symbol}`"),
            Token::End => f.write_str("the end"),
        }
    }
}

/// Reads tokens from a stream, holding only the current one in memory.
pub struct Lexer<I: Iterator<Item = u8>> {
    bytes: Peekable<I>,
    offset: usize,
    text: Vec<u8>,
}

impl<I: Iterator<Item = u8>> Lexer<I> {
    pub fn new(bytes: I) -> Self {
        Self { bytes: bytes.peekable(), offset: 0, text: Vec::new() }
    }

    /// Skips whitespace and says where the next token starts.
    pub fn next_offset(&mut self) -> usize {
        while self.take_if(|byte| byte.is_ascii_whitespace()).is_some() {}
        self.offset
    }

    /// The next token, or [`Token::End`].
    pub fn token(&mut self) -> Result<Token<'_>, Error> {
        let offset = self.next_offset();
        self.text.clear();
        let token = match self.take() {
            None => Ok(Token::End),
            Some(byte) if b"[]{},:".contains(&byte) => Ok(Token::Symbol(byte as char)),
            Some(b'"') => self.string(),
            Some(first) => self.word(first),
        };
        token.map_err(|message| Error { message: message.into(), offset })
    }

    /// Takes `symbol` if it comes next.
    pub(crate) fn skip(&mut self, symbol: u8) -> bool {
        self.next_offset();
        self.take_if(|byte| byte == symbol).is_some()
    }

    fn take(&mut self) -> Option<u8> {
        self.take_if(|_| true)
    }

    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.bytes.next_if(|&byte| wanted(byte))?;
        self.offset += 1;
        Some(byte)
    }

    fn word(&mut self, first: u8) -> Result<Token<'_>, &'static str> {
        self.text.push(first);
        while let Some(byte) = self.take_if(|b| b.is_ascii_alphanumeric() || b"+-.".contains(&b)) {
            self.text.push(byte);
        }
        match std::str::from_utf8(&self.text) {
            Ok("null") => Ok(Token::Null),
            Ok("true") => Ok(Token::Bool(true)),
            Ok("false") => Ok(Token::Bool(false)),
            Ok(text) if is_number(text) => Ok(Token::Number(text)),
            _ => Err("not a JSON value; a string needs double quotes"),
        }
    }

    fn string(&mut self) -> Result<Token<'_>, &'static str> {
        loop {
            match self.take() {
                Some(b'"') => break,
                Some(b'\\') => {
                    let escaped = self.escape().ok_or("a string has a bad escape")?;
                    self.text.extend(escaped.encode_utf8(&mut [0; 4]).bytes());
                }
                None | Some(b'\n') => return Err("a string has no closing quote"),
                Some(byte) => self.text.push(byte),
            }
        }
        std::str::from_utf8(&self.text).map(Token::String).map_err(|_| "a string is not UTF-8")
    }

    fn escape(&mut self) -> Option<char> {
        match self.take()? {
            byte @ (b'"' | b'\\' | b'/') => Some(byte as char),
            b'b' => Some('\x08'),
            b'f' => Some('\x0c'),
            b'n' => Some('\n'),
            b'r' => Some('\r'),
            b't' => Some('\t'),
            b'u' => {
                let first = self.code_unit()?;
                char::from_u32(first.into()).or_else(|| {
                    // Past U+FFFF, a character is written as two escapes.
                    self.take_if(|byte| byte == b'\\')?;
                    self.take_if(|byte| byte == b'u')?;
                    char::decode_utf16([first, self.code_unit()?]).next()?.ok()
                })
            }
            _ => None,
        }
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | (self.take()? as char).to_digit(16)? as u16))
    }
}

fn is_number(text: &str) -> bool {
    fn after_digits(text: &[u8]) -> Option<&[u8]> {
        let count = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then(|| &text[count..])
    }
    let mut rest = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', rest @ ..] => Some(rest),
        whole => after_digits(whole),
    };
    if let Some([b'.', fraction @ ..]) = rest {
        rest = after_digits(fraction);
    }
    if let Some([b'e' | b'E', b'+' | b'-', exponent @ ..] | [b'e' | b'E', exponent @ ..]) = rest {
        rest = after_digits(exponent);
    }
    rest == Some(&[])
}
