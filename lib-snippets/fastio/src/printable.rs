//! What each type looks like in the output.

use super::digits::write_integer;
use super::Writer;
use std::fmt::{Arguments, Display};

/// A type that [`Writer`] can print: numbers, `char`, `bool`, strings, `format_args!`, [`Fixed`],
/// [`Shown`], references to those, and tuples of up to 8 with a space between the parts.
pub trait Printable {
    /// Prints the value and nothing after it.
    fn print(&self, out: &mut Writer);
}

/// A float rounded to so many digits after the point. What rounds to zero has no minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print(&self, out: &mut Writer) {
        let Self(value, digits) = *self;
        let is_zero = || format!("{value:.digits$}").bytes().all(|byte| byte <= b'0');
        let value = if -1.0 < value && value <= 0.0 && is_zero() { 0.0 } else { value };
        write!(out, "{value:.digits$}");
    }
}

/// Any `Display` value, as in `out.words(fractions.iter().map(Shown))`.
#[derive(Clone, Copy, Debug)]
pub struct Shown<T>(pub T);

impl<T: Display> Printable for Shown<T> {
    fn print(&self, out: &mut Writer) {
        write!(out, "{}", self.0);
    }
}

macro_rules! print_as {
    ($($name:ty),*; |$value:ident, $out:ident| $body:expr) => {$(
        impl Printable for $name {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn print(&self, $out: &mut Writer) {
                let $value = self;
                $body
            }
        }
    )*};
}

print_as!(u8, u16, u32, u64, usize; |n, out| write_integer(out, false, *n as _));
print_as!(i8, i16, i32, i64, isize; |n, out| write_integer(out, *n < 0, n.unsigned_abs() as _));
print_as!(u128, i128, f32, f64, bool, Arguments<'_>; |value, out| out.put(Shown(value)));
print_as!(str, String; |text, out| out.bytes(text.as_bytes()));
print_as!(char; |c, out| out.append(|room| c.encode_utf8(room).len()));

impl<T: Printable + ?Sized> Printable for &T {
    #[inline(always)]
    fn print(&self, out: &mut Writer) {
        T::print(self, out);
    }
}

impl<T: Printable + ?Sized> Printable for &mut T {
    fn print(&self, out: &mut Writer) {
        T::print(self, out);
    }
}

macro_rules! print_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Printable, $($rest: Printable),*> Printable for ($first, $($rest),*) {
            #[inline]
            #[allow(non_snake_case)]
            fn print(&self, out: &mut Writer) {
                let ($first, $($rest),*) = self;
                out.put($first);
                $(out.put(' '); out.put($rest);)*
            }
        }
        print_tuples!($($rest)*);
    };
}

print_tuples!(A B C D E F G H);
