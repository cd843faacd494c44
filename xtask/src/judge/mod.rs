//! From a program and a case to a verdict.

pub mod build;
mod compare;
mod excerpt;
mod explain;
mod interact;
mod jury;
mod outcome;

pub use build::Program;
pub use excerpt::{Excerpt, Place};
pub use outcome::{Difference, Outcome, Ruling, Verdict};

use crate::error::{Context, Result, Status};
use crate::platform::Usage;
use crate::process::{self, Breach};
use crate::workspace::{files, Case, Problem, Scratch, Style, Workspace};
use jury::Jury;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// For stdout and stderr together.
const MAX_OUTPUT: u64 = 256 << 20;

/// Judges one problem's cases, one at a time.
pub struct Judge<'a> {
    problem: &'a Problem,
    checker: Option<Jury>,
    interactor: Option<Jury>,
    /// Clean copies of the case, and what the programs write.
    input: PathBuf,
    expected: PathBuf,
    actual: PathBuf,
    stderr: PathBuf,
    jury_log: PathBuf,
    scratch: Scratch,
}

/// A run of the solution, with a ruling if the way it ended already decides the case.
struct Attempt {
    usage: Usage,
    ruling: Option<Ruling>,
    transcript: Option<Excerpt>,
}

impl<'a> Judge<'a> {
    /// Builds the problem's checker and interactor, if it has any.
    pub fn new(workspace: &Workspace, problem: &'a Problem) -> Result<Self> {
        let scratch = workspace.scratch()?;
        Ok(Self {
            problem,
            checker: Jury::checker(workspace, problem)?,
            interactor: Jury::interactor(workspace, problem)?,
            input: scratch.file("input"),
            expected: scratch.file("expected"),
            actual: scratch.file("actual"),
            stderr: scratch.file("stderr"),
            jury_log: scratch.file("jury"),
            scratch,
        })
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Outcome> {
        files::copy_clean(&case.input, &self.input)?;
        if let Some(expected) = &case.expected {
            files::copy_clean(expected, &self.expected)?;
        }
        let mut solution = program.command();
        solution.current_dir(&self.scratch.path).stderr(files::create(&self.stderr)?);
        let Attempt { usage, ruling, transcript } = match &self.interactor {
            Some(interactor) => self.run_with(interactor, solution)?,
            None => self.run_alone(solution)?,
        };
        let mut ruling = match ruling {
            Some(ruling) => ruling,
            None => self.rule_on_output(case)?,
        };
        let head = |path| {
            if ruling.verdict == Verdict::Accepted {
                Excerpt::default()
            } else {
                Excerpt::head(path)
            }
        };
        let (input, actual) = (head(&self.input), head(&self.actual));
        let expected = case.expected.as_ref().map(|_| head(&self.expected));
        if ruling.verdict.status() == Status::Failed {
            ruling.notes.extend([&input].into_iter().chain(&expected).find_map(explain::odd_text));
        }
        let stderr = Excerpt::tail(&self.stderr);
        Ok(Outcome { usage, stderr, input, expected, actual, transcript, ruling })
    }

    fn run_alone(&self, mut solution: Command) -> Result<Attempt> {
        let limits = self.problem.limits();
        solution.stdin(files::open(&self.input)?).stdout(files::create(&self.actual)?);
        let run = process::start_limited(&mut solution, limits)?
            .finish(limits, &|| over_output(&[&self.actual, &self.stderr]))?;
        Ok(Attempt { usage: run.usage, ruling: self.bad_ending(&run), transcript: None })
    }

    fn run_with(&self, jury: &Jury, mut solution: Command) -> Result<Attempt> {
        let limits = self.problem.limits();
        files::create(&self.actual)?;
        let mut interactor = jury.program.command();
        interactor.args([&self.input, &self.actual]).stderr(files::create(&self.jury_log)?);
        let start = |command: &mut Command, limits| {
            process::start_limited(command.stdin(Stdio::piped()).stdout(Stdio::piped()), limits)
                .map(|process| (process, limits))
        };
        let interactor = match start(&mut interactor, jury.limits) {
            Ok(started) => started,
            Err(error) => {
                return Ok(Attempt {
                    usage: Usage::default(),
                    ruling: Some(jury.cannot_start(&error)),
                    transcript: None,
                })
            }
        };
        let too_much = || over_output(&[&self.actual, &self.stderr, &self.jury_log]);
        let talk = interact::converse(start(&mut solution, limits)?, interactor, &too_much)?;

        let idle = |run: &process::Finished| run.usage.cpu < limits.cpu / 2;
        let stalled = talk.solution.breach == Some(Breach::Wall)
            && idle(&talk.solution)
            && idle(&talk.interactor);
        let objection = Some(jury.ruling(&talk.interactor, &self.jury_log))
            .filter(|ruling| ruling.verdict != Verdict::Accepted);
        // Once one side has failed, the other's failure is only a consequence.
        let ruling = if talk.interactor_ended_first {
            objection.or(self.bad_ending(&talk.solution))
        } else if stalled {
            Some(Ruling::new(Verdict::TimeLimit, "Both sides were waiting for each other. End each message with a newline, and flush it before reading."))
        } else {
            self.bad_ending(&talk.solution).or(objection)
        };
        Ok(Attempt { usage: talk.solution.usage, ruling, transcript: Some(talk.transcript) })
    }

    fn bad_ending(&self, run: &process::Finished) -> Option<Ruling> {
        (!run.succeeded())
            .then(|| explain::bad_ending(self.problem, run, &Excerpt::tail(&self.stderr).text()))
    }

    fn rule_on_output(&self, case: &Case) -> Result<Ruling> {
        match (&self.checker, &case.expected) {
            (Some(checker), Some(_)) => {
                checker.check([&self.input, &self.actual, &self.expected], &self.jury_log)
            }
            (None, _) if self.interactor.is_some() => Ok(Ruling::ACCEPTED),
            (None, Some(_)) => self.compare().context("cannot compare the output"),
            (_, None) => Ok(Ruling::new(
                Verdict::Unjudged,
                format!(
                    "There is no expected output. To judge this case, create {}.out; for a checker it may be empty.",
                    case.name
                ),
            )),
        }
    }

    fn compare(&self) -> std::io::Result<Ruling> {
        let read = |path| std::fs::File::open(path).map(BufReader::new);
        let (expected, actual) = (read(&self.expected)?, read(&self.actual)?);
        let tolerance = self.problem.settings.tolerance;
        let mismatch = match self.problem.style {
            Style::Stdin => compare::text(expected, actual, tolerance)?,
            Style::Function => compare::values(expected, actual, tolerance),
        };
        let Some(mismatch) = mismatch else { return Ok(Ruling::ACCEPTED) };
        let difference = Difference {
            expected: Place::at(&self.expected, mismatch.expected)?,
            actual: Place::at(&self.actual, mismatch.actual)?,
        };
        Ok(Ruling {
            difference: Some(difference),
            ..explain::mismatch(self.problem, mismatch.kind)
        })
    }
}

fn over_output(files: &[&Path]) -> Option<Breach> {
    (files.iter().map(|path| excerpt::len(path)).sum::<u64>() > MAX_OUTPUT)
        .then_some(Breach::Output)
}
