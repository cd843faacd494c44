//! A solution and an interactor, wired together through the tool so that it can keep a transcript.

use super::excerpt::{Excerpt, KEPT};
use super::MAX_OUTPUT;
use crate::error::Result;
use crate::process::{Breach, Finished, Limits, Process};
use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

pub struct Conversation {
    pub solution: Finished,
    pub interactor: Finished,
    pub interactor_ended_first: bool,
    pub transcript: Excerpt,
}

/// Lets two started processes, whose stdin and stdout are piped, talk until both have ended.
///
/// Relaying takes time that is nobody's fault, so the clock only limits a silence.
pub fn converse(
    (mut solution, limits): (Process, Limits),
    (mut interactor, interactor_limits): (Process, Limits),
    also: &(dyn Fn() -> Option<Breach> + Sync),
) -> Result<Conversation> {
    let record = Record(Mutex::new(Transcript::default()));
    let (to_solution, to_interactor) = (solution.child.stdin.take(), interactor.child.stdin.take());
    let side = |mut process: Process, limits: Limits, mut listener: Option<ChildStdin>, mark| {
        let speaker = process.child.stdout.take();
        let breach = || record.breach(limits).or_else(also);
        let ended = std::thread::scope(|scope| {
            scope.spawn(|| record.relay(speaker, &mut listener, mark));
            (process.finish(Limits { wall: limits.wall * 20, ..limits }, &breach), Instant::now())
        });
        // Only now does the other side see the end, so the order of the two endings is certain.
        drop(listener);
        ended
    };
    let (solution, interactor) = std::thread::scope(|scope| {
        let interactor = scope.spawn(|| side(interactor, interactor_limits, to_solution, b'<'));
        (
            side(solution, limits, to_interactor, b'>'),
            interactor.join().expect("relaying does not panic"),
        )
    });
    let transcript = std::mem::take(&mut record.lock().tail);
    Ok(Conversation {
        interactor_ended_first: interactor.1 < solution.1,
        solution: solution.0?,
        interactor: interactor.0?,
        transcript,
    })
}

struct Record(Mutex<Transcript>);

struct Transcript {
    /// Lines that start with `> ` are the solution's, with `< ` the interactor's.
    tail: Excerpt,
    last_mark: u8,
    total: u64,
    last_heard: Instant,
}

impl Default for Transcript {
    fn default() -> Self {
        Self { tail: Excerpt::default(), last_mark: 0, total: 0, last_heard: Instant::now() }
    }
}

impl Record {
    fn lock(&self) -> MutexGuard<'_, Transcript> {
        self.0.lock().expect("recording does not panic")
    }

    fn breach(&self, limits: Limits) -> Option<Breach> {
        let transcript = self.lock();
        let silent = (transcript.last_heard.elapsed() > limits.wall).then_some(Breach::Wall);
        silent.or((transcript.total > MAX_OUTPUT).then_some(Breach::Output))
    }

    fn relay(&self, speaker: Option<ChildStdout>, listener: &mut Option<ChildStdin>, mark: u8) {
        let (Some(mut speaker), Some(listener)) = (speaker, listener) else { return };
        let mut buffer = [0; 1 << 16];
        while let Ok(len @ 1..) = speaker.read(&mut buffer) {
            self.lock().add(mark, &buffer[..len]);
            // A listener that has ended must not block or kill the speaker.
            let _ = listener.write_all(&buffer[..len]);
        }
    }
}

impl Transcript {
    fn add(&mut self, mark: u8, bytes: &[u8]) {
        let (kept, text) = (KEPT as usize, &mut self.tail.bytes);
        for line in bytes[bytes.len().saturating_sub(kept)..].split_inclusive(|&byte| byte == b'\n')
        {
            match text.last() {
                None | Some(b'\n') => text.extend([mark, b' ']),
                _ if mark != self.last_mark => text.extend([b'\n', mark, b' ']),
                _ => {}
            }
            text.extend(line);
            self.last_mark = mark;
        }
        if text.len() > 2 * kept {
            text.drain(..text.len() - kept);
            self.tail.cut_before = true;
        }
        self.total += bytes.len() as u64;
        self.last_heard = Instant::now();
    }
}
