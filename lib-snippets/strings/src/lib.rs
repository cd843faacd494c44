//! Matching in slices of bytes, `char`s or anything else that compares.
//!
//! ```
//! assert_eq!(strings::find_all(b"abababc", b"aba"), [0, 2]);
//! assert_eq!(strings::prefix_function(b"abab"), [0, 0, 1, 2]);
//! assert_eq!(strings::z_function(b"abab"), [4, 0, 2, 0]);
//!
//! let mut words = strings::Trie::new();
//! words.insert(b"go");
//! words.insert(b"gone");
//! assert_eq!((words.count(b"go"), words.count_with_prefix(b"go")), (1, 2));
//! ```

mod matching;
mod trie;

pub use self::matching::{find_all, prefix_function, z_function};
pub use self::trie::{Prefix, Trie};
