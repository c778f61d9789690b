//! `--output`: the answer goes to a file. PowerShell's `>` would write it in another encoding.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, bail};

static CHOSEN: OnceLock<Output> = OnceLock::new();

pub(super) struct Output {
    path: PathBuf,
    /// It is made at the first write, so that a command that fails leaves an older file as it was.
    file: Mutex<Option<File>>,
}

/// Sends to `path` all that would go to standard output.
pub(crate) fn send_to(path: &Path) -> Result<()> {
    let own = fs::canonicalize(path).ok();
    let names_it = |argument: &String| {
        let value = argument.strip_prefix("--").and_then(|flag| flag.split_once('='));
        own.is_some() && own == fs::canonicalize(value.map_or(&argument[..], |it| it.1)).ok()
    };
    let arguments = std::env::args_os().map(|it| it.to_string_lossy().into_owned());
    if arguments.filter(names_it).count() > 1 {
        bail!("{} is read or saved too, and would be overwritten; write elsewhere", path.display());
    }
    CHOSEN.get_or_init(|| Output { path: path.to_owned(), file: Mutex::new(None) });
    Ok(())
}

pub(super) fn chosen() -> Option<&'static Output> {
    CHOSEN.get()
}

impl Output {
    pub(super) fn write(&self, text: &str) -> Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let opened = file.take().map_or_else(|| File::create(&self.path), Ok);
        let written = opened.and_then(|opened| file.insert(opened).write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
