//! The cases in a problem's folder.

use super::{files, Lock, ProblemId, Workspace};
use crate::error::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

impl Case {
    /// The case that `name` stands for in `folder`, whether or not its input exists yet.
    pub fn named(folder: &Path, name: &str) -> Self {
        let file = |ending| folder.join(format!("{name}.{ending}"));
        let expected = ["out", "ans"].map(file).into_iter().find(|path| path.is_file());
        Self { name: name.into(), input: file("in"), expected }
    }
}

/// In natural order.
pub fn list(folder: &Path) -> Result<Vec<Case>> {
    Ok(among(folder, &files::names_in(folder)?))
}

/// Hidden files, such as editors leave, are no cases.
fn among(folder: &Path, names: &[String]) -> Vec<Case> {
    let stems = names
        .iter()
        .filter(|name| !name.starts_with('.'))
        .filter_map(|name| name.strip_suffix(".in"));
    stems.map(|name| Case::named(folder, name)).collect()
}

impl Workspace {
    /// Files that look as if they were meant for a case or the settings, but are not read.
    pub fn unread_files(&self, id: &ProblemId) -> Result<Vec<String>> {
        let folder = self.cases_folder(id);
        let mut names = files::names_in(&folder)?;
        let files_of = |case: Case| [Some(case.input), case.expected];
        let read: HashSet<_> =
            among(&folder, &names).into_iter().flat_map(files_of).flatten().collect();
        names.retain(|name| {
            let lower = name.to_lowercase();
            let meant = lower.strip_suffix(".txt").unwrap_or(&lower);
            let looks_meant =
                [".in", ".out", ".ans", ".toml"].iter().any(|ending| meant.ends_with(ending));
            looks_meant
                && !name.starts_with('.')
                && name != "problem.toml"
                && !read.contains(&folder.join(name))
        });
        Ok(names)
    }

    /// Stores a case as `PREFIX-N`, with the first N that is free.
    pub fn add_case(
        &self,
        id: &ProblemId,
        prefix: &str,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Case> {
        let _lock = self.lock(Lock::Storing)?;
        let folder = self.cases_folder(id);
        let free = (1..)
            .map(|number| Case::named(&folder, &format!("{prefix}-{number}")))
            .find(|case| !case.input.exists() && case.expected.is_none())
            .expect("a folder holds finitely many files");
        // The input comes last, because it is what makes the case visible.
        if let Some(expected) = expected {
            files::write(&free.input.with_extension("out"), expected)?;
        }
        files::write(&free.input, input)?;
        Ok(Case::named(&folder, &free.name))
    }
}
