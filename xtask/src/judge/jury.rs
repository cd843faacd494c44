//! Checkers and interactors: finding them, and understanding their answers.

use super::build::{self, Program};
use super::excerpt::Excerpt;
use super::{explain, Ruling, Verdict};
use crate::error::{bail, Error, Result};
use crate::platform;
use crate::process::{self, Finished, Limits};
use crate::workspace::{files, Helper, Problem, Workspace};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// Interpreters exit with 1 or 2 when a script crashes, which would mean a wrong answer.
const CRASH_SIGNS: [&str; 6] = [
    "Traceback (most recent call last)",
    "SyntaxError",
    "IndentationError",
    "\n    at ",
    "\nNode.js v",
    ".sh: ",
];

/// A checker or an interactor.
#[derive(Clone)]
pub struct Jury {
    role: &'static str,
    pub program: Program,
    pub limits: Limits,
}

impl Jury {
    pub fn checker(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        Self::find(workspace, problem, "checker", Helper::Checker, &problem.settings.checker)
    }

    pub fn interactor(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        Self::find(
            workspace,
            problem,
            "interactor",
            Helper::Interactor,
            &problem.settings.interactor,
        )
    }

    /// The program that the settings name, or else the Rust helper, if there is one.
    fn find(
        workspace: &Workspace,
        problem: &Problem,
        role: &'static str,
        helper: Helper,
        named: &Option<String>,
    ) -> Result<Option<Self>> {
        let source = workspace.helper_path(&problem.id, helper);
        let program = match named {
            Some(name) => {
                let path = workspace.cases_folder(&problem.id).join(name);
                if !path.is_file()
                    && !path.with_extension(std::env::consts::EXE_EXTENSION).is_file()
                {
                    bail!("{role} error: {} is missing\nCreate it, or correct `{role}` in problem.toml.", workspace.show(&path));
                }
                script_or_binary(&path)?
            }
            None if source.is_file() => {
                build::helper(workspace, &problem.id, helper)?.ok_or_else(|| {
                    Error(format!(
                        "{role} error: {} does not compile\nFix the errors above.",
                        workspace.show(&source)
                    ))
                })?
            }
            None => return Ok(None),
        };
        let limits = Limits::new(problem.limits().cpu.max(Duration::from_secs(10)), 2 << 30);
        Ok(Some(Self { role, program, limits }))
    }

    /// Runs a checker on input, output and answer. What it says goes to `log`.
    pub fn check(&self, files: [&Path; 3], log: &Path) -> Result<Ruling> {
        let said = files::create(log)?;
        let mut command = self.program.command();
        command
            .args(files)
            .stdin(Stdio::null())
            .stdout(said.try_clone().map_or(Stdio::null(), Stdio::from))
            .stderr(said);
        let run = process::start_limited(&mut command, self.limits)
            .and_then(|checker| checker.finish(self.limits, &|| super::over_output(&[log])));
        Ok(run.map_or_else(|error| self.cannot_start(&error), |run| self.ruling(&run, log)))
    }

    pub fn cannot_start(&self, error: &Error) -> Ruling {
        self.broken(&error.0.replace('\n', ". "))
    }

    /// What its exit code means, by testlib's conventions.
    pub fn ruling(&self, run: &Finished, log: &Path) -> Ruling {
        let said = Excerpt::tail(log).text();
        let crashed = CRASH_SIGNS.iter().any(|sign| said.contains(sign));
        let last_words = match explain::panic_in(&said) {
            Some((place, message)) => format!("panic at {place}: {message}"),
            None => said.trim().lines().last().unwrap_or("(no message)").into(),
        };
        let verdict = match run.status.code() {
            _ if run.breach.is_some() => {
                return self.broken("it ran out of time, memory or output.")
            }
            Some(0) => return Ruling::ACCEPTED,
            Some(1) if !crashed => Verdict::WrongAnswer,
            Some(2 | 4 | 8) if !crashed => Verdict::PresentationError,
            _ => {
                return self.broken(&format!("it {}: {last_words}", process::describe(run.status)))
            }
        };
        Ruling::new(verdict, format!("The {} says: {last_words}", self.role))
    }

    fn broken(&self, why: &str) -> Ruling {
        Ruling::new(
            Verdict::JuryError,
            format!("Not the solution's fault; {} error: {why}", self.role),
        )
    }
}

/// Scripts go through their interpreter, so that they need no executable bit and work on Windows.
fn script_or_binary(path: &Path) -> Result<Program> {
    Ok(match path.extension().and_then(|extension| extension.to_str()) {
        Some("py") => Program::new(platform::PYTHON, vec![path.into()]),
        Some("js") => Program::new("node", vec![path.into()]),
        // As text, because bash chokes on CRLF.
        Some("sh") => {
            Program::new("bash", vec!["-c".into(), files::read_text(path)?.into(), path.into()])
        }
        _ => Program::new(path, Vec::new()),
    })
}
