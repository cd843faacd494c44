//! The conversation with `just stress`, whose half is `xtask/src/stress/helper.rs`.
//!
//! A request is a line on standard input:
//!
//! - `try SEED INDEX` is answered with that trial's case, or with `rejected`;
//! - `shrink SEED INDEX` is answered with case after case, each of which awaits a line `fails`
//!   or `passes`, and then with `done`.
//!
//! A case is an `input`, then an `answer` or `no-answer`. Each message is a `MARK`, its name, a
//! space, the length of its text, a newline and the text.
//!
//! With the argument `brute-force` the program is just that, and can be judged like a solution.

use crate::unwind::{catch, is_todo, NoAnswer};
use crate::{Draw, Trial};
use std::any::Any;
use std::cell::Cell;
use std::io::{self, Write};
use std::panic;
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// Tells a message from something that the user printed.
const MARK: char = '\x1e';
const PATIENCE: usize = 1500;
/// Many runs of the generator may pass without a case. Saying `busy` shows that none hangs.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// Brute forces are often recursive.
const STACK_BYTES: usize = 256 << 20;

pub fn serve(
    generator: impl Fn(&Draw) -> String + Send,
    brute_force: impl Fn(&str) -> String + Send,
) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !is_todo(panic.payload()) {
            report(panic);
        }
    }));
    let last_beat = Cell::new(Instant::now());
    let server = Server { generator, brute_force, last_beat };
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("stress".into()).stack_size(STACK_BYTES);
        let thread = builder.spawn_scoped(scope, move || server.run());
        if thread.expect("cannot start a thread").join().is_err() {
            process::exit(101);
        }
    });
}

struct Server<G, B> {
    generator: G,
    brute_force: B,
    last_beat: Cell<Instant>,
}

impl<G: Fn(&Draw) -> String, B: Fn(&str) -> String> Server<G, B> {
    fn run(&self) {
        if env::args().any(|arg| arg == "brute-force") {
            let input = io::read_to_string(io::stdin()).expect("cannot read the input");
            return print!("{}", (self.brute_force)(&input));
        }
        let generate = |draw: &Draw| self.generate(draw);
        loop {
            match parse(&receive()) {
                Some(("try", trial)) => match trial.generate(generate) {
                    Some(input) => self.send_case(&input),
                    None => send("rejected", ""),
                },
                Some(("shrink", trial)) => {
                    trial.shrink(PATIENCE, generate, |input| {
                        self.send_case(input);
                        receive() == "fails"
                    });
                    send("done", "");
                }
                _ => panic!("this program is run by `just stress ID`"),
            }
        }
    }

    fn generate(&self, draw: &Draw) -> String {
        if self.last_beat.get().elapsed() > HEARTBEAT {
            self.last_beat.set(Instant::now());
            send("busy", "");
        }
        catch(is_todo, || (self.generator)(draw)).unwrap_or_else(|| {
            send("unwritten", "");
            process::exit(2)
        })
    }

    fn send_case(&self, input: &str) {
        send("input", input);
        let is_unanswered = |payload: &dyn Any| payload.is::<NoAnswer>() || is_todo(payload);
        match catch(is_unanswered, || (self.brute_force)(input)) {
            Some(answer) => send("answer", &answer),
            None => send("no-answer", ""),
        }
    }
}

fn parse(request: &str) -> Option<(&str, Trial)> {
    let mut words = request.split(' ');
    let (verb, seed, index) = (words.next()?, words.next()?, words.next()?);
    Some((verb, Trial { seed: seed.parse().ok()?, index: index.parse().ok()? }))
}

/// The next line from `just stress`. Ends the process when that has gone.
fn receive() -> String {
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_else(|| process::exit(0))
}

fn send(name: &str, text: &str) {
    let message = format!("{MARK}{name} {}\n{text}", text.len());
    let mut stdout = io::stdout().lock();
    if stdout.write_all(message.as_bytes()).and_then(|()| stdout.flush()).is_err() {
        process::exit(0);
    }
}
