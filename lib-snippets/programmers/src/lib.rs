//! Runs a Programmers-style `solution` function, natively and as a JavaScript submission.
//!
//! ```no_run
//! fn solution(numbers: Vec<i64>, limit: i64) -> usize {
//!     eprintln!("{numbers:?}"); // Debug output goes to stderr: stdout carries the result.
//!     numbers.iter().filter(|&&number| number <= limit).count()
//! }
//!
//! fn main() {
//!     programmers::serve(solution)
//! }
//! ```
//!
//! A solution takes 1 to 8 arguments. Arguments and result may be integers, floats, `bool`,
//! `char`, `String`, and vectors or arrays of those to any depth.

use json::{FromJson, ToJson};
use std::io::{BufRead, BufReader, Write};

/// Reads the arguments from stdin, one JSON value a line, and prints the result as JSON.
///
/// Panics if an argument is missing or does not fit its type.
#[track_caller]
pub fn serve<Arguments>(solution: impl Solution<Arguments>) {
    match answer(solution, BufReader::new(host::stdin())) {
        Ok(result) => {
            let mut stdout = host::stdout();
            // A closed pipe is the reader's choice, not a fault of the solution.
            let _ = stdout.write_all((result + "\n").as_bytes()).and_then(|()| stdout.flush());
        }
        Err(message) => panic!("{message}"),
    }
}

/// What [`serve`] prints for `input`, or why the arguments do not fit.
///
/// ```
/// let repeat = |text: String, times: usize| text.repeat(times);
/// assert_eq!(programmers::answer(repeat, &b"\"ab\"\n2\n"[..]).unwrap(), "\"abab\"");
/// ```
#[doc(hidden)]
pub fn answer<Arguments>(
    solution: impl Solution<Arguments>,
    mut input: impl BufRead,
) -> Result<String, String> {
    solution.call_with(&mut input)
}

/// A function that [`serve`] can run. `Arguments` is the tuple of its argument types.
pub trait Solution<Arguments> {
    #[doc(hidden)]
    fn call_with(self, input: &mut dyn BufRead) -> Result<String, String>;
}

/// Reads no further than the argument's line, so that typed input needs no Ctrl-D.
fn argument<T: FromJson>(input: &mut dyn BufRead, position: usize) -> Result<T, String> {
    let mut line = String::new();
    while line.trim_start_matches('\u{feff}').trim().is_empty() {
        match input.read_line(&mut line) {
            Ok(0) => {
                return Err(format!("argument {position} is missing: give one JSON value a line"))
            }
            Ok(_) => {}
            Err(_) => return Err(format!("argument {position} is not UTF-8 text")),
        }
    }
    json::parse(&line).map_err(|error| format!("argument {position}: {error}"))
}

macro_rules! solutions {
    ($(($($type:ident $position:literal),+))*) => {$(
        impl<Function, Answer, $($type),+> Solution<($($type,)+)> for Function
        where
            Function: FnOnce($($type),+) -> Answer,
            Answer: ToJson,
            $($type: FromJson),+
        {
            fn call_with(self, input: &mut dyn BufRead) -> Result<String, String> {
                Ok(json::to_string(&self($(argument::<$type>(input, $position)?),+)))
            }
        }
    )*};
}
solutions! {
    (A 1)
    (A 1, B 2)
    (A 1, B 2, C 3)
    (A 1, B 2, C 3, D 4)
    (A 1, B 2, C 3, D 4, E 5)
    (A 1, B 2, C 3, D 4, E 5, F 6)
    (A 1, B 2, C 3, D 4, E 5, F 6, G 7)
    (A 1, B 2, C 3, D 4, E 5, F 6, G 7, H 8)
}
