//! Every page here is made up, in the judges' own markup.

mod boj;
mod programmers;
mod round_trip;

use super::{encoding, parse, template, url, Statement};

fn samples(statement: &Statement) -> Vec<(&str, &str)> {
    statement.samples.iter().map(|sample| (sample.input.as_str(), sample.output.as_str())).collect()
}

fn error(text: &str) -> String {
    parse(text).expect_err("the paste should be refused").to_string()
}

#[test]
fn every_encoding_of_windows_gives_the_same_text() {
    let clean = "예제 입력 1\n1 2\n";
    let windows = "\u{feff}예제 입력 1\r\n1\u{a0}2\r\n";
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows.as_bytes(), &little, &big, &little[2..], &big[2..]] {
        assert_eq!(encoding::decode(bytes).unwrap(), clean);
    }
}

#[test]
fn decomposed_korean_is_composed() {
    let decomposed = "\u{110b}\u{1168}\u{110c}\u{1166} \u{110b}\u{1175}\u{11b8} \u{1100}1";
    assert_eq!(encoding::compose_hangul(decomposed), "예제 입 \u{1100}1");
}

#[test]
fn other_bytes_are_refused_with_the_cause() {
    let cause = |bytes: &[u8]| encoding::decode(bytes).unwrap_err().to_string();
    assert!(cause(b"\xbf\xb9\xc1\xa6 1\n").contains("CP949"));
    assert!(cause(b"\x89PNG\r\n\x1a\n\0\0\0\0").contains("not UTF-8 or UTF-16"));
    assert!(cause(&encoding::read_capped(std::io::repeat(b'1')).unwrap()).contains("16 MiB"));
}

#[test]
fn a_page_that_is_no_problem_is_refused() {
    for page in [
        "<html><head><title>Just a moment...</title></head><body>Verify you are human</body></html>",
        "<form action=\"/signin\"><h2>로그인</h2><input name=\"login_user_id\"></form>",
        "이름\t나이\n가온\t3\n",
        "3 4\n1 2\n",
    ] {
        assert!(error(page).contains("Expected a BOJ page"), "{page}");
    }
    assert!(error(" \n").contains("empty"));
}

#[test]
fn a_url_gives_an_id_that_is_a_plain_file_name() {
    for (link, id) in [
        ("https://www.acmicpc.net/problem/1008?language=en#top", "1008"),
        ("boj.kr/1008", "1008"),
        ("https://school.programmers.co.kr/learn/courses/30/lessons/67259?language=c", "p67259"),
        ("https://acmicpc.net/contest/problem/12/3", "acmicpc_12_3"),
        ("https://notacmicpc.net/problem/1008", "notacmicpc_1008"),
        ("https://codeforces.com/contest/4/problem/A?locale=en", "codeforces_4_a"),
        ("https://codeforces.com/problemset/problem/4/A", "codeforces_4_a"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder_abc300_a"),
        ("http://poj.org/problem?id=1000", "poj_1000"),
        ("https://judge.example.co.kr:8080/../../a b/%2e", "example_a_b_2e"),
    ] {
        assert_eq!(url::id(link).as_deref(), Some(id), "{link}");
    }
    assert_eq!(url::id("https://example.com/problems/"), None);
}

#[test]
fn a_title_stays_text_in_a_template() {
    let mut statement = Statement::default();
    statement.settings.title = Some("a */ {{id}}\nfn x() {} \u{202e}/*".to_owned());
    assert_eq!(
        template::fill("/* {{problem}} */ {{unknown}} {{signature}}\n", "p7", &statement),
        "/* Programmers 7, a * / {{id}} fn x() {} / * */ {{unknown}}\n"
    );
}

#[test]
fn companion_json_is_read_and_its_faults_are_named() {
    let statement = parse(
        r#"{"name": "A. Melon", "url": "https://codeforces.com/contest/4/problem/A",
            "timeLimit": 1500, "memoryLimit": 62.5, "interactive": true,
            "tests": [{"input": "8\r\n", "output": "YES\u00a0!\n"}]}"#,
    )
    .unwrap();
    assert_eq!(statement.id.as_deref(), Some("codeforces_4_a"));
    assert_eq!((statement.settings.time_ms, statement.settings.memory_mb), (Some(1500), Some(63)));
    assert_eq!(statement.special, [super::Special::Interactive]);
    assert_eq!(samples(&statement), [("8\n", "YES !\n")]);

    assert!(error(r#"{"tests": [], "timeLimit": "2 s"}"#).contains("`timeLimit` is no number"));
    assert!(error(r#"{"name": "A"}"#).contains("`tests`"));
    assert!(error(r#"{"tests": [{"input": "1"}]}"#).contains("`output`"));
    assert!(error(&format!(r#"{{"tests": {}"#, "[".repeat(100_000))).contains("64"));
}
