//! Integers modulo a constant, and binomial coefficients.
//!
//! ```
//! type Mod = modular::Mod<1_000_000_007>;
//!
//! let half = Mod::from(1) / 2;
//! assert_eq!((half * 6 - 4).value(), 1_000_000_006);
//! assert_eq!(Mod::from(2).pow(100).value(), 976_371_285);
//!
//! let ways: Mod = modular::Binomials::up_to(10).choose(5, 2);
//! assert_eq!(ways.value(), 10);
//! ```

mod binomials;
mod residue;

pub use self::binomials::Binomials;
pub use self::residue::Mod;
