//! Checkers and interactors.

use crate::sandbox::Sandbox;

#[test]
fn a_rust_checker_is_used_because_it_exists() {
    let sandbox = Sandbox::with(&["jury"]);
    let checker = |body: &str| {
        sandbox.write(
            "problems/examples/1_checker.rs",
            format!("fn main() {{ jury::check(|input, output, _| {{ {body} }}) }}"),
        );
    };
    checker("let n: i32 = input.read(); let parts: Vec<i32> = output.vec(2); jury::require!(parts[0] + parts[1] == n, \"the sum is not {n}\");");
    sandbox.case("1", "a", "\u{feff}5\r\n", "1 4");
    for (output, code, words) in [
        ("2 3", 0, "AC a"),
        ("2 2", 1, "The checker says: the sum is not 5"),
        ("2", 1, "the output ends too early"),
        ("2 x", 1, "`x` where i32 belongs"),
        ("2 3 4", 1, "goes on after the answer"),
    ] {
        sandbox.solution("1", &format!("fn main() {{ println!(\"{output}\") }}"));
        sandbox.run(&["test", "1"]).exits(code).says(words);
    }
    checker("input.vec::<i32>(9); output.read::<i32>();");
    sandbox
        .run(&["test", "1"])
        .exits(2)
        .says("checker error")
        .says("the input ends too early")
        .never_says("WA");
    checker("oops");
    sandbox.run(&["test", "1"]).exits(2).says("checker error").says("does not compile");
}

#[test]
#[ignore = "needs Python; `just check` runs it"]
fn any_program_can_check_with_python() {
    let sandbox = Sandbox::single("print!(\"out\");", "in", "answer");
    sandbox.settings("1", "checker = 'my check.py'");
    sandbox.run(&["test", "1"]).exits(2).says("checker error").says("my check.py is missing");
    for (script, code, words) in [
        ("sys.exit([open(f).read() for f in sys.argv[1:]] != ['in', 'out', 'answer'])", 0, "AC a"),
        ("sys.exit('too small')", 1, "WA a"),
        ("sys.exit(2)", 1, "PE a"),
        ("sys.exit(3)", 2, "checker error"),
        ("1 / 0", 2, "ZeroDivisionError"),
        ("def", 2, "checker error"),
    ] {
        sandbox.write("testcases/1/my check.py", format!("import sys\n{script}\n"));
        sandbox.run(&["test", "1"]).exits(code).says(words);
    }
}

const DOUBLING: &str = "fn main() {
    jury::interact(|input, solution| {
        for n in input.vec::<i32>(2) {
            println!(\"{n}\");
            let reply: i32 = solution.read();
            jury::require!(reply == 2 * n, \"{reply} is not twice {n}\");
        }
    })
}";

#[test]
fn an_interactor_talks_to_the_solution() {
    let sandbox = Sandbox::with(&["fastio", "jury"]);
    sandbox.write("problems/examples/1_interactor.rs", DOUBLING);
    sandbox.write("testcases/1/a.in", "2 5");
    sandbox.settings("1", "time_ms = 1000");
    let test = |body: &str| {
        let start = "let (mut input, mut out) = fastio::stdio(); for _ in 0..2 { let n: i32 = input.read();";
        sandbox.solution("1", &format!("#![allow(unused)] fn main() {{ {start} {body} }} }}"));
        sandbox.run(&["test", "1"])
    };
    test("out.line(2 * n)").exits(0).says("AC a");
    test("out.line(n * n)")
        .exits(1)
        .says("WA a")
        .says("25 is not twice 5")
        .says("< 2 │ > 4 │ < 5 │ > 25");
    // The solution then fails to read, but only because the interactor has left.
    test("out.line(0)").exits(1).says("WA a");
    test("panic!(\"mine\")").exits(1).says("RE a").says("mine");
    let unflushed = "let mut held = std::io::BufWriter::new(std::io::stdout());
        std::io::Write::write_all(&mut held, b\"4\\n\"); input.read::<i32>();";
    test(unflushed).exits(1).says("TLE a").says("Both sides were waiting");

    sandbox.write("problems/examples/1_interactor.rs", "fn main() { panic!(\"theirs\") }");
    test("out.line(2 * n)").exits(2).says("interactor error").says("theirs");
}

#[cfg(unix)]
#[test]
fn a_shell_checker_may_have_crlf_and_its_faults_are_its_own() {
    let sandbox = Sandbox::single("print!(\"1\");", "", "1");
    sandbox.settings("1", "checker = 'c.sh'");
    sandbox.write("testcases/1/c.sh", "if cmp \"$2\" \"$3\"; then\r\n  exit 0\r\nfi\r\nexit 1\r\n");
    sandbox.run(&["test", "1"]).exits(0);
    sandbox.write("testcases/1/c.sh", "if then");
    sandbox.run(&["test", "1"]).exits(2).says("checker error");
    sandbox.settings("1", "checker = 'a.in'");
    sandbox.run(&["test", "1"]).exits(2).says("checker error").says("Compile it");
}
