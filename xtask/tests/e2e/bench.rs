use crate::sandbox::{repository, Run, Sandbox};
use std::process::Command;

#[test]
fn an_unknown_word_lists_the_tables() {
    Sandbox::with(&[]).run(&["bench", "sorting"]).exits(2).says("`sorting`").says("Searching a");
}

#[test]
fn contenders_are_compared_before_their_times_are_shown() {
    let sandbox = Sandbox::with(&[]);
    let prints = |answer: u32| format!("fn main() {{ println!(\"{answer}\") }}");
    sandbox.write("xtask/bench/search_snippets.rs", prints(1));
    sandbox.write("xtask/bench/search_by_hand.rs", prints(1));
    let agreed = sandbox.run(&["bench", "searching"]);
    agreed.exits(0).says("BFS with one jump |").says("of 2 targets").never_says("Reading");

    sandbox.write("xtask/bench/search_by_hand.rs", prints(2));
    let differed = sandbox.run(&["bench", "searching"]);
    differed.exits(2).says("prints another answer than search").never_says("targets");
}

/// Cargo knows nothing of these files, so nothing else notices when a snippet leaves them behind.
#[test]
fn the_rust_contenders_compile() {
    let sandbox = Sandbox::with(&["fastio", "grid", "rng", "search"]);
    for entry in std::fs::read_dir(repository().join("xtask/bench")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if let Some(stem) = name.strip_suffix(".rs") {
            let path = format!("xtask/bench/{name}");
            sandbox.copy(&path);
            sandbox.solution(stem, &sandbox.read(&path));
        }
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--quiet", "--package", "problems", "--bins"]).current_dir(&sandbox.root);
    Run::of(&mut cargo, b"").exits(0).never_says("warning");
}
