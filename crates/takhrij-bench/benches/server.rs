//! Loads `takhrij serve` on loopback beside `trace --batch`, in one run, and prints a Markdown table.
//!
//! It needs Linux, a release build, the mirror and the full library. `docs/figures.md` gives the command.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

const CLIENTS: usize = 32;
/// The minute is cut into turns, with the baseline between them, so that both meet the same noise.
const TURNS: u32 = 6;
const TURN: Duration = Duration::from_secs(10);

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn takhrij() -> Command {
    let executable = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/release/takhrij");
    let mut command = Command::new(executable);
    command.arg("--offline").stdin(Stdio::null()).stdout(Stdio::piped());
    command
}

fn main() -> Result<()> {
    let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").context("set TAKHRIJ_MIRROR")?);
    let cases = mirror.join("../eval/cases/trace-loose.jsonl");
    let body = |row| Ok(json!({"text": serde_json::from_str::<Value>(row)?["text"]}).to_string());
    let bodies: Vec<String> =
        fs::read_to_string(&cases)?.lines().map(body).collect::<Result<_>>()?;
    let batch = || -> Result<Duration> {
        let start = Instant::now();
        let run = takhrij().args(["trace", "--batch"]).arg(&cases).output()?;
        ensure!(run.status.success(), "the batch failed; set TAKHRIJ_LIBRARY");
        Ok(start.elapsed())
    };
    batch()?;

    let mut server = Server(takhrij().args(["serve", "--port", "0", "--json"]).spawn()?);
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut line)?;
    let host = line.split('/').nth(2).context("the server gave no address")?;

    let (sent, errors) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let (mut serving, mut batching, mut memory) = (Duration::ZERO, Duration::ZERO, Vec::new());
    for _ in 0..TURNS {
        batching += batch()?;
        let start = Instant::now();
        let client = || -> Result<()> {
            let mut stream = BufReader::new(TcpStream::connect(host)?);
            while start.elapsed() < TURN {
                post(&mut stream, host, &bodies[sent.fetch_add(1, Relaxed) % bodies.len()])?;
            }
            Ok(())
        };
        thread::scope(|threads| {
            for _ in 0..CLIENTS {
                threads.spawn(|| client().map_err(|_| errors.fetch_add(1, Relaxed)));
            }
        });
        serving += start.elapsed();
        memory.push(own_megabytes(server.0.id())?.to_string());
    }

    let (sent, errors) = (sent.into_inner(), errors.into_inner());
    let served = sent as f64 / serving.as_secs_f64();
    let batched = f64::from(TURNS) * bodies.len() as f64 / batching.as_secs_f64();
    println!("| | |\n| --- | --- |");
    println!("| Traces a second, {CLIENTS} clients | {served:.0} |");
    println!("| Traces a second, `trace --batch` | {batched:.0} |");
    println!("| Ratio | {:.2} |", served / batched);
    println!("| Errors | {errors} in {sent} requests |");
    println!("| The server's own memory after each turn, MB | {} |", memory.join(", "));
    Ok(())
}

/// One request on a connection that stays open. Any answer but 200 is an error.
fn post(stream: &mut BufReader<TcpStream>, host: &str, body: &str) -> Result<()> {
    let head =
        format!("POST /api/trace HTTP/1.1\r\nHost: {host}\r\nContent-Length: {}", body.len());
    stream.get_mut().write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
    let lines = stream.lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    ensure!(head.first().is_some_and(|status| status.contains(" 200 ")), "{head:?}");
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: "));
    Ok(stream.read_exact(&mut vec![0; length.context("no length")?.parse()?])?)
}

/// Resident memory without the mapped index, which the system may drop at any time.
fn own_megabytes(process: u32) -> Result<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line =
        status.lines().find_map(|line| line.strip_prefix("RssAnon:")).context("no RssAnon")?;
    Ok(line.trim_end_matches("kB").trim().parse::<u64>()? / 1024)
}
