//! A stand-in on loopback for the server of a user's model.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use super::server::response;

pub(crate) struct Model {
    pub(crate) address: String,
    asked: Arc<Mutex<Vec<Asked>>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Asked {
    /// The request line and the headers, in lower case.
    pub(crate) head: String,
    pub(crate) body: Value,
}

impl Model {
    /// It lists `names`, and gives the raw `answer` to all else. It leaves hanging up to the client.
    pub(crate) fn new(names: &[&str], answer: Vec<u8>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let list = json!({"data": Vec::from_iter(names.iter().map(|id| json!({"id": id})))});
        let asked = Arc::new(Mutex::new(Vec::new()));
        let answers = [response(200, "", list.to_string().as_bytes()), answer];
        let shared = Arc::new((Arc::clone(&asked), answers));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = Arc::clone(&shared);
                thread::spawn(move || serve(&stream, &shared.0, &shared.1));
            }
        });
        Self { address, asked }
    }

    pub(crate) fn asked(&self) -> Vec<Asked> {
        self.asked.lock().unwrap().clone()
    }
}

fn serve(mut stream: &TcpStream, asked: &Mutex<Vec<Asked>>, raw: &[Vec<u8>; 2]) -> io::Result<()> {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head)? > 2 {}
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    let answer = &raw[usize::from(!head.starts_with("get /v1/models "))];
    let body = serde_json::from_slice(&body).unwrap_or_default();
    asked.lock().unwrap().push(Asked { head, body });
    stream.write_all(answer)?;
    io::copy(&mut reader, &mut io::sink()).map(drop)
}

/// `text` word by word, as llama.cpp and Ollama stream it. Without a `reason` it has no end.
pub(crate) fn streamed(model: &str, text: &str, reason: Option<&str>) -> Vec<u8> {
    let event = |delta: Value, reason: Option<&str>| {
        let choice = json!({"index": 0, "delta": delta, "finish_reason": reason});
        format!("data: {}\n\n", json!({"model": model, "choices": [choice]}))
    };
    let mut events = event(json!({"role": "assistant", "content": null}), None);
    events.extend(text.split_inclusive(' ').map(|word| event(json!({"content": word}), None)));
    events.extend(reason.map(|_| event(json!({}), reason) + "data: [DONE]\n\n"));
    response(200, "Content-Type: text/event-stream\r\n", events.as_bytes())
}
