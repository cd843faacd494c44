//! What judging a case finds.

use super::excerpt::{Excerpt, Place};
use crate::error::Status;
use crate::platform::Usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The solution ran well, but there is nothing to compare its output with.
    Unjudged,
    /// The checker, the interactor or the expected output is broken.
    JuryError,
}

impl Verdict {
    pub fn status(self) -> Status {
        match self {
            Verdict::Accepted => Status::Passed,
            Verdict::Unjudged | Verdict::JuryError => Status::Unusable,
            _ => Status::Failed,
        }
    }
}

/// A verdict with its reasons.
#[derive(Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    /// Sentences for the user: what happened, then hints.
    pub notes: Vec<String>,
    pub difference: Option<Difference>,
}

impl Ruling {
    pub const ACCEPTED: Self =
        Self { verdict: Verdict::Accepted, notes: Vec::new(), difference: None };

    pub fn new(verdict: Verdict, note: impl Into<String>) -> Self {
        Self { verdict, notes: vec![note.into()], difference: None }
    }
}

/// Where the output first departs from the expected one.
#[derive(Debug)]
pub struct Difference {
    pub expected: Place,
    pub actual: Place,
}

/// A ruling with the evidence. It holds little, however large the case.
#[derive(Debug)]
pub struct Outcome {
    pub ruling: Ruling,
    pub usage: Usage,
    pub stderr: Excerpt,
    /// These three are left empty for an accepted case.
    pub input: Excerpt,
    pub expected: Option<Excerpt>,
    pub actual: Excerpt,
    /// The end of the conversation with an interactor.
    pub transcript: Option<Excerpt>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.ruling.verdict
    }
}
