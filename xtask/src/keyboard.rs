//! What the user types, pastes into the terminal, or pipes in.

use crate::cleanup::Guard;
use crate::error::{Context, Result};
use crate::import::encoding::{self, MAX_BYTES};
use crate::{platform, report};
use std::io::{self, stdin, IsTerminal, Read};

/// All of stdin as clean text. On a terminal, shows `prompt` first.
pub fn read_all(prompt: &str) -> Result<String> {
    let unedited = platform::stop_line_editing().map(Guard::new);
    if stdin().is_terminal() {
        report::note(format!("{prompt}\nEnd with {}.", platform::END_OF_INPUT));
    }
    let bytes = if unedited.is_some() { read_keys() } else { encoding::read_capped(stdin()) };
    encoding::decode(&bytes.context("cannot read stdin")?)
}

/// The user's one-line answer, or `None` if there is no terminal to ask on.
pub fn ask(question: &str) -> Option<String> {
    let mut answer = String::new();
    stdin().is_terminal().then(|| report::note(question))?;
    stdin().read_line(&mut answer).ok()?;
    Some(answer.trim().to_owned()).filter(|answer| !answer.is_empty())
}

/// Does what the terminal no longer does: Backspace and Ctrl-D.
fn read_keys() -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    for key in stdin().lock().bytes() {
        match key? {
            // A Ctrl-D typed while the tool was starting arrives as a zero.
            0x04 | 0 => break,
            0x08 | 0x7f => {
                let starts_character = |byte: &u8| byte & 0xc0 != 0x80;
                let last = text.iter().rposition(starts_character).filter(|&at| text[at] != b'\n');
                let erased = text.split_off(last.unwrap_or(text.len()));
                report::import::erase_key(&String::from_utf8_lossy(&erased));
            }
            // The rest of too long a paste is still read, or the shell would run it.
            byte if text.len() <= MAX_BYTES => text.push(byte),
            _ => {}
        }
    }
    report::import::erase_key("");
    if !text.ends_with(b"\n") {
        report::note("");
    }
    Ok(text)
}
