//! A loopback HTTP server that answers as a test tells it to. It also acts as a proxy to itself.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::books;

pub(crate) struct Server {
    pub(crate) address: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `reply` is given the path, and how often it was asked for before. It returns the raw answer.
    pub(crate) fn new(reply: impl Fn(&str, usize) -> Vec<u8> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::<String>::new()));
        let shared = Arc::new((Arc::clone(&requests), reply));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = Arc::clone(&shared);
                thread::spawn(move || serve(&stream, &shared.0, &shared.1));
            }
        });
        Self { address, requests }
    }

    pub(crate) fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

fn serve(
    mut stream: &TcpStream,
    requests: &Mutex<Vec<String>>,
    reply: impl Fn(&str, usize) -> Vec<u8>,
) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    while let Some(request) = lines.next() {
        lines.find(String::is_empty);
        if request.starts_with("CONNECT ") {
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            continue;
        }
        let path = request.split(' ').nth(1).unwrap_or_default();
        let before = {
            let mut requests = requests.lock().unwrap();
            requests.push(path.to_owned());
            requests.iter().filter(|earlier| *earlier == path).count() - 1
        };
        return stream.write_all(&reply(path, before));
    }
    Ok(())
}

/// `headers` are whole lines.
pub(crate) fn response(status: u16, headers: &str, body: &[u8]) -> Vec<u8> {
    let head = format!(
        "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat()
}

/// What upstream would answer, if it had the invented books.
pub(crate) fn upstream(path: &str) -> Vec<u8> {
    let folder = format!("/{}/{}/", books::REPO, books::COMMIT);
    match books::files().iter().find(|file| path.strip_prefix(&folder) == Some(file.path)) {
        Some(file) => response(200, "", file.text.as_bytes()),
        None => response(404, "", b""),
    }
}
