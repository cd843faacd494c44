use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// An integer modulo `M`, which is at least 1 and need not be prime.
///
/// `Mod::from` takes any integer, and so does the right side of an operator. All is O(1) but
/// division, which is O(log M) and panics if the divisor has no [`inverse`](Mod::inverse).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mod<const M: u32>(u32);

impl<const M: u32> Mod<M> {
    /// The remainder, in `0..M`.
    pub fn value(self) -> u32 {
        self.0
    }

    /// This to the power `exponent`. O(log exponent).
    pub fn pow(self, exponent: u64) -> Self {
        numbers::pow_mod(self.0.into(), exponent, M.into()).into()
    }

    /// The number that gives 1 when multiplied by this, or `None` if this shares a factor with
    /// `M`. O(log M).
    pub fn inverse(self) -> Option<Self> {
        let (gcd, inverse, _) = numbers::extended_gcd(self.0.into(), M.into());
        (gcd == 1).then(|| inverse.into())
    }
}

macro_rules! conversions {
    ($wide:ty: $($int:ty)*) => {$(
        impl<const M: u32> From<$int> for Mod<M> {
            fn from(value: $int) -> Self {
                Self((value as $wide).rem_euclid(M.into()) as u32)
            }
        }
    )*};
}
conversions!(u64: u8 u16 u32 u64 usize);
conversions!(i64: i8 i16 i32 i64 isize);
conversions!(u128: u128);
conversions!(i128: i128);

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<const M: u32, T: Into<Mod<M>>> $Op<T> for Mod<M> {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }
        impl<const M: u32, T: Into<Mod<M>>> $Assign<T> for Mod<M> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| Self(sum(a.0, b.0, M)));
operator!(Sub sub, SubAssign sub_assign, |a, b| a.add(-b));
operator!(Mul mul, MulAssign mul_assign, |a, b| Self::from(u64::from(a.0) * u64::from(b.0)));
operator!(Div div, DivAssign div_assign, |a, b| a.mul(b.inverse().expect("no inverse exists")));

/// Never forms `a + b` where that could overflow.
#[inline]
fn sum(a: u32, b: u32, modulus: u32) -> u32 {
    a.checked_sub(modulus - b).unwrap_or_else(|| a + b)
}

impl<const M: u32> Neg for Mod<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Self((M - self.0) % M)
    }
}

impl<const M: u32, T: Into<Mod<M>>> Sum<T> for Mod<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self(0), Add::add)
    }
}

impl<const M: u32, T: Into<Mod<M>>> Product<T> for Mod<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1), Mul::mul)
    }
}

impl<const M: u32> fmt::Display for Mod<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<const M: u32> fmt::Debug for Mod<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const M: u32> fastio::Printable for Mod<M> {
    fn print(&self, out: &mut fastio::Writer) {
        out.put(self.0);
    }
}
