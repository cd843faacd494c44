//! `listen`, on a free loopback port.

use crate::sandbox::Sandbox;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::Child;

struct Server {
    child: Child,
    address: SocketAddr,
}

impl Server {
    fn start(sandbox: &Sandbox) -> Self {
        let mut child = sandbox.command(&["listen", "--port", "0"]).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let address = greeting.split(' ').find_map(|word| word.parse().ok());
        Self { child, address: address.expect("the greeting names the address") }
    }

    fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn post(&self, origin: &str, body: &str) -> u16 {
        let head = format!("POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}", body.len());
        status(self.open(&format!("{head}\r\n\r\n{body}")))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn status(mut stream: TcpStream) -> u16 {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start["HTTP/1.1 ".len()..]).parse().unwrap()
}

fn task(url: &str) -> String {
    format!(
        r#"{{"name": "Echo", "url": "{url}", "timeLimit": 1000, "memoryLimit": 32,
            "tests": [{{"input": "1\n", "output": "2\n"}}], "batch": {{"id": "x", "size": 2}}}}"#
    )
}

#[test]
fn each_problem_of_a_batch_is_imported() {
    let sandbox = Sandbox::with(&[]);
    let server = Server::start(&sandbox);
    assert!(server.address.ip().is_loopback());
    for (origin, url, id) in [
        ("chrome-extension://abc", "https://www.acmicpc.net/problem/90001", "90001"),
        ("moz-extension://abc", "https://codeforces.com/contest/4/problem/A", "codeforces_4_a"),
    ] {
        assert_eq!(server.post(origin, &task(url)), 200);
        assert_eq!(sandbox.read(&format!("testcases/{id}/sample-1.out")), "2\n");
        assert!(sandbox.read(&format!("testcases/{id}/problem.toml")).contains("memory_mb = 32"));
        assert!(sandbox.exists(&format!("problems/src/bin/{id}.rs")));
    }
    let port = server.address.port().to_string();
    sandbox.run(&["listen", "--port", &port]).exits(2).says("cannot listen on port");
}

#[test]
fn bad_requests_are_refused_and_serving_goes_on() {
    let sandbox = Sandbox::with(&[]);
    let server = Server::start(&sandbox);
    let good = task("https://acmicpc.net/problem/1");
    let stalled = server.open("POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");

    for origin in ["https://example.com", "null", "https://a-extension.example.com"] {
        assert_eq!(server.post(origin, &good), 403);
    }
    for body in ["not json", "{}", &"[".repeat(65), &task("")] {
        assert_eq!(server.post("chrome-extension://abc", body), 400);
    }
    assert_eq!(status(server.open("GET / HTTP/1.1\r\n\r\n")), 405);
    assert_eq!(status(server.open("POST / HTTP/1.1\r\n\r\n")), 411);
    assert_eq!(status(server.open("POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n")), 413);
    assert_eq!(status(stalled), 408);
    assert!(!sandbox.exists("testcases"));

    assert_eq!(server.post("chrome-extension://abc", &good), 200);
}
