//! Reading what the user brings: an argument, a file, standard input, or a batch.

pub(crate) mod batch;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use takhrij::{Document, DocumentFormat, ReadOptions};
use takhrij_text::input::{self, Encoding, Readable, Unreadable};

use crate::output::{self, Tone};

/// Several times the longest book that anyone would paste.
const LARGEST_TEXT: u64 = 32 << 20;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The text. Without it, standard input is read
    #[arg(value_name = "TEXT", conflicts_with_all = ["file", "batch"])]
    words: Vec<OsString>,
    /// Read the text from a file, a screenshot or a document (- for standard input)
    #[arg(long, short, value_name = "PATH", conflicts_with = "batch")]
    file: Option<PathBuf>,
    /// Answer each line {"id", "text"} of a JSON Lines file (- for standard input), in order
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
    /// The input's encoding, such as utf-8, utf-16le or windows-1256 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// What the user gave, decoded.
pub(crate) struct Paste {
    pub(crate) given: String,
    /// The same, repaired as a question will repair it.
    pub(crate) readable: Readable,
}

impl Paste {
    fn of(given: String) -> Result<Self, Unreadable> {
        Ok(Self { readable: input::repair(&given)?, given })
    }

    fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Unreadable> {
        let decoded = input::decode(bytes, encoding)?;
        let mut paste = Self::of(decoded.text)?;
        paste.readable.repairs.splice(..0, decoded.repairs);
        Ok(paste)
    }
}

impl Input {
    pub(crate) fn is_batch(&self) -> bool {
        self.batch.is_some()
    }

    /// The rows to answer, under `--batch`.
    pub(crate) fn batch(&self) -> Result<Option<batch::Rows>> {
        self.batch.as_ref().map(|path| rows(path, self.encoding)).transpose()
    }

    /// What was guessed or repaired is said on standard error.
    pub(crate) fn paste(&self) -> Result<Paste> {
        let paste = match (&self.file, &self.words[..]) {
            (Some(path), _) => self.read(path)?,
            (None, []) => self.read(Path::new("-"))?,
            (None, [word]) if word == "-" => self.read(Path::new("-"))?,
            (None, words) => self.read_arguments(words)?,
        };
        for repair in &paste.readable.repairs {
            let guessed = matches!(repair, input::Repair::Guessed(_));
            let advice = if guessed { "; if that is wrong, pass --encoding" } else { "" };
            output::warn(&format!("{repair}{advice}"));
        }
        Ok(paste)
    }

    fn read_arguments(&self, words: &[OsString]) -> Result<Paste> {
        if let [word] = words
            && Path::new(word).extension().is_some()
            && Path::new(word).is_file()
        {
            bail!("{0} is a file; to read it, pass --file {0}", word.display());
        }
        let joined = words.join(" ".as_ref());
        Ok(match joined.to_str() {
            Some(text) => Paste::of(text.into())?,
            None => Paste::decode(joined.as_encoded_bytes(), self.encoding)?,
        })
    }

    fn read(&self, path: &Path) -> Result<Paste> {
        let (bytes, name) = (bytes(path)?, name(path));
        let paste = match Paste::decode(&bytes, self.encoding) {
            Err(Unreadable::Format(_)) => taken_out(&name, &bytes),
            read => read.map_err(Into::into),
        };
        paste.with_context(|| format!("cannot read {name}"))
    }
}

/// The text of a file that is not text: a picture, a PDF, a Word document.
fn taken_out(name: &str, bytes: &[u8]) -> Result<Paste> {
    let document = Document::read(name, bytes, &ReadOptions::default())?;
    document.warnings.iter().chain(&document.unread).for_each(|warning| output::warn(warning));
    show_if_picture(&document);
    Ok(Paste::of(document.text)?)
}

/// So that the user can correct what was read, and paste that.
pub(crate) fn show_if_picture(document: &Document) {
    if document.format == DocumentFormat::Image {
        output::aside(|page| {
            page.line(
                0,
                Tone::Strong,
                "The text that was read. If it is wrong, correct it and paste it:",
            );
            document
                .paragraphs
                .iter()
                .for_each(|at| page.line(2, Tone::Plain, &document.text_of(at)));
            page.blank();
        });
    }
}

/// The rows of a batch.
pub(crate) fn rows(path: &Path, encoding: Option<Encoding>) -> Result<batch::Rows> {
    batch::Rows::new(open(path)?, encoding).with_context(|| format!("cannot read {}", name(path)))
}

/// All of a file, or of standard input, unless it is over the limit.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>> {
    if path == "-" && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        output::note(&format!("Paste the text, then press {key} on a new line."));
    }
    let mut source = open(path)?;
    let mut read = || {
        let mut bytes = Vec::new();
        source.by_ref().take(4).read_to_end(&mut bytes)?;
        let limit = Document::largest(&bytes);
        source.by_ref().take(limit as u64).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            bail!("it is larger than the limit of {} MiB; split it", limit >> 20);
        }
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    match File::open(path) {
        _ if path.is_dir() => bail!("{} is a folder; name a text file", path.display()),
        Ok(file) => Ok(Box::new(file)),
        Err(cause) => bail!("cannot open {}: {cause}; check the path", path.display()),
    }
}

pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The files under `folder`, in order. Hidden files and Word's lock files are left out, and links to
/// folders, which may loop.
pub(crate) fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = entries.with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut files = Vec::new();
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') || name.starts_with("~$") {
            continue;
        } else if entry.file_type()?.is_dir() {
            files.extend(walk(&path)?);
        } else if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
    Ok(files)
}
