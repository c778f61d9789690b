//! A running server, and a client that sends exactly the bytes that a test gives it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::Sandbox;

pub(super) struct Served {
    pub(super) child: Child,
    pub(super) host: String,
}

#[derive(Debug)]
pub(super) struct Reply {
    pub(super) status: u16,
    pub(super) head: String,
    pub(super) body: String,
}

pub(super) fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

impl Served {
    pub(super) fn new(sandbox: &Sandbox, more: &[&str]) -> Self {
        Self::of(sandbox.command(&["serve", "--port", "0", "--json", "--offline"]).args(more))
    }

    pub(super) fn of(command: &mut Command) -> Self {
        let (mut child, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let announced: Value = serde_json::from_str(&line).unwrap();
        let host = announced["address"].as_str().unwrap().split('/').nth(2).unwrap().to_owned();
        Self { child, host }
    }

    /// Sends the start of a request. `headers` are whole lines, and may name another host.
    pub(super) fn begin(&self, line: &str, headers: &str, length: usize) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: {}\r\n", self.host)
        };
        let head = format!(
            "{line} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub(super) fn send(&self, line: &str, headers: &str, body: impl AsRef<[u8]>) -> Reply {
        let mut stream = self.begin(line, headers, body.as_ref().len());
        stream.write_all(body.as_ref()).unwrap();
        Reply::read(stream)
    }

    pub(super) fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "", "")
    }

    pub(super) fn ask(&self, command: &str, question: &Value) -> Reply {
        self.send(&format!("POST /api/{command}"), "", question.to_string())
    }

    /// As a browser sends one of our own forms.
    pub(super) fn form(&self, path: &str, name: &str, value: &str) -> Reply {
        let origin = format!("Origin: http://{}\r\n", self.host);
        self.send(&format!("POST {path}"), &origin, format!("{name}={}", encoded(value)))
    }

    #[track_caller]
    pub(super) fn until(&self, path: &str, holds: impl Fn(&Reply) -> bool) {
        let start = Instant::now();
        while !holds(&self.get(path)) {
            assert!(start.elapsed().as_secs() < 120, "{:?}", self.get(path));
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    pub(super) fn until_idle(&self) {
        self.until("/library/progress", |reply| reply.json()["busy"] == false);
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    pub(super) fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A refusal may close the connection on a body that was not read.
        let _ = stream.read_to_end(&mut bytes);
        let is_zip = bytes.windows(6).any(|it| it == b"\r\n\r\nPK");
        let text = match is_zip {
            true => String::from_utf8_lossy(&bytes).into_owned(),
            false => String::from_utf8(bytes).unwrap(),
        };
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.into() }
    }

    #[track_caller]
    pub(super) fn is(self, status: u16, words: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        for word in words {
            assert!(self.body.contains(word), "no {word} in {}", self.body);
        }
        self
    }

    #[track_caller]
    pub(super) fn json(&self) -> Value {
        assert!(self.head.contains("content-type: application/json"), "{self:#?}");
        serde_json::from_str(&self.body).unwrap()
    }
}
