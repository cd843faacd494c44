//! Fills in the files of `problems/templates/`.

use super::{Judge, Statement};

/// The template's file name.
pub fn name(statement: &Statement) -> &'static str {
    if statement.signature.is_some() {
        "function.rs"
    } else {
        "stdin.rs"
    }
}

/// Replaces each `{{placeholder}}`, by nothing if the page did not say.
pub fn fill(template: &str, id: &str, statement: &Statement) -> String {
    let source = match Judge::and_number(id) {
        Some((Judge::Boj, number)) => format!("BOJ {number}"),
        Some((Judge::Programmers, number)) => format!("Programmers {number}"),
        _ => id.to_owned(),
    };
    let title = comment(statement.settings.title.as_deref().unwrap_or_default());
    let values = [
        ("id", id.to_owned()),
        ("problem", if title.is_empty() { source } else { format!("{source}, {title}") }),
        ("title", title),
        ("url", comment(&statement.url_for(id).unwrap_or_default())),
        ("signature", statement.signature.as_ref().map(ToString::to_string).unwrap_or_default()),
    ];
    // One pass, so that a title which holds a placeholder stays as it is.
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once("}}").and_then(|(name, rest)| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value.as_str(), rest))
        });
        let (value, rest) = known.unwrap_or(("{{", piece));
        filled.extend([value, rest]);
    }
    filled.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Text that cannot end a comment of either kind, nor make rustc refuse one.
fn comment(text: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.replace("*/", "* /").replace("/*", "/ *")
}
