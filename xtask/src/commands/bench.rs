use crate::bench::{self, Bench};
use crate::cli::{Args, Command};
use crate::error::{bail, Result, Status};
use crate::report;
use crate::tools::Tools;
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: &["[WORD]"],
    options: &[],
    summary: "Measure the snippets beside their peers",
    details: "Races fastio and search against the programs in xtask/bench, checks that their\n\
              answers agree, and prints CPU time and memory. It takes under two minutes and\n\
              600 MB of disk; keep the machine otherwise idle. A missed target is no failure.\n\
              WORD keeps only the tables with that word in their title, such as `writing`.",
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let word = args.first().unwrap_or_default().to_string_lossy().to_lowercase();
    let (tables, others): (Vec<_>, Vec<_>) =
        bench::tables().into_iter().partition(|table| table.title.to_lowercase().contains(&word));
    if tables.is_empty() {
        let titles: Vec<_> = others.iter().map(|table| table.title).collect();
        bail!("no table has `{word}` in its title\nThey are:\n  {}", titles.join("\n  "));
    }
    let mut bench = Bench::new(workspace, Tools::new(workspace, report::note))?;
    if !bench.has_cpp() {
        report::warning("the C++ contenders are left out: they need g++ on Linux or macOS");
    }
    report::bench::legend();
    let mut results = Vec::new();
    for table in &tables {
        let rows =
            bench.run(table, &|work| report::progress(format!("{}: {work}", table.title)))?;
        report::bench::table(table, &rows);
        results.push((table, rows));
    }
    report::bench::targets(&results);
    Ok(Status::Passed)
}
