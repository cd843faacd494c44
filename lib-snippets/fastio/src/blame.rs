//! Panics that point at the solution's line.

use std::{cell::Cell, panic::Location};

pub type Caller = &'static Location<'static>;

thread_local! {
    /// Who called `until_end`, while it reads: `#[track_caller]` stops at std's iterator adapters.
    pub static UNTIL_END: Cell<Option<Caller>> = const { Cell::new(None) };
}

/// `None` for a token means that the input has ended.
#[cold]
#[track_caller]
pub fn cannot_read(token: Option<&[u8]>, wanted: &str) -> ! {
    let place = UNTIL_END.with(Cell::take).map_or("".into(), |at| format!(" (until_end at {at})"));
    let Some(token) = token else { panic!("cannot read {wanted}: the input has ended{place}") };
    let (shown, cut) = if token.len() > 60 { (&token[..60], "...") } else { (token, "") };
    panic!("cannot read {:?}{cut} as {wanted}{place}", String::from_utf8_lossy(shown))
}
