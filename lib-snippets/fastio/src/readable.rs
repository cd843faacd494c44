//! What each type looks like in the input.

use super::{blame::cannot_read, number::*, rarely, Scanner};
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
        let Some(index) = usize::read(input).checked_sub(1) else {
            cannot_read(Some(b"0"), "OneBased, which counts from 1")
        };
        Self(index)
    }
}

/// Reads a token by `$quick`, which knows the common forms, and leaves the rest to std.
/// `$quick` also turns down empty spans, which saves a test for them on the usual path.
/// Under `just test` it stays a call, which halves the time that a solution takes to compile.
macro_rules! read_tokens {
    ($($name:ident)*; |$token:ident, $signs:pat_param| $quick:expr) => {$(
        impl Readable for $name {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(input: &mut Scanner) -> Self {
                while let Some($token) = input.stream.up_to_separator() {
                    let $signs = &mut input.expect_signs;
                    if let Some(value) = $quick {
                        return value;
                    }
                    rarely();
                    if !$token.bytes().is_empty() {
                        return parse($token.bytes(), stringify!($name));
                    }
                }
                cannot_read(None, stringify!($name))
            }
        }
    )*};
}

read_tokens!(u8 u16 u32 u64 u128 usize; |token, _| unsigned(token));
read_tokens!(i8 i16 i32 i64 i128 isize; |token, expect_signs| signed(token, expect_signs));
read_tokens!(f32 f64; |token, _| token.text().and_then(|text| text.parse().ok()));
read_tokens!(String; |token, _| token.text().filter(|text| !text.is_empty()).map(Into::into));

#[cold]
#[track_caller]
fn parse<T: FromStr>(text: &[u8], name: &str) -> T {
    match from_utf8(text).map(str::parse) {
        Ok(Ok(value)) => value,
        _ => cannot_read(Some(text), name),
    }
}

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
        let Some(first) = input.stream.byte() else { cannot_read(None, "char") };
        if first.is_ascii() {
            return first as char;
        }
        rarely();
        let mut bytes = vec![first];
        for _ in 1..first.leading_ones() {
            bytes.extend(input.stream.byte());
        }
        parse(&bytes, "char")
    }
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
