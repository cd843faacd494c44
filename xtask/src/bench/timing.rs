//! One run of one contender.

use super::races::Medium;
use crate::error::{bail, Context, Result};
use crate::platform::Usage;
use crate::process::{self, Limits};
use crate::workspace::files;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// What `program` uses to turn `input` into `output`. Feeding a pipe is not counted.
pub fn run(
    program: &Path,
    args: &[String],
    medium: Medium,
    input: &Path,
    output: &Path,
) -> Result<Usage> {
    // A fresh file: ext4 writes a truncated one to disk when it is closed.
    let _ = std::fs::remove_file(output);
    let (mut input, mut output) = (files::open(input)?, files::create(output)?);
    let limits = Limits::new(Duration::from_secs(60), 2 << 30);
    let mut command = Command::new(program);
    command.args(args);
    let finished = match medium {
        Medium::File => process::run_limited(command.stdin(input).stdout(output), limits)?,
        Medium::Pipe => {
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut process = process::start_limited(&mut command, limits)?;
            let (feed, drain) = (process.child.stdin.take(), process.child.stdout.take());
            std::thread::scope(|scope| {
                scope.spawn(|| feed.map(|mut pipe| io::copy(&mut input, &mut pipe)));
                scope.spawn(|| drain.map(|mut pipe| io::copy(&mut pipe, &mut output)));
                process.finish(limits, &|| None)
            })?
        }
    };
    if !finished.succeeded() {
        bail!("it {}", process::describe(finished.status));
    }
    Ok(finished.usage)
}

pub fn same_bytes(one: &Path, other: &Path) -> Result<bool> {
    let open = |path| files::open(path).map(BufReader::<File>::new);
    let (mut one, mut other) = (open(one)?, open(other)?);
    loop {
        let left = one.fill_buf().context("cannot read an output")?;
        let right = other.fill_buf().context("cannot read an output")?;
        let len = left.len().min(right.len());
        if len == 0 || left[..len] != right[..len] {
            return Ok(left == right);
        }
        one.consume(len);
        other.consume(len);
    }
}
