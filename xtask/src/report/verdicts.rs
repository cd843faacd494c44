//! Verdicts: a line a case, or a line a problem.

use super::text::{counted, cut, pad, visible, width, wrap};
use super::{evidence, line, Colour, WIDTH};
use crate::error::Status;
use crate::judge::{Outcome, Verdict};
use crate::platform::Usage;
use crate::workspace::{Case, Problem, ProblemId, Style};
use std::io::IsTerminal;

/// Later failures get their reasons, but not their texts.
const SHOWN_IN_FULL: usize = 3;
const NAME_COLUMNS: usize = 40;

fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::PresentationError => "PE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
        Verdict::CompileError => "CE",
        Verdict::Unjudged => "--",
        Verdict::JuryError => "ERR",
    }
}

fn colour(status: Status) -> Colour {
    match status {
        Status::Passed => Colour::Green,
        Status::Unusable => Colour::Yellow,
        Status::Failed => Colour::Red,
    }
}

pub fn badge(verdict: Verdict) -> String {
    colour(verdict.status()).paint(format!("{:3}", code(verdict)))
}

fn figures(usage: Usage) -> String {
    format!("{:>5} ms {:>6.1} MB", usage.cpu.as_millis(), usage.memory as f64 / f64::from(1 << 20))
}

fn name(problem: &Problem, columns: usize) -> String {
    let title = problem.settings.title.as_deref().unwrap_or_default();
    cut(visible(format!("{} {title}", problem.id).as_bytes()).trim_end(), columns)
}

pub fn heading(problem: &Problem) {
    let limits = problem.limits();
    let limits = format!("({} ms, {} MB)", limits.cpu.as_millis(), limits.memory >> 20);
    let name = name(problem, WIDTH - limits.len() - 1);
    line(format!("{} {}", Colour::Bold.paint(name), Colour::Dim.paint(limits)));
}

/// Before `run` hands the terminal to a solution.
pub fn running(problem: &Problem, was_guessed: bool) {
    let name = name(problem, WIDTH / 2);
    if std::io::stdin().is_terminal() {
        super::note(match problem.style {
            Style::Stdin => format!("{name}: type or paste the input."),
            Style::Function => format!("{name}: give one JSON value a line."),
        });
    } else if was_guessed {
        super::note(format!("Running {name}."));
    }
}

pub fn does_not_compile(id: &ProblemId) {
    line(format!("{} {id} does not compile", badge(Verdict::CompileError)));
}

/// The reasons for a verdict, and the texts that show them.
pub fn explanation(outcome: &Outcome) {
    evidence::notes(outcome);
    evidence::texts(outcome);
    evidence::stderr(outcome);
}

/// A problem's cases, printed as they are judged.
pub struct CaseList {
    name_columns: usize,
    verdicts: Vec<Verdict>,
}

impl CaseList {
    pub fn new(cases: &[Case]) -> Self {
        let widest = cases.iter().map(|case| width(&visible(case.name.as_bytes()))).max();
        Self { name_columns: widest.unwrap_or(0).min(NAME_COLUMNS), verdicts: Vec::new() }
    }

    pub fn add(&mut self, case: &Case, outcome: &Outcome) {
        let name = pad(&cut(&visible(case.name.as_bytes()), NAME_COLUMNS), self.name_columns);
        line(format!("{} {name} {}", badge(outcome.verdict()), figures(outcome.usage)));
        let failures =
            self.verdicts.iter().filter(|verdict| verdict.status() == Status::Failed).count();
        match outcome.verdict() {
            Verdict::Accepted => evidence::stderr(outcome),
            verdict if failures < SHOWN_IN_FULL || verdict == Verdict::Unjudged => {
                explanation(outcome)
            }
            _ => evidence::notes(outcome),
        }
        self.verdicts.push(outcome.verdict());
    }

    /// Prints the summary, and gives back the verdicts.
    pub fn finish(self) -> Vec<Verdict> {
        summary(&self.verdicts, "case");
        if self.verdicts.iter().filter(|verdict| verdict.status() == Status::Failed).count()
            > SHOWN_IN_FULL
        {
            line("To see another case in full, use `just test ID --case NAME`.");
        }
        self.verdicts
    }
}

fn summary(verdicts: &[Verdict], noun: &str) {
    let mut tally: Vec<(Verdict, usize)> = vec![(Verdict::Accepted, 0)];
    for &verdict in verdicts {
        match tally.iter_mut().find(|(seen, _)| *seen == verdict) {
            Some((_, count)) => *count += 1,
            None => tally.push((verdict, 1)),
        }
    }
    let mut text = format!("{} of {} passed", tally[0].1, counted(verdicts.len(), noun));
    for &(verdict, count) in &tally[1..] {
        text += &format!(
            ", {count} {}",
            if verdict == Verdict::Unjudged { "not judged" } else { code(verdict) }
        );
    }
    let status = verdicts.iter().map(|verdict| verdict.status()).max();
    line(colour(status.unwrap_or(Status::Passed)).paint(text));
}

/// Every problem, a line each, printed as they are judged.
#[derive(Default)]
pub struct ProblemList {
    rows: Vec<(ProblemId, Verdict)>,
}

impl ProblemList {
    /// A problem whose cases ran. The row shows the worst of them.
    pub fn add(&mut self, problem: &Problem, outcomes: &[(Verdict, Usage)]) {
        let verdicts = || outcomes.iter().map(|outcome| outcome.0);
        let worst =
            verdicts().rev().max_by_key(|verdict| verdict.status()).unwrap_or(Verdict::Unjudged);
        let passed = verdicts().filter(|&verdict| verdict == Verdict::Accepted).count();
        let most = outcomes.iter().fold(Usage::default(), |most, (_, used)| Usage {
            cpu: most.cpu.max(used.cpu),
            memory: most.memory.max(used.memory),
        });
        let name = pad(&name(problem, NAME_COLUMNS), NAME_COLUMNS);
        let result = match outcomes.len() {
            0 => "no cases; see `just add`".into(),
            total => format!("{:>7} {}", format!("{passed}/{total}"), figures(most)),
        };
        line(format!("{} {name} {result}", badge(worst)));
        self.rows.push((problem.id.clone(), worst));
    }

    /// A problem whose cases could not run.
    pub fn add_obstacle(&mut self, id: &ProblemId, verdict: Verdict, why: &str) {
        let why = visible(why.lines().next().unwrap_or_default().as_bytes());
        line(format!("{} {}", badge(verdict), cut(&format!("{id} {why}"), WIDTH - 4)));
        self.rows.push((id.clone(), verdict));
    }

    pub fn finish(self) -> Status {
        const LISTED: usize = 40;
        let verdicts: Vec<_> = self.rows.iter().map(|row| row.1).collect();
        summary(&verdicts, "problem");
        let failed = self.rows.iter().filter(|row| row.1 != Verdict::Accepted);
        let mut ids: Vec<_> = failed.map(|row| row.0.as_str()).collect();
        if ids.len() > LISTED {
            ids.splice(LISTED.., ["…"]);
        }
        if !ids.is_empty() {
            wrap(&format!("`just test ID` tells more about: {}", ids.join(" ")), WIDTH)
                .iter()
                .for_each(line);
        }
        verdicts.iter().map(|verdict| verdict.status()).max().unwrap_or(Status::Passed)
    }
}
