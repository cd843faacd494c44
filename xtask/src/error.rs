//! How a command ends.

use std::fmt::{self, Display};
use std::process::ExitCode;

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed,
    /// Bad usage, bad input or a missing tool: not the solution's fault.
    Unusable,
    /// A case failed or the solution does not compile.
    Failed,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        ExitCode::from(match status {
            Status::Passed => 0,
            Status::Failed => 1,
            Status::Unusable => 2,
        })
    }
}

/// A message for the user: the cause, then on a line of its own the next step.
#[derive(Debug, PartialEq)]
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Returns an [`Error`], written as for `format!`.
macro_rules! bail {
    ($($message:tt)+) => { return Err($crate::error::Error(format!($($message)+))) };
}
pub(crate) use bail;

/// Puts what was being done in front of a lower-level error.
pub trait Context<T> {
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|cause| Error(format!("{what}: {cause}")))
    }
}
