//! Fetching pinned files: from the mirror, else from upstream, several at a time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, fs, io, thread};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use takhrij::{Error, SourceFile, Update};

use super::http::Host;
use crate::context::Context;
use crate::output::{self, count, progress, size};

const UPSTREAM: &str = "https://raw.githubusercontent.com";
/// As many connections as a browser opens to one host.
const AT_ONCE: usize = 6;

/// What could not be had, and why.
#[derive(Default)]
pub(crate) struct Shortfall {
    pub(crate) missing: usize,
    first_cause: Option<String>,
    first_wrong_file: Option<String>,
}

impl Shortfall {
    pub(crate) fn cause(&self) -> &str {
        self.first_cause.as_deref().unwrap_or("no source has the files")
    }

    /// A file with the wrong checksum is an error even where a missing one is not.
    pub(crate) fn refuse_wrong_files(&self) -> Result<()> {
        let Some(fault) = &self.first_wrong_file else { return Ok(()) };
        bail!("{fault}; replace that copy or use another --mirror. The library is unchanged")
    }
}

enum Source {
    Folder(PathBuf),
    Mirror(Host),
    Upstream(Host),
}

impl Source {
    fn all(context: &Context) -> Result<Vec<Self>> {
        let mut sources = Vec::new();
        if let Some(mirror) = context.mirror() {
            let text = mirror.to_string_lossy();
            let folder = text.strip_prefix("file://").map_or(mirror, Path::new);
            if folder.is_dir() {
                sources.push(Self::Folder(folder.to_owned()));
            } else if !folder.to_string_lossy().contains("://") {
                output::note(&format!("Skipping the mirror {}: no such folder.", folder.display()));
            } else if context.offline {
                output::warn(
                    "skipping the mirror: it is an address, and --offline connects to nothing",
                );
            } else {
                sources.push(Self::Mirror(Host::new(&text)?));
            }
        }
        if !context.offline {
            let upstream = env::var("TAKHRIJ_UPSTREAM").ok().filter(|base| !base.is_empty());
            sources.push(Self::Upstream(Host::new(upstream.as_deref().unwrap_or(UPSTREAM))?));
        }
        Ok(sources)
    }

    fn name(&self) -> String {
        match self {
            Self::Folder(folder) => format!("the mirror {}", folder.display()),
            Self::Mirror(host) => format!("the mirror {host}"),
            Self::Upstream(host) => host.to_string(),
        }
    }

    fn paths(&self, SourceFile { repo, commit, path, .. }: &SourceFile) -> Vec<String> {
        match self {
            Self::Upstream(_) => vec![format!("{repo}/{commit}/{path}")],
            _ => vec![format!("{repo}/{path}.zst"), format!("{repo}/{path}")],
        }
    }

    /// `None` if the source answers that it has no such file.
    fn get(&self, path: &str, meter: &mut Meter) -> Result<Option<Vec<u8>>, String> {
        match self {
            Self::Folder(folder) => match fs::read(folder.join(path)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                read => read.map(Some).map_err(|error| format!("cannot give {path} ({error})")),
            },
            Self::Mirror(host) | Self::Upstream(host) => host.get(path, meter),
        }
    }
}

/// One file's share of the progress bar.
pub(super) struct Meter<'a> {
    pub(super) bar: &'a ProgressBar,
    left: u64,
}

impl Meter<'_> {
    pub(super) fn advance(&mut self, bytes: u64) {
        let step = bytes.min(self.left);
        self.left -= step;
        self.bar.inc(step);
    }
}

/// Stores those of `files` that are not stored yet. `before` runs if any will be asked for.
pub(crate) fn files<'a>(
    context: &Context,
    update: &Update,
    files: impl Iterator<Item = &'a SourceFile>,
    before: impl FnOnce(),
) -> Result<Shortfall> {
    let mut blobs = HashSet::new();
    let files: Vec<_> =
        files.filter(|file| !update.has(file) && blobs.insert(&file.blob)).collect();
    let sources = if files.is_empty() { Vec::new() } else { Source::all(context)? };
    if sources.is_empty() {
        return Ok(Shortfall { missing: files.len(), ..Shortfall::default() });
    }
    before();
    let bytes = files.iter().fold(0, |sum: u64, file| sum.saturating_add(file.size()));
    let names: Vec<_> = sources.iter().map(Source::name).collect();
    output::note(&format!(
        "Fetching {} ({} unpacked) from {}.",
        count(files.len(), "file"),
        size(bytes),
        names.join(", else from ")
    ));

    let (bar, next) = (progress::fetching(bytes), AtomicUsize::new(0));
    let (shortfall, fatal) = (Mutex::new(Shortfall::default()), OnceLock::new());
    let work = || {
        while let (None, Some(file)) =
            (fatal.get(), files.get(next.fetch_add(1, Ordering::Relaxed)))
        {
            let mut meter = Meter { bar: &bar, left: file.size() };
            match one(file, &sources, update, &mut meter) {
                Ok(None) => {}
                Ok(Some(short)) => {
                    let mut all = shortfall.lock().unwrap_or_else(PoisonError::into_inner);
                    all.missing += 1;
                    all.first_cause = all.first_cause.take().or(short.first_cause);
                    all.first_wrong_file = all.first_wrong_file.take().or(short.first_wrong_file);
                }
                Err(error) => drop(fatal.set(error)),
            }
            meter.advance(u64::MAX);
        }
    };
    thread::scope(|threads| (0..AT_ONCE).for_each(|_| drop(threads.spawn(work))));
    match fatal.into_inner() {
        Some(error) => Err(error.into()),
        None => Ok(shortfall.into_inner().unwrap_or_else(PoisonError::into_inner)),
    }
}

/// Tries each source in turn. An error is the library's own, such as a full disk.
fn one(
    file: &SourceFile,
    sources: &[Source],
    update: &Update,
    meter: &mut Meter,
) -> Result<Option<Shortfall>, Error> {
    let (mut causes, mut first_wrong_file) = (Vec::new(), None);
    for source in sources {
        let mut failure = None;
        for path in source.paths(file) {
            match source.get(&path, meter).map(|got| got.map(|bytes| update.store(file, &bytes))) {
                Ok(Some(Ok(()))) => return Ok(None),
                Ok(Some(Err(wrong @ Error::Checksum { .. }))) => {
                    first_wrong_file.get_or_insert(format!("from {}, {wrong}", source.name()));
                }
                Ok(Some(Err(error))) => return Err(error),
                Ok(None) => {}
                Err(cause) => failure = Some(cause),
            }
        }
        // A mirror is not expected to have everything.
        if matches!(source, Source::Upstream(_)) {
            failure.get_or_insert(format!("does not have {}/{}", file.repo, file.path));
        }
        causes.extend(failure.map(|failure| format!("{} {failure}", source.name())));
    }
    let first_cause = (!causes.is_empty()).then(|| causes.join(", and "));
    Ok(Some(Shortfall { missing: 1, first_cause, first_wrong_file }))
}
