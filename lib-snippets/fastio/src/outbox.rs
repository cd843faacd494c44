//! The output buffer. One `Appender` fills it without a lock, and yet anyone may send what it
//! holds: the scanner before it waits, a panic hook, an exit handler, from any thread.
//!
//! That is sound because they never touch the same bytes. Senders read below `filled`, under the
//! lock. The appender writes from `filled` on, and lowers it only under the lock.

use std::io::{Result, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// Linux takes a third less time over a file in pieces of this size than in pieces of 64 KiB.
const CHUNK: usize = 1 << 18;
/// The most that one append may write.
pub const ROOM: usize = 32;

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
    fn new(sink: Box<dyn Write + Send>) -> Arc<Self> {
        let mut bytes = vec![0; CHUNK + ROOM];
        let (start, sink) = (bytes.as_mut_ptr(), Mutex::new((sink, 0)));
        Arc::new(Self { _bytes: bytes, start, filled: AtomicUsize::new(0), sink })
    }

    /// Sends what is pending.
    pub fn send(&self) -> Result<()> {
        self.send_then(|_| {})
    }

    /// For the appender only: sends what is pending and starts again from the front.
    #[cold]
    fn empty(&self) {
        self.send_then(|sent| {
            *sent = 0;
            self.filled.store(0, Ordering::Release);
        })
        .expect("cannot write the output");
    }

    fn send_then(&self, while_locked: impl Fn(&mut usize)) -> Result<()> {
        let (sink, sent) = &mut *self.sink.lock().unwrap_or_else(PoisonError::into_inner);
        let filled = self.filled.load(Ordering::Acquire);
        // SAFETY: bytes below `filled` are in bounds, and do not change while the lock is held.
        let bytes = unsafe { std::slice::from_raw_parts(self.start, filled) };
        let pending = &bytes[std::mem::replace(sent, filled)..];
        while_locked(sent);
        sink.write_all(pending).and_then(|_| sink.flush())
    }
}

/// Sends what is pending when it is dropped.
struct Owner(Arc<Outbox>);

impl Drop for Owner {
    fn drop(&mut self) {
        let _ = self.0.send();
    }
}

pub struct Appender {
    /// Copies of the outbox's fields. With the owner boxed, no call sees their address,
    /// which lets a printing loop keep them in registers.
    start: *mut u8,
    filled: usize,
    owner: Box<Owner>,
}

// SAFETY: `start` points into the outbox, which `owner` keeps alive.
unsafe impl Send for Appender {}

impl Appender {
    #[inline]
    pub fn new(sink: Box<dyn Write + Send>) -> Self {
        let outbox = Outbox::new(sink);
        Self { start: outbox.start, filled: 0, owner: Box::new(Owner(outbox)) }
    }

    #[inline]
    pub fn outbox(&self) -> Arc<Outbox> {
        self.owner.0.clone()
    }

    /// Lets `fill` write into some room, and keeps as many bytes as it returns.
    #[inline(always)]
    pub fn append(&mut self, fill: impl FnOnce(&mut [u8; ROOM]) -> usize) {
        if self.filled > CHUNK {
            self.flush();
        }
        // SAFETY: `filled <= CHUNK`, so the room is in bounds, and senders stay below it.
        let room = unsafe { &mut *self.start.add(self.filled).cast() };
        self.filled = self.filled.wrapping_add(fill(room).min(ROOM));
        self.owner.0.filled.store(self.filled, Ordering::Release);
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        self.filled = 0;
        self.owner.0.empty();
    }
}
