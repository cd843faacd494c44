//! `just bench`: races the snippets against their peers, whose sources are in `xtask/bench`.

mod inputs;
mod programs;
mod races;
mod target;
mod timing;

pub use races::{tables, Table};
pub use target::{Outcome, Target};

use crate::error::{bail, Context, Result};
use crate::tools::Tools;
use crate::workspace::{Lock, Scratch, Workspace};
use programs::Programs;
use races::{Medium, Race, BARE_READER};

/// Contenders take turns for so many rounds, and each one's quickest run counts.
const ROUNDS: usize = 11;
/// A slow contender sits out once it has had two runs and this much CPU time.
const ENOUGH_MS: f64 = 700.0;

pub struct Score {
    pub name: &'static str,
    /// CPU time, user and system.
    pub ms: f64,
    /// Peak resident memory.
    pub mib: f64,
}

/// The result of one race. Our contender's score comes first.
pub struct Row {
    pub work: &'static str,
    pub scores: Vec<Score>,
    pub outcomes: Vec<Outcome>,
}

pub struct Bench<'a> {
    workspace: &'a Workspace,
    scratch: Scratch,
    programs: Programs<'a>,
}

impl<'a> Bench<'a> {
    pub fn new(workspace: &'a Workspace, tools: Tools<'a>) -> Result<Self> {
        Ok(Self {
            workspace,
            scratch: workspace.scratch()?,
            programs: Programs::new(workspace, tools),
        })
    }

    pub fn has_cpp(&self) -> bool {
        self.programs.has_cpp
    }

    /// Runs the races of `table`, telling `starting` of each.
    pub fn run(&mut self, table: &Table, starting: &dyn Fn(&str)) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for race in &table.races {
            starting(race.work);
            let scores = self.race(race, table.medium)?;
            if !scores.is_empty() {
                let outcomes = race.targets.iter().filter_map(|aim| aim.judge(&scores)).collect();
                rows.push(Row { work: race.work, scores, outcomes });
            }
        }
        Ok(rows)
    }

    fn race(&mut self, race: &Race, medium: Medium) -> Result<Vec<Score>> {
        let mut runners = Vec::new();
        for entry in &race.entries {
            if let Some(path) = self.programs.get(entry.program, &self.scratch)? {
                let score = Score { name: entry.name, ms: f64::INFINITY, mib: 0.0 };
                runners.push((entry, path, score, 0.0));
            }
        }
        let [input, ours, theirs] = ["input", "ours", "theirs"].map(|name| self.scratch.file(name));
        race.input.write_to(&input).context("cannot write the input")?;

        let _alone = self.workspace.lock(Lock::Timing)?;
        for round in 0..ROUNDS {
            for (place, (entry, path, score, spent)) in runners.iter_mut().enumerate() {
                if round >= 2 && *spent > ENOUGH_MS {
                    continue;
                }
                let who = format!("{} on \"{}\"", entry.name, race.work);
                let output = if place == 0 { &ours } else { &theirs };
                let usage = timing::run(path, &entry.args, medium, &input, output).context(&who)?;
                let is_compared = round == 0 && place > 0 && entry.program != BARE_READER;
                if is_compared && !timing::same_bytes(&ours, &theirs).context(&who)? {
                    let first = race.entries[0].name;
                    bail!("{who} prints another answer than {first}\nOne of them has a bug.");
                }
                let ms = usage.cpu.as_secs_f64() * 1000.0;
                *spent += ms;
                score.ms = score.ms.min(ms);
                score.mib = score.mib.max(usage.memory as f64 / (1 << 20) as f64);
            }
        }
        Ok(runners.into_iter().map(|(_, _, score, _)| score).collect())
    }
}
