//! Readers that deliver input awkwardly, and a way to look at a panic.

use std::cell::RefCell;
use std::io::{Read, Result};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Gives out `bytes` in pieces of the lengths that `piece_len` chooses.
pub struct Pieces<'a, F>(pub &'a [u8], pub F);

impl<F: FnMut() -> usize> Read for Pieces<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let len = buffer.len().min(self.1());
        self.0.read(&mut buffer[..len])
    }
}

#[derive(Debug)]
pub struct Panic {
    pub message: String,
    /// As `file:line`.
    pub place: String,
}

/// Runs `action`, and returns its panic without printing it.
pub fn catch<T>(action: impl FnOnce() -> T) -> std::result::Result<T, Panic> {
    thread_local!(static PLACE: RefCell<Option<String>> = const { RefCell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PLACE.with(|place| match (&mut *place.borrow_mut(), info.location()) {
                (Some(place), Some(at)) => *place = format!("{}:{}", at.file(), at.line()),
                _ => report(info),
            });
        }));
    });
    PLACE.with(|place| place.replace(Some(String::new())));
    let result = panic::catch_unwind(AssertUnwindSafe(action));
    let place = PLACE.with(RefCell::take).unwrap();
    result.map_err(|payload| {
        let message = payload.downcast_ref::<String>().cloned();
        Panic { message: message.unwrap_or_default(), place }
    })
}
