//! The dashboard, over HTTP. `tests/browser/` drives it with a real browser.

mod claims;
mod forms;
mod library;
mod lifecycle;
mod locked;
mod others;
mod pages;
mod security;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use regex::Regex;
use serde_json::{Value, json};

use crate::support::Sandbox;

/// A browser that has been let in.
struct Visitor {
    address: String,
    port: u16,
    token: String,
}

/// `miyagi ui`, ended when this is dropped.
struct Dashboard {
    child: Child,
    visitor: Visitor,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Dashboard {
    fn start(sandbox: &Sandbox) -> Self {
        Self::start_in(sandbox, "UTC")
    }

    /// In a time zone, and at the time in the sandbox's `clock` file if there is one.
    fn start_in(sandbox: &Sandbox, zone: &str) -> Self {
        let mut command = sandbox.command(&["ui", "--port", "0", "--no-open"]);
        command.env("TZ", zone).env("MIYAGI_CLOCK", sandbox.root.join("clock"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, visitor: Visitor::of(&line) }
    }
}

impl std::ops::Deref for Dashboard {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}

impl Drop for Dashboard {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Visitor {
    /// From any text that holds the address.
    fn of(text: &str) -> Self {
        let address = text.split_whitespace().find(|word| word.starts_with("http://localhost:")).expect(text);
        let (port, token) = address["http://localhost:".len()..].split_once("/?token=").unwrap();
        Self { address: address.to_owned(), port: port.parse().unwrap(), token: token.to_owned() }
    }

    fn cookie(&self) -> String {
        format!("Cookie: miyagi_{}={}", self.port, self.token)
    }

    /// Adds `Host` and `Content-Length` unless they are given.
    fn send(&self, request: &str, headers: &[&str], body: &str) -> Response {
        let usual = [format!("Host: localhost:{}", self.port), format!("Content-Length: {}", body.len())];
        let is_given =
            |line: &str| headers.iter().any(|given| given.split(':').next() == line.split(':').next());
        let usual = usual.iter().map(String::as_str).filter(|line| !is_given(line));
        let lines: String = usual.chain(headers.iter().copied()).map(|line| format!("{line}\r\n")).collect();
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .write_all(format!("{request} HTTP/1.1\r\n{lines}Connection: close\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path}"), &[&self.cookie()], "")
    }

    #[track_caller]
    fn page(&self, path: &str) -> String {
        let response = self.get(path);
        assert_eq!(response.status, 200, "{path}: {}", response.body);
        response.body
    }

    fn post(&self, path: &str, form: &str) -> Response {
        self.send(&format!("POST {path}"), &[&self.cookie()], form)
    }

    fn upload(&self, path: &str, content: &str) -> Response {
        let part = "Content-Disposition: form-data; name=\"file\"; filename=\"f\"";
        let headers = [&self.cookie(), "Content-Type: multipart/form-data; boundary=EDGE"];
        self.send(
            &format!("POST {path}"),
            &headers,
            &format!("--EDGE\r\n{part}\r\n\r\n{content}\r\n--EDGE--\r\n"),
        )
    }

    #[track_caller]
    fn change(&self, path: &str, form: &str) -> String {
        self.follow(&self.post(path, form))
    }

    /// The page that a change leads to.
    #[track_caller]
    fn follow(&self, response: &Response) -> String {
        assert_eq!(response.status, 303, "{}", response.body);
        self.page(response.header("location"))
    }
}

impl Response {
    fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
    }
}

const PAGES: [&str; 19] = [
    "/",
    "/tracks",
    "/tracks/Command%20Line%20Basics",
    "/review",
    "/library",
    "/library/grep",
    "/explain?line=ls",
    "/skills",
    "/insights",
    "/knowledge",
    "/lessons",
    "/import",
    "/class",
    "/settings",
    "/settings/notebook",
    "/settings/backup.zip",
    "/settings/lessons.json",
    "/settings/learning-state.md",
    "/pulse",
];

fn lesson(id: &str) -> Value {
    json!({
        "id": id, "timestamp": "2026-03-01T10:00:00Z", "topic_id": "git", "categories": ["tools"],
        "title": format!("Title {id}"), "level": "mid", "summary": "A summary.", "body": "A body.",
    })
}

/// The first group of every match.
fn all<'a>(pattern: &str, page: &'a str) -> Vec<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(page).map(|found| found.get(1).unwrap().as_str()).collect()
}

fn encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}
