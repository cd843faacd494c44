//! A problem's stress file, kept running so that a trial starts only the solution.
//! `problems/helpers/stress/src/serve.rs` is the other half, and describes the messages.

use crate::error::{bail, Context, Error, Result};
use crate::judge::{Excerpt, Program};
use crate::process::{self, Breach, Finished, Limits, Process};
use crate::workspace::{files, Case, Scratch};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const MARK: char = '\x1e';
const SECONDS_PER_STEP: u64 = 5;
const LIMITS: Limits = Limits { cpu: Duration::MAX, wall: Duration::MAX, memory: 2 << 30 };
const MAX_STDERR: u64 = 256 << 20;

pub enum Reply {
    /// Its files last until the next reply.
    Case(Case),
    Rejected,
    Busy,
    Done,
}

/// Whose turn it is, and so whose fault.
#[derive(Clone, Copy)]
enum Step {
    Generator,
    BruteForce,
}

pub struct Helper {
    requests: ChildStdin,
    messages: BufReader<ChildStdout>,
    /// When the awaited message is overdue. The watcher then ends the process.
    due: Arc<Mutex<Option<Instant>>>,
    watcher: Option<JoinHandle<Result<Finished>>>,
    scratch: Scratch,
}

impl Helper {
    pub fn start(program: &Program, scratch: Scratch) -> Result<Self> {
        let stderr = files::create(&scratch.file("stderr"))?;
        let stderr_size = stderr.try_clone().context("cannot watch the stress file")?;
        let mut command = program.command();
        let mut process =
            Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr))?;
        let requests = process.child.stdin.take().expect("stdin is piped");
        let messages = BufReader::new(process.child.stdout.take().expect("stdout is piped"));

        let due = Arc::new(Mutex::new(None));
        let watched = due.clone();
        let breach = move || {
            let is_late = watched.lock().unwrap().is_some_and(|due| Instant::now() >= due);
            let is_loud = stderr_size.metadata().is_ok_and(|file| file.len() > MAX_STDERR);
            is_loud.then_some(Breach::Output).or(is_late.then_some(Breach::Wall))
        };
        let watcher = Some(std::thread::spawn(move || process.finish(LIMITS, &breach)));
        Ok(Self { requests, messages, due, watcher, scratch })
    }

    pub fn say(&mut self, request: &str) {
        // If the process has ended, the next reply says why.
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
    }

    pub fn reply(&mut self) -> Result<Reply> {
        Ok(match self.receive(Step::Generator)?.as_str() {
            "input" => {
                let is_answered = self.receive(Step::BruteForce)? == "answer";
                let expected = is_answered.then(|| self.scratch.file("answer"));
                let input = self.scratch.file("input");
                Reply::Case(Case { name: "stress".into(), input, expected })
            }
            "rejected" => Reply::Rejected,
            "busy" => Reply::Busy,
            "done" => Reply::Done,
            _ => bail!("the generator is not written yet\nFill in `generate` in the file named above, and delete its `todo!`."),
        })
    }

    /// The name of the next message. Its text goes straight to a file of that name, because a
    /// child starts with the tool's memory on its account.
    fn receive(&mut self, step: Step) -> Result<String> {
        self.set_due(Some(Instant::now() + Duration::from_secs(SECONDS_PER_STEP)));
        let mut header = Vec::new();
        let _ = (&mut self.messages).take(80).read_until(b'\n', &mut header);
        let header = String::from_utf8_lossy(&header);
        let fields = header.strip_prefix(MARK).and_then(|rest| rest.trim_end().split_once(' '));
        let Some((name, Ok(len))) = fields.map(|(name, len)| (name, len.parse::<u64>())) else {
            return Err(self.failure(step, header.split(MARK).next().unwrap_or_default()));
        };
        let mut file = files::create(&self.scratch.file(name))?;
        let copied = io::copy(&mut (&mut self.messages).take(len), &mut file);
        if copied.context("cannot store a generated case")? < len {
            return Err(self.failure(step, ""));
        }
        self.set_due(None);
        Ok(name.into())
    }

    /// Explains a step that `printed` something other than a message, or ended the process.
    fn failure(&mut self, step: Step, printed: &str) -> Error {
        let (culprit, cure_for_excess) = match step {
            Step::Generator => ("generator", "Look for a loop that cannot end."),
            Step::BruteForce => (
                "brute force",
                "Draw smaller sizes, or call `stress::no_answer()` on inputs this large.\n\
                 It must read its arguments, not the real stdin.",
            ),
        };
        let (what, next) = if printed.is_empty() {
            match self.watcher.take().and_then(|watcher| watcher.join().ok()) {
                Some(Ok(run)) => match run.breach {
                    Some(Breach::Memory) => ("ran out of memory".into(), cure_for_excess.into()),
                    Some(Breach::Output) => ("flooded stderr".into(), "Print less.".into()),
                    Some(_) => (format!("took over {SECONDS_PER_STEP} s"), cure_for_excess.into()),
                    None => (process::describe(run.status), self.last_words()),
                },
                _ => ("was lost".into(), String::new()),
            }
        } else {
            let next = "Write to `out` or return the value. For debugging, use `eprintln!`.";
            (format!("printed {:?} to stdout", printed.trim_end()), next.into())
        };
        let input = match step {
            Step::Generator => String::new(),
            Step::BruteForce => {
                let text = Excerpt::head(&self.scratch.file("input")).text();
                format!("\nIts input began:{}", quoted(text.lines().take(10)))
            }
        };
        Error(format!("the {culprit} {what}; this is not the solution's fault\n{next}{input}"))
    }

    fn last_words(&self) -> String {
        let text = Excerpt::tail(&self.scratch.file("stderr")).text();
        let is_news = |line: &&str| !line.is_empty() && !line.contains("RUST_BACKTRACE");
        let lines: Vec<_> = text.lines().filter(is_news).collect();
        let last = lines[lines.len().saturating_sub(5)..].iter().copied();
        format!("Fix the stress file.{}", quoted(last))
    }

    fn set_due(&self, due: Option<Instant>) {
        *self.due.lock().unwrap() = due;
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.set_due(Some(Instant::now()));
        drop(self.watcher.take().map(JoinHandle::join));
    }
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("\n    {line:.150}")).collect()
}
