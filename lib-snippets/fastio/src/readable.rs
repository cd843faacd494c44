//! What each type looks like in the input.

use super::number::{decimal, signed, unsigned};
use super::scanner::Blame;
use super::stream::Span;
use super::{rarely, Scanner};
use std::str::{from_utf8, FromStr};

/// A type that [`Scanner::read`] can read.
///
/// | Type | Reads |
/// |---|---|
/// | integers, floats, `String` | a token, as `str::parse` does |
/// | `Vec<u8>` | the bytes of a token |
/// | `char` | the next character that is not whitespace |
/// | [`OneBased`] | an index counted from 1 |
/// | tuples of up to 8, arrays | each part in turn |
///
/// ```
/// use fastio::{Readable, Scanner};
///
/// struct Item {
///     name: String,
///     price: u32,
/// }
///
/// impl Readable for Item {
///     fn read(input: &mut Scanner) -> Self {
///         Item { name: input.read(), price: input.read() }
///     }
/// }
///
/// let items: Vec<Item> = Scanner::new("tea 3 jam 5".as_bytes()).vec(2);
/// assert_eq!((items[1].name.as_str(), items[1].price), ("jam", 5));
/// ```
pub trait Readable: Sized {
    /// Reads one value, or panics.
    #[track_caller]
    fn read(input: &mut Scanner) -> Self;
}

/// An index that the input counts from 1, held counted from 0. Reading `0` panics.
///
/// ```
/// let fastio::OneBased(vertex) = fastio::Scanner::new("1".as_bytes()).read();
/// assert_eq!(vertex, 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OneBased(pub usize);

impl Readable for OneBased {
    #[inline(always)]
    fn read(input: &mut Scanner) -> Self {
        match usize::read(input).checked_sub(1) {
            Some(index) => Self(index),
            None => input.blame().rejected(b"0", "OneBased, which counts from 1"),
        }
    }
}

/// Reads a token by `quick`, which knows the common forms, and leaves the rest to std.
/// `quick` also turns down empty spans, which saves a test for them on the usual path.
#[inline(always)]
#[track_caller]
fn parse<T: FromStr>(
    input: &mut Scanner,
    name: &str,
    quick: impl Fn(Span, &mut bool) -> Option<T>,
) -> T {
    let blame = input.blame();
    loop {
        let Some(token) = input.stream.up_to_separator() else { blame.ended(name) };
        if let Some(value) = quick(token, &mut input.expect_signs) {
            return value;
        }
        rarely();
        if !token.bytes().is_empty() {
            return parse_by_std(token.bytes(), name, blame);
        }
    }
}

#[cold]
#[track_caller]
fn parse_by_std<T: FromStr>(text: &[u8], name: &str, blame: Blame) -> T {
    match from_utf8(text).map(str::parse) {
        Ok(Ok(value)) => value,
        _ => blame.rejected(text, name),
    }
}

#[inline(always)]
fn text<T: FromStr>(token: Span) -> Option<T> {
    token.text().filter(|text| !text.is_empty())?.parse().ok()
}

macro_rules! read_tokens {
    ($($name:ident)*; |$token:ident, $expect_signs:pat_param| $quick:expr) => {$(
        impl Readable for $name {
            #[inline(always)]
            fn read(input: &mut Scanner) -> Self {
                parse(input, stringify!($name), #[inline(always)] |$token, $expect_signs| $quick)
            }
        }
    )*};
}

read_tokens!(u8 u16 u32 u64 u128 usize; |token, _| unsigned(token));
read_tokens!(i8 i16 i32 i64 i128 isize; |token, expect_signs| signed(token, expect_signs));
read_tokens!(f64; |token, _| decimal(token).or_else(|| text(token)));
read_tokens!(f32 String; |token, _| text(token));

impl Readable for Vec<u8> {
    #[inline]
    fn read(input: &mut Scanner) -> Self {
        input.token().to_vec()
    }
}

impl Readable for char {
    #[inline(always)]
    fn read(input: &mut Scanner) -> Self {
        input.stream.skip_separators();
        match input.stream.byte() {
            Some(byte @ 0..=127) => byte as char,
            Some(first) => wide_char(first, input),
            None => input.blame().ended("char"),
        }
    }
}

#[track_caller]
fn wide_char(first: u8, input: &mut Scanner) -> char {
    let (mut bytes, mut len) = ([first; 4], 1);
    while len < first.leading_ones().min(4) as usize {
        let Some(byte) = input.stream.byte() else { break };
        bytes[len] = byte;
        len += 1;
    }
    parse_by_std(&bytes[..len], "char", input.blame())
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    /// A loop, since `array::from_fn` would hide the caller's line from a panic.
    #[inline]
    fn read(input: &mut Scanner) -> Self {
        let mut values = [(); N].map(|_| None);
        for value in &mut values {
            *value = Some(T::read(input));
        }
        values.map(Option::unwrap)
    }
}

macro_rules! read_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Readable, $($rest: Readable),*> Readable for ($first, $($rest),*) {
            #[inline(always)]
            fn read(input: &mut Scanner) -> Self {
                ($first::read(input), $($rest::read(input)),*)
            }
        }
        read_tuples!($($rest)*);
    };
}

read_tuples!(A B C D E F G H);
