//! Commands that run for long or side by side, and what they leave behind.

use crate::sandbox::Sandbox;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};
use std::time::Duration;

/// Patience for a busy machine, not a measure of speed.
#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..6_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "gave up waiting until {what}");
}

fn interrupt(mut tool: Child) -> Option<i32> {
    Command::new("sh").args(["-c", "kill -INT $0", &tool.id().to_string()]).status().unwrap();
    tool.wait().unwrap().code()
}

/// A solution that starts a sleeping child, notes both process ids, and waits.
fn family(time_ms: u32) -> Sandbox {
    let sandbox = Sandbox::single("", "", "");
    let pids = sandbox.root.join("pids");
    sandbox.solution(
        "1",
        &format!(
            "fn main() {{
                let mut child = std::process::Command::new(\"sleep\").arg(\"300\").spawn().unwrap();
                std::fs::write({pids:?}, format!(\"{{}} {{}}\", std::process::id(), child.id())).unwrap();
                child.wait().unwrap();
            }}"
        ),
    );
    sandbox.settings("1", &format!("time_ms = {time_ms}"));
    sandbox
}

fn assert_family_is_gone(sandbox: &Sandbox) {
    for pid in sandbox.read("pids").split(' ') {
        eventually("the process is gone", || {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            matches!(state.trim_ascii(), [] | [b'Z', ..])
        });
    }
    assert_eq!(std::fs::read_dir(sandbox.root.join("target/scratch")).unwrap().count(), 0);
}

#[test]
fn a_timeout_ends_the_solutions_children() {
    let sandbox = family(500);
    sandbox.run(&["test", "1"]).exits(1).says("TLE a");
    assert_family_is_gone(&sandbox);
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let sandbox = family(200_000);
    let tool = sandbox.command(&["test", "1"]).spawn().unwrap();
    eventually("the solution runs", || sandbox.exists("pids") && !sandbox.read("pids").is_empty());
    assert_eq!(interrupt(tool), Some(130));
    assert_family_is_gone(&sandbox);
}

#[test]
fn commands_side_by_side_take_turns() {
    let sandbox = Sandbox::with(&[]);
    let busy = sandbox.root.join("busy");
    for id in ["1", "2"] {
        let source = format!(
            "fn main() {{
                std::fs::create_dir({busy:?}).unwrap();
                std::thread::sleep(std::time::Duration::from_millis(100));
                std::fs::remove_dir({busy:?}).unwrap();
                println!(\"{id}\");
            }}"
        );
        sandbox.solution(id, &source);
        ["a", "b", "c"].iter().for_each(|name| sandbox.case(id, name, "", id));
    }
    std::thread::scope(|scope| {
        for id in ["1", "2", "1", "2"] {
            scope.spawn(|| {
                sandbox.run(&["test", id]).exits(0).says("3 of 3");
            });
        }
    });
}

#[test]
fn run_answers_while_its_input_is_still_open() {
    let sandbox = Sandbox::with_problem("14948");
    let mut tool = sandbox.command(&["run", "14948"]).spawn().unwrap();
    let mut stdin = tool.stdin.take().unwrap();
    stdin.write_all(b"1 2\n3 7\n").unwrap();
    assert_eq!(tool.wait_with_output().unwrap().stdout, b"7\n");
}

#[test]
fn watch_tests_again_after_each_kind_of_save() {
    let sandbox = Sandbox::with(&["rng"]);
    let set_constant =
        |value| sandbox.write("lib-snippets/rng/src/lib.rs", format!("pub const N: u8 = {value};"));
    set_constant(1);
    sandbox.solution("1", "fn main() { println!(\"{}\", rng::N) }");
    sandbox.case("1", "a", "", "1");
    let mut tool = sandbox.command(&["watch"]).spawn().unwrap();
    let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_summary = || lines.find(|line| line.contains("passed")).unwrap();
    assert_eq!(next_summary(), "1 of 1 case passed");

    set_constant(2);
    assert_eq!(next_summary(), "0 of 1 case passed, 1 WA");
    sandbox.write("testcases/1/a.out", "2");
    assert_eq!(next_summary(), "1 of 1 case passed");
    sandbox.write("draft", "fn main() { panic!() }");
    std::fs::rename(sandbox.root.join("draft"), sandbox.root.join("problems/src/bin/1.rs"))
        .unwrap();
    assert_eq!(next_summary(), "0 of 1 case passed, 1 RE");
    assert_eq!(interrupt(tool), Some(130));
}
