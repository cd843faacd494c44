//! The commands, run as a user runs them, each test in a workspace of its own.

mod bench;
mod bundling;
mod comparing;
mod import;
mod javascript;
mod listen;
mod old_rust;
#[cfg(unix)]
mod processes;
mod running;
mod sandbox;
mod special_judges;
mod stress;
mod usage;
