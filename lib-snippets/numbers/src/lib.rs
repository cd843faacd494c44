//! Greatest common divisors, primes and factors.
//!
//! ```
//! use numbers::{factorize, gcd, is_prime, lcm, Sieve};
//!
//! assert_eq!((gcd(12, -18), lcm(4u8, 6)), (6, 12));
//! assert!(Sieve::up_to(12).primes().eq([2, 3, 5, 7, 11]));
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(factorize(600_851_475_143), [71, 839, 1471, 6857]);
//! ```

mod euclid;
mod factors;
mod sieve;

pub use self::euclid::{extended_gcd, gcd, lcm, Integer};
pub use self::factors::{divisors, factorize, is_prime, pow_mod};
pub use self::sieve::Sieve;
