//! The output buffer. One `Appender` fills it without a lock, and yet anyone may send what it
//! holds: the scanner before it waits, a panic hook, an exit handler, from any thread.
//!
//! That is sound because they never touch the same bytes. Senders read below `filled`, under the
//! lock. The appender writes from `filled` on, and lowers it only under the lock.

use std::cell::UnsafeCell;
use std::io::{Result, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

const CHUNK: usize = 1 << 16;
/// The most that one append may write.
pub const ROOM: usize = 32;

pub struct Outbox {
    bytes: UnsafeCell<[u8; CHUNK + ROOM]>,
    filled: AtomicUsize,
    /// Where bytes go, and how many of them already went.
    sink: Mutex<(Box<dyn Write + Send>, usize)>,
}

// SAFETY: no byte is read and written at once, as the module's documentation shows.
unsafe impl Sync for Outbox {}

impl Outbox {
    /// Sends what is pending.
    pub fn send(&self) -> Result<()> {
        self.send_then(|_| {})
    }

    /// For the appender only: sends what is pending and starts again from the front.
    #[cold]
    fn empty(&self) -> Result<()> {
        self.send_then(|sent| {
            *sent = 0;
            self.filled.store(0, Ordering::Release);
        })
    }

    fn send_then(&self, while_locked: impl Fn(&mut usize)) -> Result<()> {
        let (sink, sent) = &mut *self.sink.lock().unwrap_or_else(PoisonError::into_inner);
        let filled = self.filled.load(Ordering::Acquire);
        // SAFETY: bytes below `filled` are in bounds, and do not change while the lock is held.
        let bytes = unsafe { std::slice::from_raw_parts(self.bytes.get().cast(), filled) };
        let pending = &bytes[std::mem::replace(sent, filled)..];
        while_locked(sent);
        sink.write_all(pending).and_then(|_| sink.flush())
    }
}

pub struct Appender {
    pub outbox: Arc<Outbox>,
    /// A copy of the outbox's `filled` that a loop can keep in a register.
    filled: usize,
}

impl Appender {
    pub fn new(sink: Box<dyn Write + Send>) -> Self {
        let (bytes, sink) = (UnsafeCell::new([0; CHUNK + ROOM]), Mutex::new((sink, 0)));
        Self { outbox: Arc::new(Outbox { bytes, filled: AtomicUsize::new(0), sink }), filled: 0 }
    }

    /// Lets `fill` write into some room, and keeps as many bytes as it returns.
    #[inline(always)]
    pub fn append(&mut self, fill: impl FnOnce(&mut [u8; ROOM]) -> usize) {
        if self.filled > CHUNK {
            self.flush();
        }
        // SAFETY: `filled <= CHUNK`, so the room is in bounds, and senders stay below it.
        let room = unsafe { &mut *self.outbox.bytes.get().cast::<u8>().add(self.filled).cast() };
        self.filled += fill(room).min(ROOM);
        self.outbox.filled.store(self.filled, Ordering::Release);
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        self.filled = 0;
        self.outbox.empty().expect("cannot write the output");
    }
}

impl Drop for Appender {
    fn drop(&mut self) {
        let _ = self.outbox.send();
    }
}
