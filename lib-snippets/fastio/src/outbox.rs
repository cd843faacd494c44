//! The output buffer. One `Writer` fills it without a lock, and yet anyone may send what it
//! holds: the scanner before it waits, a panic hook, an exit handler, from any thread.
//!
//! That is sound because they never touch the same bytes. Senders read below `filled`, under the
//! lock. The writer writes from `filled` on, and lowers it only under the lock.

use std::io::{Result, Write};
use std::sync::atomic::{AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex};

/// Linux takes a third less time over a file in pieces of this size than in pieces of 64 KiB.
const CHUNK: usize = 1 << 18;
/// The most that one append may write.
pub const ROOM: usize = 32;
pub type Room = [u8; ROOM];

pub struct Outbox {
    /// `CHUNK + ROOM` bytes, reached only through `start`.
    _bytes: Vec<u8>,
    start: *mut u8,
    filled: AtomicUsize,
    /// Where bytes go, and how many of them already went.
    sink: Mutex<(Box<dyn Write + Send>, usize)>,
}

// SAFETY: no byte is read and written at once, as the module's documentation shows.
unsafe impl Sync for Outbox {}
// SAFETY: `start` points into memory that the outbox owns.
unsafe impl Send for Outbox {}

impl Outbox {
    /// Sends what is pending. Only the writer may `rewind` to the front.
    #[cold]
    fn send(&self, rewind: bool) -> Result<()> {
        let (sink, sent) = &mut *self.sink.lock().unwrap_or_else(|error| error.into_inner());
        let (from, to) = (*sent, self.filled.load(Acquire));
        *sent = to;
        if rewind {
            *sent = 0;
            self.filled.store(0, Release);
        }
        // SAFETY: bytes below `filled` are in bounds, and do not change while the lock is held.
        sink.write_all(unsafe { &std::slice::from_raw_parts(self.start, to)[from..] })?;
        sink.flush()
    }

    /// For callers that have nobody to report a failure to.
    pub fn try_send(&self) {
        let _ = self.send(false);
    }
}

/// Buffered output. It is sent when 256 KiB are pending, on [`flush`](Self::flush) and on drop.
/// A method that sends panics if the output is closed.
///
/// ```
/// let (_, mut out) = fastio::stdio();
/// out.line(("Case", 1, fastio::Fixed(0.5, 2))); // Case 1 0.50
/// out.words([3, 1, 2]); // 3 1 2
/// out.join(1..=3, ", "); // 1, 2, 3
/// writeln!(out, "{:03}", 7); // 007
/// ```
pub struct Writer(pub(super) Arc<Outbox>);

impl Writer {
    /// Writes to any sink. For standard output use [`stdio`](super::stdio).
    pub fn new(sink: impl Write + Send + 'static) -> Self {
        let mut bytes = vec![0; CHUNK + ROOM];
        let (start, sink) = (bytes.as_mut_ptr(), Mutex::new((Box::new(sink) as _, 0)));
        Self(Arc::new(Outbox { _bytes: bytes, start, filled: 0.into(), sink }))
    }

    /// Sends what is pending. Interactive problems do not need it: the scanner does so itself.
    pub fn flush(&mut self) {
        self.0.send(true).expect("cannot write the output");
    }

    /// Lets `fill` write into some room, and keeps as many bytes as it returns.
    #[inline(always)]
    pub(super) fn append(&mut self, fill: impl FnOnce(&mut Room) -> usize) {
        let mut at = self.0.filled.load(Relaxed);
        if at > CHUNK {
            self.flush();
            at = 0;
        }
        // SAFETY: `at <= CHUNK`, so the room is in bounds, and senders stay below it.
        let len = fill(unsafe { &mut *self.0.start.add(at).cast() });
        self.0.filled.store(at + len.min(ROOM), Release);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.try_send();
    }
}
