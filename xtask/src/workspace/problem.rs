//! A problem as it is stored.

use super::{cases, files, source, Case, ProblemId, Settings, Workspace};
use crate::error::Result;
use crate::process::Limits;
use std::time::Duration;

pub struct Problem {
    pub id: ProblemId,
    pub settings: Settings,
    /// The solution's text.
    pub source: String,
    pub style: Style,
}

/// How a solution gets its input and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Stdin,
    /// Through `programmers::serve`: cases hold JSON values.
    Function,
}

impl Problem {
    pub fn limits(&self) -> Limits {
        let default_ms = if self.id.is_programmers() { 10_000 } else { 2_000 };
        let time = Duration::from_millis(self.settings.time_ms.unwrap_or(default_ms));
        Limits::new(time, self.settings.memory_mb.unwrap_or(512) << 20)
    }
}

impl Workspace {
    pub fn problem(&self, id: &ProblemId) -> Result<Problem> {
        let source = files::read_text(&self.solution_path(id))?;
        let serves = source::find(&source::tokens(&source), &["programmers", ":", ":"]).is_some();
        let style = if serves { Style::Function } else { Style::Stdin };
        Ok(Problem { id: id.clone(), settings: self.settings(id)?, source, style })
    }

    /// What `problem.toml` says; nothing, if there is none.
    pub fn settings(&self, id: &ProblemId) -> Result<Settings> {
        let path = self.settings_path(id);
        if !path.exists() {
            return Ok(Settings::default());
        }
        Settings::parse(&files::read_text(&path)?, &self.show(&path))
    }

    pub fn cases(&self, id: &ProblemId) -> Result<Vec<Case>> {
        cases::list(&self.cases_folder(id))
    }
}
