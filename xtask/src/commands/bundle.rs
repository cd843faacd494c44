use super::test::judge_aloud;
use crate::bundle::{self, Language, Submission};
use crate::cli::{Args, Command, Opt};
use crate::error::{bail, Result, Status};
use crate::judge::{build, Judge, Verdict};
use crate::report::{self, verdicts};
use crate::tools::Tools;
use crate::workspace::{files, Case, Problem, Scratch, Workspace};
use crate::{clipboard, process};
use std::path::{Path, PathBuf};
use std::process::Stdio;

const OUT: Opt =
    Opt { name: "--out", value: Some("FILE"), help: "Write it here, not to target/submit/" };
const FORCE: Opt = Opt { name: "--force", value: None, help: "Hand it over even if a case fails" };

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: &["[ID]"],
    options: &[OUT, FORCE],
    summary: "Write the submission, test it, and copy it",
    details: "The submission is one Rust file with the snippets that the solution uses; for\n\
              a Programmers id, one JavaScript file that runs it. That very file is judged\n\
              on every case, and is written and put on the clipboard only if none fails.",
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let problem = workspace.problem(&workspace.given_or_latest(args.first())?)?;
    let language = Language::of(&problem);
    let out = match args.value(&OUT) {
        Some(path) => allowed_destination(workspace, path.as_ref())?,
        None => workspace.target_folder().join("submit").join(format!(
            "{}.{}",
            problem.id,
            language.extension()
        )),
    };
    verdicts::heading(&problem);
    let scratch = workspace.scratch()?;
    let submission = match bundle::submission(
        workspace,
        &Tools::new(workspace, report::note),
        &problem,
        &scratch,
    ) {
        Ok(submission) => submission,
        // If the solution itself is at fault, cargo has just said so, and better.
        Err(_) if matches!(build::solution(workspace, &problem.id), Ok(None)) => {
            verdicts::does_not_compile(&problem.id);
            return Ok(Status::Failed);
        }
        Err(error) => return Err(error),
    };
    let status = test(workspace, &problem, &submission, &scratch)?;
    submission.warnings.iter().for_each(report::warning);
    match (status, args.has(&FORCE)) {
        (Status::Passed, _) => {}
        (_, true) => {
            report::warning("this submission did not pass, and is handed over because of --force")
        }
        (_, false) => {
            report::note("Nothing was written or copied. To submit it anyway, add --force.");
            return Ok(status);
        }
    }
    files::write(&out, submission.text.as_bytes())?;
    report::bundle::handed_over(&out, submission.text.len(), language, clipboard::copy(&out));
    Ok(Status::Passed)
}

/// Where `path` leads, unless writing there could replace something that the user made.
fn allowed_destination(workspace: &Workspace, path: &Path) -> Result<PathBuf> {
    if path.symlink_metadata().is_err() && path != Path::new("-") {
        return Ok(path.into());
    }
    let Some(existing) = path.canonicalize().ok().filter(|existing| existing.is_file()) else {
        bail!("{} is not a plain file\nGive --out the name of one.", path.display());
    };
    let root = workspace.root.canonicalize().unwrap_or_default();
    let is_own = |folder: &&str| existing.starts_with(root.join(folder));
    let is_code =
        existing.extension().is_some_and(|extension| extension == "rs" || extension == "js");
    if ["problems", "testcases", "lib-snippets", "xtask"].iter().any(is_own)
        || existing.starts_with(&root) && !is_code
    {
        bail!(
            "--out would overwrite {}\nChoose a file that is not part of the workspace.",
            path.display()
        );
    }
    Ok(existing)
}

fn test(
    workspace: &Workspace,
    problem: &Problem,
    submission: &Submission,
    scratch: &Scratch,
) -> Result<Status> {
    let is_javascript = Language::of(problem) == Language::JavaScript;
    let mut cases = workspace.cases(&problem.id)?;
    if cases.is_empty() {
        report::warning(format!("{} has no cases, so this submission is untested", problem.id));
        return Ok(Status::Passed);
    }
    for case in cases.iter_mut().filter(|case| is_javascript && case.expected.is_none()) {
        case.expected = native_output(workspace, problem, case, scratch)?;
    }
    let verdicts = judge_aloud(workspace, problem, &submission.program, &cases)?;
    if verdicts.iter().all(|&verdict| verdict == Verdict::Unjudged) {
        report::warning("no case has an expected output, so this submission is untested");
    }
    let is_wrong =
        |verdict: &Verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if let Some(wrong) = verdicts.iter().position(is_wrong) {
        if is_javascript && passes_natively(workspace, problem, &cases[wrong])? {
            report::bundle::differs_from_native(&cases[wrong]);
        }
    } else if let Some(checked) = &submission.checked {
        // An overflow can leave a sample's answer right by luck.
        let judge = Judge::new(workspace, problem)?;
        for case in &cases {
            let outcome = judge.judge(checked, case)?;
            let overflowed = outcome.stderr.text().contains("with overflow");
            if overflowed && passes_natively(workspace, problem, case)? {
                report::bundle::overflows_in_javascript(case, &outcome);
                return Ok(Status::Failed);
            }
        }
    }
    let judged = verdicts.iter().filter(|&&verdict| verdict != Verdict::Unjudged);
    Ok(judged.map(|verdict| verdict.status()).max().unwrap_or(Status::Passed))
}

/// Where a case has no expected output, JavaScript must at least agree with the native bin.
fn native_output(
    workspace: &Workspace,
    problem: &Problem,
    case: &Case,
    scratch: &Scratch,
) -> Result<Option<PathBuf>> {
    let Some(native) = build::solution(workspace, &problem.id)? else { return Ok(None) };
    let output = scratch.file(&format!("{}.out", case.name));
    let mut command = native.command();
    command.stdin(files::open(&case.input)?).stdout(files::create(&output)?).stderr(Stdio::null());
    Ok(process::run_limited(&mut command, problem.limits())?.succeeded().then_some(output))
}

fn passes_natively(workspace: &Workspace, problem: &Problem, case: &Case) -> Result<bool> {
    let Some(native) = build::solution(workspace, &problem.id)? else { return Ok(false) };
    Ok(Judge::new(workspace, problem)?.judge(&native, case)?.verdict() == Verdict::Accepted)
}
