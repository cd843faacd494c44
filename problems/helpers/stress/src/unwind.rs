//! Early exits from the user's code. They unwind, so that it need not return an `Option`.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

/// Unwinds out of a generator whose draws make no valid input.
pub struct Rejected;

/// Unwinds out of a brute force that leaves an input unanswered.
pub struct NoAnswer;

/// What `work` returns, or `None` if it unwinds for an expected reason.
pub fn catch<T>(is_expected: impl Fn(&dyn Any) -> bool, work: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Some(result),
        Err(payload) if is_expected(&*payload) => None,
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// Whether a panic comes from `todo!`.
pub fn is_todo(payload: &dyn Any) -> bool {
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    let message = payload.downcast_ref::<&str>().copied().or_else(owned);
    message.is_some_and(|message| message.starts_with("not yet implemented"))
}
