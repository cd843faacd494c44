//! The commands, run as a user runs them, each test in a workspace of its own.

mod bench;
mod import;
mod listen;
mod sandbox;
mod stress;
