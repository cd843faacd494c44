//! What `paste`, `listen`, `new` and `add` found and wrote.

use super::text::{self, counted};
use super::{line, Colour, WIDTH};
use crate::import::store::{Fate, Stored};
use crate::import::{Special, Statement};
use crate::workspace::{Case, Helper, ProblemId, Workspace};
use std::io::{stderr, Write};

const MAX_WARNINGS: usize = 20;

pub fn imported(workspace: &Workspace, statement: &Statement, stored: &Stored) {
    let id = &stored.id;
    let title = text::visible(statement.settings.title.as_deref().unwrap_or_default().as_bytes());
    line(Colour::Bold.paint(text::cut(format!("{id} {title}").trim_end(), WIDTH)));

    let limits = [
        statement.settings.time_ms.map(|limit| format!("{} s", limit as f64 / 1000.0)),
        statement.settings.memory_mb.map(|limit| format!("{limit} MB")),
        statement.settings.tolerance.map(|error| format!("tolerance {error:e}")),
    ];
    let limits: Vec<_> = limits.into_iter().flatten().collect();
    if !limits.is_empty() {
        field("limits", &limits.join(", "));
    }
    if let Some(signature) = &statement.signature {
        field("function", &signature.to_string().replace("\n", "\n            "));
    }
    if !stored.samples.is_empty() {
        field(
            "samples",
            &format!("{} ({})", workspace.show(&workspace.cases_folder(id)), tally(stored)),
        );
    }
    let fate = if stored.solution == Fate::Created { "created" } else { "left as it is" };
    field("solution", &format!("{} ({fate})", workspace.show(&workspace.solution_path(id))));

    let warnings = warnings(workspace, statement, stored);
    for warning in warnings.iter().take(MAX_WARNINGS) {
        super::warning(warning);
    }
    if warnings.len() > MAX_WARNINGS {
        super::note(format!("... and {}", counted(warnings.len() - MAX_WARNINGS, "more warning")));
    }
    let first = if stored.solution == Fate::Unchanged { "" } else { "write the solution, then " };
    line(format!("Next: {first}`just test {id}`."));
}

fn field(name: &str, value: &str) {
    line(format!("  {}  {value}", Colour::Dim.paint(format!("{name:8}"))));
}

/// Such as "2 new, 1 unchanged".
fn tally(stored: &Stored) -> String {
    let words = [
        (Fate::Created, "new"),
        (Fate::Replaced, "replaced"),
        (Fate::Unchanged, "unchanged"),
        (Fate::Kept, "kept"),
    ];
    let counts = words.iter().filter_map(|(fate, word)| {
        let count = stored.samples.iter().filter(|sample| sample.1 == *fate).count();
        (count > 0).then(|| format!("{count} {word}"))
    });
    counts.collect::<Vec<_>>().join(", ")
}

/// Those that call for action come before the doubts about single samples.
fn warnings(workspace: &Workspace, statement: &Statement, stored: &Stored) -> Vec<String> {
    let id = &stored.id;
    let helper = |helper| {
        format!("{} (see docs/judging.md)", workspace.show(&workspace.helper_path(id, helper)))
    };
    let special = statement.special.iter().filter_map(|special| match special {
        Special::Checker if statement.settings.tolerance.is_some() => None,
        Special::Checker => Some(format!(
            "special judge: other answers than the samples' may be right. To accept them, write a checker, {}",
            helper(Helper::Checker)
        )),
        Special::Interactive => Some(format!(
            "this problem is interactive, so its samples are only transcripts. To test it, write {}, and replace them with inputs for that",
            helper(Helper::Interactor)
        )),
        Special::Function => Some("this problem asks for a function, not a program; see whether it takes Rust".into()),
        Special::TwoSteps => Some("this is a two-step problem: the judge runs the solution twice, so the samples' outputs are only examples".into()),
    });
    let mut warnings: Vec<_> = special.collect();
    if stored.solution == Fate::Kept {
        warnings.push("your solution has another signature; change it to the one above".into());
    }
    if stored.samples.is_empty() {
        warnings.push(format!("the page has no samples; add a case with `just add {id}`"));
    }
    let kept: Vec<_> = stored
        .samples
        .iter()
        .filter(|sample| sample.1 == Fate::Kept)
        .map(|sample| sample.0.as_str())
        .collect();
    if !kept.is_empty() {
        warnings.push(format!(
            "kept the stored {}, which the page gives differently; `--force` takes the page's",
            kept.join(", ")
        ));
    }
    if !stored.overruled.is_empty() {
        warnings.push(format!(
            "kept your problem.toml, though the page says {}",
            stored.overruled.join(", ")
        ));
    }
    warnings.extend(statement.warnings.iter().cloned());
    warnings
}

pub fn created(workspace: &Workspace, id: &ProblemId) {
    line(format!("Created {}", workspace.show(&workspace.solution_path(id))));
    line(format!("Next: `just paste {id}` or `just add {id}` for cases, then `just test {id}`."));
}

pub fn added(workspace: &Workspace, id: &ProblemId, case: &Case) {
    let output =
        if case.expected.is_some() { "and its expected output" } else { "with no expected output" };
    line(format!("Added {} {output}", workspace.show(&case.input)));
    line(format!("Next: `just test {id}`."));
}

pub fn listening(address: std::net::SocketAddr) {
    line(format!("Listening on {address} until Ctrl-C."));
    line("On a problem's page, click Competitive Companion's green plus.");
}

/// Rubs out the terminal's echo of a control key, such as `^?`, and the `text` before it.
pub fn erase_key(text: &str) {
    let _ = write!(stderr(), "{}", "\x08 \x08".repeat("^?".len() + text::width(text)));
}
