//! Compiles each contender once, as a judge would: Rust from its bundle with a plain `-O`.

use super::races::Program;
use crate::error::{bail, Result};
use crate::tools::Tools;
use crate::workspace::{files, Scratch, Workspace};
use crate::{bundle, process};
use std::path::PathBuf;
use std::process::Command;

pub struct Programs<'a> {
    workspace: &'a Workspace,
    tools: Tools<'a>,
    pub has_cpp: bool,
    compiled: Vec<(Program, PathBuf)>,
}

impl<'a> Programs<'a> {
    pub fn new(workspace: &'a Workspace, tools: Tools<'a>) -> Self {
        // One of the C++ contenders needs mmap.
        let has_cpp = cfg!(unix) && process::answer(Command::new("g++").arg("--version")).is_some();
        Self { workspace, tools, has_cpp, compiled: Vec::new() }
    }

    /// `None` for C++ without g++, and for a solution that the user has removed.
    pub fn get(&mut self, program: Program, scratch: &Scratch) -> Result<Option<PathBuf>> {
        if let Some((_, path)) = self.compiled.iter().find(|(known, _)| *known == program) {
            return Ok(Some(path.clone()));
        }
        let workspace = self.workspace;
        let contenders = workspace.root.join("xtask").join("bench");
        let source = match program {
            Program::Rust(stem) | Program::Portable(stem) => contenders.join(format!("{stem}.rs")),
            Program::Cpp(stem) => contenders.join(format!("{stem}.cpp")),
            Program::Solution(id) => workspace.solution_path(&id.parse()?),
        };
        let mut compiler = match program {
            Program::Cpp(_) if !self.has_cpp => return Ok(None),
            Program::Solution(_) if !source.exists() => return Ok(None),
            Program::Cpp(_) => {
                let mut compiler = Command::new("g++");
                compiler.args(["-std=c++17", "-O2"]).arg(&source);
                compiler
            }
            _ => {
                let bundle = scratch.file("Main.rs");
                files::write(
                    &bundle,
                    bundle::flatten(workspace, &self.tools, &source)?.text.as_bytes(),
                )?;
                let mut compiler = Command::new("rustc");
                compiler.args(["--edition", "2021", "-O"]).arg(bundle);
                if let Program::Portable(_) = program {
                    compiler.args(["--cfg", "fastio_portable"]);
                }
                compiler
            }
        };
        let name = format!("contender-{}{}", self.compiled.len(), std::env::consts::EXE_SUFFIX);
        let path = scratch.file(&name);
        if !process::status(compiler.arg("-o").arg(&path))?.success() {
            bail!("{} does not compile", workspace.show(&source));
        }
        self.compiled.push((program, path.clone()));
        Ok(Some(path))
    }
}
