//! A submission for Programmers: the solution as WebAssembly inside a JavaScript file.

use super::{Flat, Submission};
use crate::error::{bail, Error, Result};
use crate::judge::Program;
use crate::process;
use crate::tools::Tools;
use crate::workspace::{files, Problem, Scratch, Style};
use std::process::Command;

const LOADER: &str = include_str!("loader.js");

pub fn submission(
    tools: &Tools,
    problem: &Problem,
    flat: &Flat,
    scratch: &Scratch,
) -> Result<Submission> {
    if !flat.has_snippet("programmers") && !flat.has_snippet("fastio") {
        bail!(
            "{} uses neither `programmers::serve` nor `fastio::stdio`\n\
             Read the input with one of them: std's stdin is empty in JavaScript.",
            problem.id
        );
    }
    let node = tools.node()?;
    compile(tools, problem, flat, scratch)?;
    files::write(&scratch.file("pack.js"), include_bytes!("pack.js"))?;
    let packed = process::answer(Command::new(&node).arg("pack.js").current_dir(&scratch.path))
        .ok_or(Error("Node cannot compress the WebAssembly\nInstall Node 12 or later.".into()))?;

    let entry = match problem.style {
        Style::Function => "function solution(...args) {\n  return rust.call(args);\n}",
        Style::Stdin => "rust.runOnStdin();",
    };
    let text = format!(
        "{}\n{}\n{entry}\n",
        commented(&problem.source),
        LOADER.replace("PACKED_WASM", &packed)
    );
    let file = scratch.file("submission.js");
    files::write(&file, text.as_bytes())?;
    let mut args = vec![file.into()];
    if problem.style == Style::Function {
        files::write(&scratch.file("call.js"), include_bytes!("call.js"))?;
        args.insert(0, scratch.file("call.js").into());
    }
    // Node would take these for ES modules if a package.json further up said so.
    files::write(&scratch.file("package.json"), b"{}")?;
    Ok(Submission { text, program: Program::new(node, args), warnings: Vec::new() })
}

fn compile(tools: &Tools, problem: &Problem, flat: &Flat, scratch: &Scratch) -> Result<()> {
    // On the line of the user's first item, so that a panic names the right line.
    let mut source = flat.text.clone();
    source.insert_str(flat.first_item, "#[macro_use] mod wasm_shim; ");
    let name = format!("{}.rs", problem.id);
    files::write(&scratch.file(&name), source.as_bytes())?;
    files::write(&scratch.file("wasm_shim.rs"), include_bytes!("wasm_shim.rs"))?;

    let compiler = tools.wasm_compiler()?;
    let sysroot =
        process::answer(Command::new(&compiler).arg("--print=sysroot")).unwrap_or_default();
    let mut rustc = Command::new(compiler);
    rustc.args(["--edition=2021", "--target=wasm32-unknown-unknown", "--cap-lints=allow"]);
    rustc.args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1", "-Cstrip=symbols"]);
    // Without the first, Node 12 to 16 reject the module.
    rustc.args(["-Clink-arg=--compress-relocations", "-Clink-arg=-zstack-size=268435456"]);
    // Where rust-src is installed, panics in std would carry its local path.
    rustc.arg(format!("--remap-path-prefix={sysroot}=rust"));
    if problem.style == Style::Function {
        rustc.arg("--cfg=function_style");
    }
    flat.compiled(&process::output(
        rustc.args(["-o", "main.wasm", &name]).current_dir(&scratch.path),
    )?)
}

/// Line comments, which no text can close, with a fresh one after each of JavaScript's line ends.
fn commented(source: &str) -> String {
    let lines = source.trim_end().split(['\n', '\r', '\u{2028}', '\u{2029}']);
    lines.map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect()
}
