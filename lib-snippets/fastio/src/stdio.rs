//! Ties a scanner and a writer to the process, so that pending output is never left behind.

use super::{outbox::Outbox, Scanner, Writer};
use std::io::{Read, Result};
use std::panic;
use std::sync::{Arc, OnceLock};

static STDOUT: OnceLock<Arc<Outbox>> = OnceLock::new();

/// Standard input and output. Both may be moved to another thread.
///
/// Pending output is also sent before the scanner waits, on a panic and on `process::exit`.
/// `println!` has a buffer of its own, so mixing it with the writer mixes up the order.
///
/// Panics if called twice, since the first scanner has read ahead.
#[inline]
#[track_caller]
pub fn stdio() -> (Scanner<'static>, Writer) {
    (Scanner::new(Stdin), stdout())
}

#[track_caller]
fn stdout() -> Writer {
    let out = Writer::new(host::stdout());
    let first = STDOUT.set(out.0.clone()).is_ok();
    assert!(first, "call fastio::stdio() once, and pass on `&mut input` and `&mut out`");
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        send_pending();
        report(info);
    }));
    send_at_exit();
    out
}

struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        send_pending();
        host::stdin().read(buffer)
    }
}

extern "C" fn send_pending() {
    if let Some(outbox) = STDOUT.get() {
        outbox.try_send();
    }
}

#[cfg(unix)]
fn send_at_exit() {
    extern "C" {
        fn atexit(handler: extern "C" fn()) -> i32;
    }
    // SAFETY: the handler lives as long as the process, and does not unwind.
    unsafe { atexit(send_pending) };
}

/// Windows skips `atexit` handlers on `process::exit`, but drops the exiting thread's locals.
#[cfg(not(unix))]
fn send_at_exit() {
    struct SendOnDrop;
    impl Drop for SendOnDrop {
        fn drop(&mut self) {
            send_pending();
        }
    }
    thread_local!(static AT_EXIT: SendOnDrop = const { SendOnDrop });
    AT_EXIT.with(|_| {});
}
