//! Process control, which is all that differs between operating systems. Each offers:
//!
//! - `isolate` and `Family`: a child with its descendants, to be measured and killed together;
//! - `allow_stack`, `inherit_stack` and `STACK_LINK_FLAGS`: a stack as deep as the judge's;
//! - `crash_name`, `on_interrupt`, `duplicate_program` and `PYTHON`.
//!
//! `terminal` holds the little that differs in reading a paste from the keyboard.

mod terminal;
pub use terminal::{stop_line_editing, END_OF_INPUT};

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;

/// Held for reading while a child's limits are being enforced.
pub static WATCHING: std::sync::RwLock<()> = std::sync::RwLock::new(());

/// What a process has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: std::time::Duration,
    /// Resident bytes: the peak, once the process has ended.
    pub memory: u64,
}
