//! The system clipboard, through each platform's usual programs.

use crate::import::encoding;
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

#[derive(Clone, Copy)]
pub enum Form {
    Html,
    Text,
}

/// PowerShell would decode `HTML Format` in the wrong code page. Under another spelling of that
/// name, it hands over the bytes.
const POWERSHELL_HTML: &str = "Add-Type -AssemblyName System.Windows.Forms; \
    $html = [Windows.Forms.Clipboard]::GetData('Html Format'); \
    [Console]::OutputEncoding = [Text.Encoding]::UTF8; \
    [Text.Encoding]::UTF8.GetString($html.ToArray()).Split([char]0)[0]";
const POWERSHELL_TEXT: &str =
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw";
const MACOS_HTML: &str =
    "ObjC.import('AppKit'); $.NSPasteboard.generalPasteboard.stringForType('public.html').js";

/// What the clipboard holds in this form, which may be nothing. `None` where there is no clipboard.
pub fn read(form: Form) -> Option<Vec<u8>> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // Over SSH, macOS and Windows would offer the clipboard of the wrong computer.
    let (wayland, x11, local) =
        (is_set("WAYLAND_DISPLAY"), is_set("DISPLAY"), !is_set("SSH_CONNECTION"));
    let programs: &[(bool, &[&str])] = match form {
        Form::Html => &[
            (wayland, &["wl-paste", "--no-newline", "--type", "text/html"]),
            (x11, &["xclip", "-out", "-selection", "clipboard", "-target", "text/html"]),
            (local, &["osascript", "-l", "JavaScript", "-e", MACOS_HTML]),
            (local, &["powershell.exe", "-NoProfile", "-Command", POWERSHELL_HTML]),
        ],
        Form::Text => &[
            (wayland, &["wl-paste", "--no-newline", "--type", "text"]),
            (x11, &["xclip", "-out", "-selection", "clipboard"]),
            (x11, &["xsel", "--clipboard", "--output"]),
            (local, &["pbpaste"]),
            (local, &["powershell.exe", "-NoProfile", "-Command", POWERSHELL_TEXT]),
        ],
    };
    let mut found = None;
    for (_, words) in programs.iter().filter(|(usable, _)| *usable) {
        match output_of(words) {
            Some(bytes) if !bytes.is_empty() => return Some(bytes),
            nothing => found = found.or(nothing),
        }
    }
    found
}

/// `None` if the program is not installed. One that fails prints nothing.
fn output_of(words: &[&str]) -> Option<Vec<u8>> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).env("LC_CTYPE", "UTF-8");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut process = process::Process::start(&mut command).ok()?;
    encoding::read_capped(process.child.stdout.take()?).ok()
}
