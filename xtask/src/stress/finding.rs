//! A failing case, kept until it is saved.

use crate::error::{Context, Result};
use crate::judge::Outcome;
use crate::workspace::{Case, ProblemId, Scratch, Workspace};
use std::fs;
use std::path::Path;

pub struct Finding {
    /// The trial that first failed.
    pub trial: u64,
    pub case: Case,
    pub outcome: Outcome,
    _home: Scratch,
}

impl Finding {
    /// Takes a copy of `case`, whose files the next trial overwrites.
    pub fn new(workspace: &Workspace, trial: u64, case: &Case, outcome: Outcome) -> Result<Self> {
        let home = workspace.scratch()?;
        let keep = |path: &Path, name| {
            let copy = home.file(name);
            fs::copy(path, &copy).map(|_| copy).context("cannot keep the failing case")
        };
        let input = keep(&case.input, "input")?;
        let expected = case.expected.as_deref().map(|path| keep(path, "answer")).transpose()?;
        let case = Case { name: case.name.clone(), input, expected };
        Ok(Self { trial, case, outcome, _home: home })
    }

    /// Stores it as `stress-N`, unless the problem has this very case already.
    pub fn save(&self, workspace: &Workspace, id: &ProblemId) -> Result<Case> {
        let read = |path: &Path| fs::read(path).context(format!("cannot read {}", path.display()));
        let texts = |case: &Case| -> Result<_> {
            Ok((read(&case.input)?, case.expected.as_deref().map(read).transpose()?))
        };
        let ours = texts(&self.case)?;
        let is_same = |case: &Case| texts(case).is_ok_and(|theirs| theirs == ours);
        match workspace.cases(id)?.into_iter().find(is_same) {
            Some(known) => Ok(known),
            None => workspace.add_case(id, "stress", &ours.0, ours.1.as_deref()),
        }
    }
}
