//! What `bundle` says besides the verdicts.

use super::text::visible;
use super::{line, note};
use crate::bundle::{Language, NARROW_USIZE};
use crate::judge::Outcome;
use crate::workspace::Case;
use std::path::Path;

pub fn handed_over(path: &Path, len: usize, language: Language, copied: bool) {
    let here = std::env::current_dir().unwrap_or_default();
    let path = visible(path.strip_prefix(here).unwrap_or(path).as_os_str().as_encoded_bytes());
    let language = match language {
        Language::Rust => "Rust 2021",
        Language::JavaScript => "JavaScript",
    };
    line(format!("Wrote {path} ({:.1} KiB).", len as f64 / 1024.0));
    line(match copied {
        true => format!("It is on the clipboard. Paste it into the judge as {language}."),
        false => {
            format!("Copy that file and submit it as {language}.\n(No clipboard was found. On a Linux desktop, install xclip or wl-clipboard.)")
        }
    });
}

pub fn differs_from_native(case: &Case) {
    note(format!(
        "The native and JavaScript results differ on {}. The likely cause:\n{NARROW_USIZE}",
        case.name
    ));
}

pub fn overflows_in_javascript(case: &Case, outcome: &Outcome) {
    let panic = outcome.ruling.notes.first().map_or("", String::as_str);
    note(format!(
        "{} overflows in JavaScript, though not natively.\n{panic}\n{NARROW_USIZE}",
        case.name
    ));
}
