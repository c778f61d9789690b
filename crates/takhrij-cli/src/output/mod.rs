//! Everything that is printed. Answers go to standard output, all else to standard error.
//!
//! `println!` is not used: it panics on a closed pipe, and lets control characters through.

mod file;
mod page;
pub(crate) mod progress;

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

pub(crate) use file::send_to;
pub(crate) use page::{Page, Tone};

/// Prints `value` under `--json`, and else the page that `render` writes.
pub(crate) fn show(
    json: bool,
    value: &impl Serialize,
    render: impl FnOnce(&mut Page),
) -> Result<()> {
    if json {
        return print(&json_line(value)?).map(drop);
    }
    if let Some(file) = file::chosen() {
        let mut page = Page::unwrapped();
        render(&mut page);
        return file.write(&anstream::adapter::strip_str(page.as_str()).to_string());
    }
    let mut page = Page::for_stream(io::stdout());
    render(&mut page);
    still_open(anstream::stdout().write_all(page.as_str().as_bytes())).map(drop)
}

/// Prints text that is safe as it stands. Returns whether anyone is still reading.
pub(crate) fn print(text: &str) -> Result<bool> {
    if let Some(file) = file::chosen() {
        return file.write(text).map(|()| true);
    }
    let mut out = io::stdout().lock();
    still_open(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Writes `bytes` to a file, and says that `what` it is has been saved.
pub(crate) fn save(what: &str, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    note(&format!("Saved the {what} as {}.", path.display()));
    Ok(())
}

fn still_open(written: io::Result<()>) -> Result<bool> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the answer"),
    }
}

/// One line of JSON. It also escapes the characters that JSON allows but that terminals obey, or
/// that some readers take for the end of a line.
pub(crate) fn json_line(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(value)?;
    let mut line = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            write!(line, "\\u{:04x}", u32::from(c))?;
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    Ok(line)
}

/// Writes a page to standard error.
pub(crate) fn aside(render: impl FnOnce(&mut Page)) {
    let mut page = Page::for_stream(io::stderr());
    render(&mut page);
    // There is nowhere left to report this failure.
    let _ = anstream::stderr().write_all(page.as_str().as_bytes());
}

/// Says what is being done.
pub(crate) fn note(message: &str) {
    aside(|page| page.line(0, Tone::Plain, message));
}

pub(crate) fn warn(message: &str) {
    aside(|page| page.spans(0, &[(Tone::Caution, "warning: "), (Tone::Plain, message)]));
}

pub(crate) fn error(message: &str) {
    aside(|page| page.spans(0, &[(Tone::Alert, "error: "), (Tone::Plain, message)]));
}

/// "1 work", "2 works".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first `most` items, and then what `more` says of the number left out, if any are.
pub(crate) fn first_of(
    mut items: impl Iterator<Item = String>,
    most: usize,
    more: impl Fn(usize) -> String,
) -> Vec<String> {
    let mut first: Vec<String> = items.by_ref().take(most).collect();
    first.extend(Some(items.count()).filter(|&left| left > 0).map(more));
    first
}

/// A size for people, in decimal units.
pub(crate) fn size(bytes: u64) -> String {
    match bytes {
        0..999_001 => format!("{} kB", bytes.div_ceil(1000)),
        999_001..10_000_000 => format!("{:.1} MB", bytes as f64 / 1e6),
        _ => format!("{:.0} MB", bytes as f64 / 1e6),
    }
}
