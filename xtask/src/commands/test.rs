use crate::cli::{Args, Command, Opt};
use crate::error::{bail, Result, Status};
use crate::judge::{build, Judge, Program, Verdict};
use crate::report::verdicts::{self, CaseList, ProblemList};
use crate::workspace::{Case, Lock, Problem, ProblemId, Workspace};
use crate::{report, spelling};
use std::ffi::OsStr;

pub const CASE: Opt = Opt { name: "--case", value: Some("NAME"), help: "Judge only this case" };

pub const COMMAND: Command = Command {
    name: "test",
    operands: &["[ID...]"],
    options: &[CASE],
    summary: "Build, then judge every case; with no id, every problem",
    details: "Cases are testcases/ID/NAME.in with NAME.out; limits come from problem.toml.\n\
              The build is optimised, but stops at an integer overflow.\n\
              Exit status: 0 all passed, 1 the solution failed, 2 something else is wrong.",
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let only = args.value(&CASE);
    let ids = match &args.operands[..] {
        [] if only.is_none() => return test_all(workspace),
        [] => vec![workspace.given_or_latest(None)?],
        words => words.iter().map(|word| workspace.resolve(word)).collect::<Result<_>>()?,
    };
    Ok(ids.iter().map(|id| test_one(workspace, id, only)).max().unwrap_or(Status::Passed))
}

/// Tests a problem in full detail. An error is reported and ends only this test.
pub fn test_one(workspace: &Workspace, id: &ProblemId, only: Option<&OsStr>) -> Status {
    try_test_one(workspace, id, only).unwrap_or_else(|error| {
        report::error(&error);
        Status::Unusable
    })
}

fn try_test_one(workspace: &Workspace, id: &ProblemId, only: Option<&OsStr>) -> Result<Status> {
    let problem = workspace.problem(id)?;
    let mut cases = workspace.cases(id)?;
    if let Some(name) = only.filter(|_| !cases.is_empty()) {
        cases = vec![pick(&cases, &name.to_string_lossy())?];
    }
    verdicts::heading(&problem);
    let Some(program) = build::solution(workspace, id)? else {
        verdicts::does_not_compile(id);
        return Ok(Status::Failed);
    };
    if cases.is_empty() {
        bail!("{id} has no cases\nCopy its page and run `just paste {id}`, or type one with `just add {id}`.");
    }
    let verdicts = judge_aloud(workspace, &problem, &program, &cases)?;
    Ok(verdicts.iter().map(|verdict| verdict.status()).max().unwrap_or(Status::Passed))
}

fn pick(cases: &[Case], name: &str) -> Result<Case> {
    let is_named =
        |case: &&Case| case.name == name || Some(&*case.name) == name.strip_suffix(".in");
    if let Some(case) = cases.iter().find(is_named) {
        return Ok(case.clone());
    }
    let names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
    bail!(
        "there is no case `{name}`\nThe nearest are {}.",
        spelling::nearest(name, &names, 3).join(", ")
    )
}

/// Judges `cases`, with a line for each and a summary.
pub fn judge_aloud(
    workspace: &Workspace,
    problem: &Problem,
    program: &Program,
    cases: &[Case],
) -> Result<Vec<Verdict>> {
    for name in workspace.unread_files(&problem.id)? {
        report::warning(format!("testcases/{}/{name} is not read\nThe names are NAME.in, one NAME.out for it, and problem.toml.", problem.id));
    }
    let judge = Judge::new(workspace, problem)?;
    report::progress("Waiting for another command to finish its cases");
    let lock = workspace.lock(Lock::Timing);
    report::clear_progress();
    let _lock = lock?;
    let mut list = CaseList::new(cases);
    for case in cases {
        list.add(case, &judge.judge(program, case)?);
    }
    Ok(list.finish())
}

pub fn test_all(workspace: &Workspace) -> Result<Status> {
    // Says so if there is no problem at all.
    workspace.given_or_latest(None)?;
    let ids = workspace.ids()?;
    let mut progress = |done| report::progress(format!("Building: {done} of {}", ids.len()));
    progress(0);
    let built = build::all_solutions(workspace, &mut progress)?;
    let mut list = ProblemList::default();
    for (done, id) in ids.iter().enumerate() {
        report::progress(format!("Testing {id}: {done} of {} done", ids.len()));
        let Some(program) = built.programs.get(id.as_str()) else {
            let why =
                built.errors.get(id.as_str()).map_or("a snippet does not compile", String::as_str);
            list.add_obstacle(id, Verdict::CompileError, why);
            continue;
        };
        if let Err(error) = add_row(workspace, id, program, &mut list) {
            list.add_obstacle(id, Verdict::JuryError, &error.0);
        }
    }
    Ok(list.finish())
}

/// Judges every case quietly, for one row of `list`.
pub fn add_row(
    workspace: &Workspace,
    id: &ProblemId,
    program: &Program,
    list: &mut ProblemList,
) -> Result<()> {
    let problem = workspace.problem(id)?;
    let judge = Judge::new(workspace, &problem)?;
    let _lock = workspace.lock(Lock::Timing)?;
    let mut outcomes = Vec::new();
    for case in workspace.cases(id)? {
        let outcome = judge.judge(program, &case)?;
        outcomes.push((outcome.verdict(), outcome.usage));
    }
    list.add(&problem, &outcomes);
    Ok(())
}
