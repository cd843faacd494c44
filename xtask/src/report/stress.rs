//! The course of a hunt, and what it found.

use super::text::counted;
use super::{evidence, line, verdicts, warning, Colour};
use crate::stress::{input_bytes, Finding, Progress, Shrunk, Tally};
use crate::workspace::{Case, Problem, ProblemId, Style};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A shrunk input is the point of the hunt, so it gets more room than in a test.
const INPUT_LINES: usize = 30;

pub fn created(id: &ProblemId, file: &str) {
    line(format!("Created {file}; nothing was tested yet."));
    line(format!("Fill in its generator and brute force, then run `just stress {id}` again."));
}

pub fn begin(file: &str, seed: u64) {
    line(format!("Hunting with {file}, --seed {seed}"));
}

pub fn progress(progress: Progress) {
    static SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
    let mut shown = SHOWN.lock().unwrap();
    if shown.is_none_or(|shown| shown.elapsed() > Duration::from_millis(100)) {
        *shown = Some(Instant::now());
        super::progress(match progress {
            Progress::Searching(tally) => format!("Searching: {}", effort(tally)),
            Progress::Shrinking { bytes, runs } => {
                format!("Shrinking: {} after {}", size(bytes), counted(runs, "run"))
            }
        });
    }
}

pub fn nothing_found(tally: &Tally) {
    let is_blind = tally.unanswered == tally.inputs;
    let verdict = if is_blind { "No crash or timeout" } else { "No counter-example" };
    let (effort, largest) = (effort(tally), size(tally.largest_bytes));
    line(format!("{}: {effort}, up to {largest}.", Colour::Green.paint(verdict)));
    if is_blind {
        warning("no answer was checked, since the brute force gave none");
    } else if tally.unanswered > 0 {
        line(format!("{} of them had no answer from the brute force.", tally.unanswered));
    }
    if tally.rejected > tally.inputs {
        warning("the generator rejects nearly everything, so some sizes may go untested");
    }
    if !tally.is_varied && tally.inputs > 1 {
        warning("every input looked the same; does the generator use `draw`?");
    }
}

pub fn found(finding: &Finding, tally: &Tally) {
    let (number, bytes) = (finding.trial + 1, size(input_bytes(&finding.case)));
    line(format!("Input {number} fails ({bytes}, after {}).", seconds(tally.time)));
}

pub fn shrunk(problem: &Problem, shrunk: &Shrunk, saved: &Case, file: &str) {
    let Shrunk { finding: Finding { outcome, .. }, runs, time, is_settled } = shrunk;
    let (bytes, runs, time) = (size(input_bytes(saved)), counted(*runs, "run"), seconds(*time));
    let more = if *is_settled == Ok(false) { " More --seconds may shrink it further." } else { "" };
    line(format!("Shrunk to {bytes} in {runs}, {time}.{more}"));

    line(format!("{} {}", verdicts::badge(outcome.verdict()), saved.name));
    evidence::notes(outcome);
    let mut input = outcome.input.clone();
    if problem.style == Style::Function {
        // A row a line, so that a board looks like one.
        input.bytes = input.text().replace("],[", "],\n [").into_bytes();
    }
    evidence::first_lines("input", &input, INPUT_LINES);
    evidence::outputs(outcome);
    evidence::stderr(outcome);

    line(match saved.expected {
        Some(_) => format!("Saved as {file}, with the brute force's answer."),
        None => format!("Saved as {file}, without an answer: the brute force gave none."),
    });
    line(format!("Fix the solution, then run `just test {}`.", problem.id));
    if let Err(error) = is_settled {
        warning(format!("shrinking stopped early: {error}"));
    }
}

fn effort(tally: &Tally) -> String {
    let rate = tally.inputs as f64 / tally.time.as_secs_f64();
    format!("{} in {} ({rate:.0}/s)", counted(tally.inputs, "input"), seconds(tally.time))
}

fn size(bytes: u64) -> String {
    counted(bytes as usize, "byte")
}

fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f64())
}
