//! Which problem a URL names. Nothing here, or anywhere else, ever opens one.

use super::Site;
use crate::error::{bail, Result};
use crate::workspace::ProblemId;

/// Parts of a path that say nothing about which problem it is.
const FILLER: [&str; 9] = [
    "problem",
    "problems",
    "problemset",
    "contest",
    "contests",
    "task",
    "tasks",
    "gym",
    "description",
];

pub fn is_url(text: &str) -> bool {
    text.contains("://") || judge_and_number(text).is_some()
}

/// What the user means by `word`: an id, or a problem's URL.
pub fn id_from(word: &str) -> Result<ProblemId> {
    if !is_url(word) {
        return word.parse();
    }
    match id(word) {
        Some(id) => id.parse(),
        None => bail!("`{word:.60}` names no problem\nGive the URL of a problem's page, or an id."),
    }
}

/// The page of a BOJ or Programmers id.
pub fn of(id: &str) -> Option<String> {
    match Site::and_number(id)? {
        (Site::Programmers, number) => {
            Some(format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}"))
        }
        (_, number) => Some(format!("https://acmicpc.net/problem/{number}")),
    }
}

/// The problem that a BOJ or Programmers URL names. `https://` may be left out.
pub fn judge_and_number(url: &str) -> Option<(Site, u32)> {
    let (host, path, _) = split(url);
    let is = |domain: &str| {
        host.strip_suffix(domain).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    };
    let (judge, number) = match path[..] {
        ["problem" | "submit", number] if is("acmicpc.net") => (Site::Boj, number),
        [number] if is("boj.kr") => (Site::Boj, number),
        ["learn", "courses", _, "lessons", number, ..] if is("programmers.co.kr") => {
            (Site::Programmers, number)
        }
        _ => return None,
    };
    Some((judge, number.parse().ok()?))
}

/// The id of any judge's problem: `https://codeforces.com/contest/4/problem/A` is `codeforces_4_a`.
pub fn id(url: &str) -> Option<String> {
    if let Some((judge, number)) = judge_and_number(url) {
        return Some(judge.id(number));
    }
    let (host, path, query) = split(url);
    // The name in `open.kattis.com` or `judge.example.co.kr`.
    let mut labels = host.split(':').next()?.rsplit('.').skip(1);
    let site = labels.find(|label| !["co", "ac", "or", "com", "edu", "org"].contains(label));

    let numbers = query.split('&').filter_map(|pair| Some(pair.split_once('=')?.1));
    let numbers = numbers.filter(|value| value.parse::<u64>().is_ok());
    let parts = path.into_iter().filter(|part| !FILLER.contains(part) && !part.ends_with(".php"));
    let mut parts: Vec<&str> = parts.chain(numbers).collect();
    // AtCoder repeats the contest in the task: `abc300/tasks/abc300_a`.
    if matches!(parts[..], [contest, task] if task.starts_with(&format!("{contest}_"))) {
        parts.remove(0);
    }
    let words = parts.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let site = site.unwrap_or("judge").replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let id = format!("{site}_{}", words.join("_")).to_ascii_lowercase();
    // Of too long a path, the end is what tells the problems of a contest apart.
    let id = if id.len() > 64 { id[id.len() - 64..].trim_start_matches('_') } else { &id };
    (!words.is_empty()).then(|| id.to_owned())
}

/// The host, the parts of the path, and the query.
fn split(url: &str) -> (String, Vec<&str>, &str) {
    let url = url.trim().split('#').next().unwrap_or_default();
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    let mut parts = url.split('/').filter(|part| !part.is_empty());
    (parts.next().unwrap_or_default().to_ascii_lowercase(), parts.collect(), query)
}
