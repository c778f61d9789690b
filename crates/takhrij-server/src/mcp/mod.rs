//! The Model Context Protocol over a pair of streams: JSON-RPC, one message a line.
//!
//! It does not use rmcp, which reads no batch, though revision 2025-03-26 requires that, and gives up
//! on the calls under way five seconds after the input ends. A test drives it with the official client.

mod compact;
mod session;
mod tools;

use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use serde_json::Value;

use crate::librarian::Librarian;
use crate::limits::{LARGEST_DOCUMENT, LIGHT_QUEUE};
use session::{NOT_A_REQUEST, NOT_JSON, Session, refusal};

/// Answers an MCP client until `input` ends, one message after the other. The library is opened at
/// the first call of a tool, so that setting one up does not hold up the handshake.
pub fn serve_mcp(
    librarian: &impl Librarian,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let session = Session::new(librarian);
    while let Some(line) = read(&mut input)? {
        write(&mut output, line.map_or_else(Some, |line| session.reply(&line)))?;
    }
    Ok(())
}

/// As [`serve_mcp`], but the tools work on another thread, so that a `ping` is answered and a
/// cancellation heeded during a call. Calls are answered in their order.
pub fn serve_mcp_concurrently(
    librarian: &impl Librarian,
    mut input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let (session, output) = (Session::new(librarian), Mutex::new(output));
    let send = |reply| write(&mut *output.lock().unwrap_or_else(PoisonError::into_inner), reply);
    thread::scope(|threads| {
        let (calls, queue) = mpsc::sync_channel(LIGHT_QUEUE);
        let work = || queue.into_iter().try_for_each(|line| send(session.reply(&line)));
        let worker = thread::Builder::new().stack_size(8 << 20).spawn_scoped(threads, work)?;
        while let Some(line) = read(&mut input)? {
            match line {
                Ok(line) if !session.receive(&line) => send(session.reply(&line))?,
                Ok(line) => {
                    // The worker ends early only if it cannot write, and then says so.
                    let Ok(()) = calls.send(line) else { break };
                }
                Err(refusal) => send(Some(refusal))?,
            }
        }
        drop(calls);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The next line that is not blank, or the refusal of it. `None` at the end.
fn read(input: &mut impl BufRead) -> io::Result<Option<Result<Value, Value>>> {
    loop {
        let mut line = Vec::new();
        if input.take(LARGEST_DOCUMENT as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        } else if line.len() == LARGEST_DOCUMENT && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            let cause = format!("the message is larger than {} MiB", LARGEST_DOCUMENT >> 20);
            return Ok(Some(Err(refusal(&Value::Null, NOT_A_REQUEST, &cause))));
        } else if !line.trim_ascii().is_empty() {
            let not_json = |error| refusal(&Value::Null, NOT_JSON, &format!("not JSON: {error}"));
            return Ok(Some(serde_json::from_slice(&line).map_err(not_json)));
        }
    }
}

fn write(output: &mut impl Write, reply: Option<Value>) -> io::Result<()> {
    let Some(reply) = reply else { return Ok(()) };
    output.write_all(format!("{reply}\n").as_bytes())?;
    output.flush()
}
