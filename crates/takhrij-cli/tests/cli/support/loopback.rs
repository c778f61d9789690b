//! A loopback HTTP server that answers as a test tells it to. It also acts as a proxy to itself.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub(crate) struct Server {
    pub(crate) address: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

/// A path and its header lines.
type Request = (String, Vec<String>);

impl Server {
    /// `reply` is given the path, and how often it was asked for before. It returns the raw answer.
    pub(crate) fn new(reply: impl Fn(&str, usize) -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self::with_headers(move |path, _, before| reply(path, before))
    }

    /// As [`Self::new`], where `reply` is given the header lines too.
    pub(crate) fn with_headers(
        reply: impl Fn(&str, &[String], usize) -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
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
        self.requests.lock().unwrap().iter().map(|request| request.0.clone()).collect()
    }

    /// The header lines of all requests.
    pub(crate) fn headers(&self) -> Vec<String> {
        self.requests.lock().unwrap().iter().flat_map(|request| request.1.clone()).collect()
    }
}

fn serve(
    mut stream: &TcpStream,
    requests: &Mutex<Vec<Request>>,
    reply: impl Fn(&str, &[String], usize) -> Vec<u8>,
) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    while let Some(request) = lines.next() {
        let headers: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
        if request.starts_with("CONNECT ") {
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            continue;
        }
        let path = request.split(' ').nth(1).unwrap_or_default();
        let before = {
            let mut requests = requests.lock().unwrap();
            requests.push((path.to_owned(), headers.clone()));
            requests.iter().filter(|earlier| earlier.0 == path).count() - 1
        };
        return stream.write_all(&reply(path, &headers, before));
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
