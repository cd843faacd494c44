//! A submission for BOJ, or any judge that takes Rust.

use super::{Flat, Submission};
use crate::error::{bail, Result};
use crate::judge::Program;
use crate::workspace::{files, Scratch, Workspace};
use crate::{platform, process};
use std::process::Command;

const MAX_SOURCE: usize = 512 << 10;

pub fn submission(workspace: &Workspace, flat: &Flat, scratch: &Scratch) -> Result<Submission> {
    if flat.text.len() > MAX_SOURCE {
        bail!(
            "the bundle has {} KiB, and BOJ takes at most {}\nCompute large tables at run time.",
            flat.text.len().div_ceil(1024),
            MAX_SOURCE >> 10
        );
    }
    files::write(&scratch.file("Main.rs"), flat.text.as_bytes())?;
    let main = format!("Main{}", std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    // BOJ's command, word for word.
    rustc.args(["--edition", "2021", "-O", "-o", &main, "Main.rs"]);
    rustc.args(platform::STACK_LINK_FLAGS).current_dir(&scratch.path);
    let (compiler, warnings) = std::thread::scope(|scope| {
        let warnings = scope.spawn(|| too_new_for_the_judge(workspace, scratch));
        (process::output(&mut rustc), warnings.join().unwrap_or_default())
    });
    flat.compiled(&compiler?)?;
    Ok(Submission {
        text: flat.text.clone(),
        program: Program::new(scratch.file(&main), Vec::new()),
        checked: None,
        warnings,
    })
}

/// A warning for each use of a std API that is newer than `msrv` in `problems/clippy.toml`.
fn too_new_for_the_judge(workspace: &Workspace, scratch: &Scratch) -> Vec<String> {
    let mut clippy = Command::new("clippy-driver");
    clippy.args([
        "--edition",
        "2021",
        "--emit=metadata",
        "--error-format=short",
        "--cap-lints=allow",
    ]);
    clippy.args(["--force-warn", "clippy::incompatible_msrv", "Main.rs"]);
    clippy.env("CLIPPY_CONF_DIR", workspace.root.join("problems")).current_dir(&scratch.path);
    let Some(output) = process::output(&mut clippy).ok().filter(|output| output.status.success())
    else {
        return vec!["could not check for std APIs that the judge's Rust lacks\n\
                     Run `rustup component add clippy`, and check problems/clippy.toml."
            .into()];
    };
    let warning = |diagnostic: &str| {
        let line = diagnostic.strip_prefix("Main.rs:")?.split(':').next()?;
        let mut versions = diagnostic.split_once("MSRV")?.1.split('`').skip(1).step_by(2);
        let (judge, needed) = (versions.next()?, versions.next()?);
        Some(format!(
            "line {line} uses a std API of Rust {needed}, but the judge has {judge}\n\
             It would not compile there. The judge's version is set in problems/clippy.toml."
        ))
    };
    String::from_utf8_lossy(&output.stderr).lines().filter_map(warning).collect()
}
