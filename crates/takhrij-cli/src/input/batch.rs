//! `--batch`: JSON Lines in, one answer a line out, in order, on every core.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::mpsc;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use takhrij_text::input::{self, Encoding, Repair};

use super::LARGEST_TEXT;
use crate::output;

/// Rows in flight for each thread: enough that one slow row does not idle the others.
const AHEAD: usize = 16;

/// The lines of a batch, read as they come.
pub(crate) struct Rows {
    reader: Box<dyn BufRead + Send>,
    number: usize,
}

struct Line {
    number: usize,
    /// `None` when it is over the limit.
    bytes: Option<Vec<u8>>,
}

impl Rows {
    pub(super) fn new(source: Box<dyn Read + Send>, encoding: Option<Encoding>) -> Result<Self> {
        let mut source = BufReader::new(source);
        let start = source.fill_buf()?.to_vec();
        source.consume(start.len());
        let encoding = input::sniff(&start, encoding)?.map(|encoding| encoding.name().as_bytes());
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding.and_then(encoding_rs::Encoding::for_label))
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(source));
        Ok(Self { reader: Box::new(BufReader::new(decoded)), number: 0 })
    }

    /// The next line that is not blank. A line may end in CR, LF or both.
    fn next(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Some(Vec::new());
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (part, ending) = (&buffer[..end.unwrap_or(buffer.len())], end.map(|at| buffer[at]));
            let (length, finished) = (part.len(), buffer.is_empty());
            bytes = bytes.filter(|line| (line.len() + length) as u64 <= LARGEST_TEXT);
            bytes.iter_mut().for_each(|line| line.extend_from_slice(part));
            self.reader.consume(length + usize::from(ending.is_some()));
            if ending.is_none() && !finished {
                continue;
            }
            let blank = bytes.as_deref().is_some_and(|line| bare(line).is_empty());
            let number = self.number + 1;
            self.number += usize::from(ending == Some(b'\n'));
            match (blank, finished) {
                (false, _) => return Ok(Some(Line { number, bytes })),
                (true, true) => return Ok(None),
                (true, false) => bytes = Some(Vec::new()),
            }
        }
    }
}

/// Files joined with `cat` have a byte order mark on later lines too, and DOS ends one with Ctrl-Z.
fn bare(line: &[u8]) -> &[u8] {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii();
    line.strip_suffix(b"\x1A").unwrap_or(line)
}

/// Answers every row. It stops early, and without an error, when nobody reads the answers. An answer
/// must serialise as a JSON object, so that the row's `id` can be added.
pub(crate) fn run<A: Serialize>(
    mut rows: Rows,
    ask: impl Fn(String) -> Result<A> + Sync,
) -> Result<()> {
    let ask = &ask;
    // Each row sends a channel for its answer, so the queue holds the order and bounds the memory.
    let (queue, answers) =
        mpsc::sync_channel::<mpsc::Receiver<Result<String>>>(AHEAD * rayon::current_num_threads());
    std::thread::scope(|threads| {
        let writer = threads.spawn(move || {
            for answer in answers {
                if !output::print(&answer.recv()??)? {
                    break;
                }
            }
            Ok(())
        });
        let read = rayon::in_place_scope_fifo(move |pool| {
            let mut empty = true;
            while let Some(line) = rows.next().context("cannot read the batch")? {
                empty = false;
                let (sender, answer) = mpsc::channel();
                if queue.send(answer).is_err() {
                    break;
                }
                pool.spawn_fifo(move |_| drop(sender.send(answer_line(&line, ask))));
            }
            if empty {
                output::warn("the batch has no rows");
            }
            Ok(())
        });
        writer.join().unwrap_or_else(|_| Err(anyhow!("cannot write the answers"))).and(read)
    })
}

#[derive(Deserialize)]
struct Row {
    /// Kept as written: a long number would not survive as a float.
    id: Option<Box<RawValue>>,
    text: Option<Box<RawValue>>,
}

#[derive(Serialize)]
struct Reply<A> {
    id: Option<Box<RawValue>>,
    #[serde(flatten)]
    answer: Option<A>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

fn answer_line<A: Serialize>(line: &Line, ask: impl Fn(String) -> Result<A>) -> Result<String> {
    let mut id = None;
    let mut answer = || {
        let row = parse(line)?;
        id = row.id;
        let text = row.text.context("the row has no \"text\"")?;
        let text: String = match serde_json::from_str(text.get()) {
            Ok(text) => text,
            Err(_) if text.get().starts_with('"') => bail!("\"text\" has half a surrogate pair"),
            Err(_) => bail!("\"text\" is not a string"),
        };
        ask(text)
    };
    let (answer, error) = match answer() {
        Ok(answer) => (Some(answer), None),
        Err(error) => (None, Some(format!("line {}: {error:#}", line.number))),
    };
    output::json_line(&Reply { id, answer, error })
}

fn parse(line: &Line) -> Result<Row> {
    let Some(bytes) = &line.bytes else {
        bail!("the row is larger than the limit of {} MiB", LARGEST_TEXT >> 20)
    };
    let decoded = input::decode(bare(bytes), None)?;
    for repair in decoded.repairs.iter().filter(|repair| **repair != Repair::CutShort) {
        output::warn(&format!("line {}: {repair}", line.number));
    }
    if !decoded.text.starts_with('{') {
        bail!("expected one JSON object a line, as {{\"id\": 1, \"text\": \"...\"}}");
    }
    // Rows copied out of an array keep their commas.
    serde_json::from_str(decoded.text.trim_end_matches(',')).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        anyhow!("not valid JSON at column {}: {cause}", error.column())
    })
}
