//! The system clipboard, through each platform's usual programs.

use crate::process;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// `clip.exe` would garble Korean, so Windows and WSL go through PowerShell.
const POWERSHELL_COPY: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; \
                               Set-Clipboard -Value ([Console]::In.ReadToEnd())";

/// Puts the text of `file` on the clipboard. False where there is none.
pub fn copy(file: &Path) -> bool {
    let programs: [&[&str]; 5] = [
        &["wl-copy", "--type", "text/plain;charset=utf-8"],
        &["xclip", "-selection", "clipboard"],
        &["xsel", "--clipboard", "--input"],
        &["pbcopy"],
        &["powershell.exe", "-NoProfile", "-Command", POWERSHELL_COPY],
    ];
    programs.iter().any(|words| {
        let Ok(text) = File::open(file) else { return false };
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).env("LC_CTYPE", "UTF-8");
        command.stdin(text).stdout(Stdio::null()).stderr(Stdio::null());
        process::launch(&mut command, Duration::from_secs(10))
    })
}
