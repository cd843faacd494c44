//! `problem.toml`.

use super::toml::{self, Entry, Value};
use crate::error::{Error, Result};
use crate::spelling;

const KEYS: [&str; 7] =
    ["title", "url", "time_ms", "memory_mb", "tolerance", "checker", "interactor"];

/// Only what the file says. Defaults are in `Problem::limits`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
    pub tolerance: Option<f64>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
}

impl Settings {
    /// Reads cleaned `text`. Errors name `file` and the line.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let located = |(line, fault): toml::Fault| Error(format!("{file}:{line}: {fault}"));
        let mut settings = Self::default();
        for Entry { line, key, value } in toml::parse(text).map_err(located)? {
            settings
                .set(&key, value)
                .map_err(|fault| located((line, format!("`{key:.40}` {fault}"))))?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: Value) -> std::result::Result<(), String> {
        let text = || match &value {
            Value::String(text) => Ok(text.clone()),
            Value::Number(_) => Err("must be text in quotes"),
        };
        let whole = |most: u64| match value {
            Value::Number(n) if n.fract() == 0.0 && (1.0..=most as f64).contains(&n) => {
                Ok(n as u64)
            }
            _ => Err(format!("must be a whole number from 1 to {most}, without quotes")),
        };
        let fraction = || match value {
            Value::Number(n) if n.is_finite() && n >= 0.0 => Ok(n),
            _ => Err("must be a number like 1e-9, not negative and without quotes"),
        };
        let was_set = match key {
            "title" => self.title.replace(text()?).is_some(),
            "url" => self.url.replace(text()?).is_some(),
            "time_ms" => self.time_ms.replace(whole(3_600_000)?).is_some(),
            "memory_mb" => self.memory_mb.replace(whole(1 << 20)?).is_some(),
            "tolerance" => self.tolerance.replace(fraction()?).is_some(),
            "checker" => self.checker.replace(text()?).is_some(),
            "interactor" => self.interactor.replace(text()?).is_some(),
            _ => {
                let nearest = spelling::nearest(key, &KEYS, 1)[0];
                return Err(format!(
                    "is not a setting\nDid you mean `{nearest}`? There are: {}.",
                    KEYS.join(", ")
                ));
            }
        };
        if was_set {
            return Err("is set twice; remove one".into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        let expected = Settings {
            title: Some("가 #\"b\"".into()),
            time_ms: Some(2000),
            ..Settings::default()
        };
        for text in [
            "title = \"가 #\\\"b\\\"\"\ntime_ms = 2000\n",
            "\t'title'='가 #\"b\"'# c\n\n  \"time_ms\"\t=\t+2_000  ",
            "title = \"\"\"\n\\uAC00 \\\n   #\"b\"\"\"\"\ntime_ms = 0x7d0",
            "time_ms = 2e3\ntitle = '''가 #\"b\"'''",
        ] {
            assert_eq!(Settings::parse(text, "f").as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn faults_name_their_line() {
        for (line, part) in [
            ("time_limit = 1", "Did you mean `time_ms`"),
            ("time_ms = \"1\"", "whole number"),
            ("time_ms = 0", "whole number"),
            ("time_ms = 1.5", "whole number"),
            ("time_ms = 2 s", "unexpected `s`"),
            ("tolerance = nan", "like 1e-9"),
            ("url = bare", "in quotes"),
            ("url = \"open", "closing quote"),
            ("checker = \"a\\c\"", "backslash"),
            ("title = 'again'", "twice"),
            ("[limits]", "flat"),
            ("memory_mb: 1", "key = value"),
        ] {
            let Error(message) =
                Settings::parse(&format!("title = '''a\nb'''\n{line}\n"), "f").unwrap_err();
            assert!(message.starts_with("f:3: ") && message.contains(part), "{message}");
        }
    }
}
