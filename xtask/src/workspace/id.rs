//! Problem ids.

use crate::error::{bail, Error, Result};
use std::fmt;
use std::str::FromStr;

const MAX_LEN: usize = 64;

/// Cargo refuses the first four as names of bins, and Windows the others as names of files.
const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "aux", "con", "nul", "prn"];

/// Safe as a file name, a bin name and an argument: ASCII letters, digits, `_` and `-`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProblemId(String);

impl ProblemId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is `p` and a number.
    pub fn is_programmers(&self) -> bool {
        self.0.strip_prefix('p').is_some_and(is_number)
    }

    /// For a bare number, the Programmers problem of that number.
    pub fn on_programmers(&self) -> Option<Self> {
        is_number(&self.0).then(|| Self(format!("p{self}")))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl FromStr for ProblemId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let well_formed = text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
        if !well_formed || text.len() > MAX_LEN || RESERVED.contains(&&*text.to_lowercase()) {
            bail!(
                "`{text:.MAX_LEN$}` cannot be a problem id\n\
                 Use one like 14948 or p67259: up to {MAX_LEN} ASCII letters, digits, `_` and `-`."
            );
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
