//! Fetching pinned files: each source in turn is asked for what is still missing, several at a time.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use takhrij::{Error, SourceFile, Update};
use takhrij_server::Lack;

use super::archive;
use super::http::{Limit, Trouble};
use super::source::Source;
use crate::context::Context;
use crate::output::progress::{self, Meter};
use crate::output::{self, count, size};

/// As many connections as a browser opens to one host.
const AT_ONCE: usize = 6;

/// What could not be had, and why.
#[derive(Default)]
pub(crate) struct Shortfall {
    pub(crate) missing: usize,
    first: Miss,
    first_wrong_file: Option<String>,
    /// By blob id, for the files of which a source said something.
    lacks: HashMap<String, Lack>,
}

/// An error for want of files. It keeps the reason, for a page to word in its own language.
#[derive(Debug)]
pub(crate) struct Unfetched {
    pub(crate) lack: Lack,
    pub(crate) fault: String,
    advice: String,
}

impl Unfetched {
    /// `advice` follows the `fault`, with its own punctuation.
    pub(super) fn new(lack: Lack, fault: String, advice: &str) -> Self {
        Self { lack, fault, advice: advice.into() }
    }
}

impl fmt::Display for Unfetched {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.fault, self.advice)
    }
}

impl std::error::Error for Unfetched {}

/// Why one file has not come so far.
#[derive(Default)]
struct Miss {
    causes: Vec<String>,
    lack: Lack,
    limit: Option<Limit>,
    wrong_file: Option<String>,
}

impl Shortfall {
    pub(crate) fn cause(&self) -> String {
        match &self.first.causes[..] {
            [] => "no source has the files".into(),
            causes => causes.join(", and "),
        }
    }

    pub(super) fn lack(&self, context: &Context, file: &SourceFile) -> Lack {
        let least = if context.offline { Lack::Offline } else { Lack::Absent };
        self.lacks.get(&file.blob).map_or(least, |&lack| lack.max(least))
    }

    /// The reason that most needs the user's attention.
    pub(super) fn gravest(&self) -> Lack {
        self.lacks.values().copied().max().unwrap_or_default()
    }

    /// Whether files are missing, and neither `--offline` nor a host's limit accounts for that.
    pub(crate) fn is_failure(&self, context: &Context) -> bool {
        self.missing > 0 && !context.offline && self.limit().is_none()
    }

    /// Set where a host limited our requests, so that waiting will get more.
    pub(crate) fn limit(&self) -> Option<Limit> {
        self.first.limit
    }

    /// What to do about the [cause](Self::cause), without a full stop.
    pub(crate) fn advice(&self) -> &'static str {
        match self.limit() {
            Some(Limit { wants_token: true, .. }) => {
                "Run this again later, or set GITHUB_TOKEN to a token of your GitHub account"
            }
            Some(_) => "Run this again later, or pass --mirror with a copy of the files",
            None => {
                "Check the network and proxy settings and run this again, or pass --mirror with a \
                 copy of the files"
            }
        }
    }

    /// A file with the wrong checksum is an error even where a missing one is not.
    pub(crate) fn refuse_wrong_files(&self) -> Result<(), Unfetched> {
        let Some(fault) = &self.first_wrong_file else { return Ok(()) };
        let advice = "; replace that copy or use another --mirror. The library is unchanged";
        Err(Unfetched::new(Lack::WrongFile, fault.clone(), advice))
    }
}

/// Stores those of `files` that are not stored yet, in their order. `before` runs if any will be
/// asked for.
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
    let names: Vec<_> = sources.iter().map(Source::name).collect();
    output::note(&format!(
        "Fetching {} ({} unpacked) from {}.",
        count(files.len(), "file"),
        size(bytes(&files)),
        names.join(", else from ")
    ));
    from(&sources, update, files)
}

/// An error is the library's own, such as a full disk.
pub(super) fn from(
    sources: &[Source],
    update: &Update,
    mut files: Vec<&SourceFile>,
) -> Result<Shortfall> {
    let all = bytes(&files);
    let run = Run { update, bar: progress::fetching(all), misses: Mutex::default() };
    let threads = ThreadPoolBuilder::new().num_threads(AT_ONCE).build()?;
    for source in sources {
        if let Source::Archives(_) = source {
            let batches = archive::batches(files.iter().copied());
            batches.iter().try_for_each(|batch| run.unpack(source, batch))?;
        } else {
            // The bridge hands the files out in their order.
            threads.install(|| {
                files.iter().par_bridge().try_for_each(|file| run.fetch(source, file))
            })?;
        }
        files.retain(|file| !update.has(file));
        run.bar.set_position(all.saturating_sub(bytes(&files)));
    }
    let mut misses = run.misses.into_inner().unwrap_or_else(PoisonError::into_inner);
    let lacks = misses.iter().map(|(blob, miss)| (blob.clone(), miss.lack)).collect();
    let mut misses: Vec<_> = files.iter().filter_map(|file| misses.remove(&file.blob)).collect();
    let first_wrong_file = misses.iter().find_map(|miss| miss.wrong_file.clone());
    misses.sort_by_key(|miss| (miss.limit.is_none(), miss.causes.is_empty()));
    let first = misses.into_iter().next().unwrap_or_default();
    Ok(Shortfall { missing: files.len(), first, first_wrong_file, lacks })
}

fn bytes(files: &[&SourceFile]) -> u64 {
    files.iter().fold(0, |sum, file| sum.saturating_add(file.size()))
}

struct Run<'a> {
    update: &'a Update,
    bar: ProgressBar,
    /// By blob id.
    misses: Mutex<HashMap<String, Miss>>,
}

impl Run<'_> {
    fn fetch(&self, source: &Source, file: &SourceFile) -> Result<(), Error> {
        let (mut meter, mut trouble) = (Meter { bar: &self.bar, left: file.size() }, None);
        for path in source.paths(file) {
            match source.get(&path, &mut meter) {
                Ok(Some(bytes)) if self.store(source, file, &bytes)? => {
                    meter.advance(u64::MAX);
                    return Ok(());
                }
                Ok(_) => {}
                Err(new) => trouble = Some(new),
            }
        }
        // No other source is expected to have everything.
        if matches!(source, Source::Upstream(_)) {
            let cause = format!("does not have {}/{}", file.repo, file.path);
            trouble.get_or_insert(Trouble::new(Lack::Absent, cause));
        }
        if let Some(Trouble { cause, lack, limit }) = trouble {
            self.note(file, |miss| {
                miss.causes.push(format!("{} {cause}", source.name()));
                miss.lack = miss.lack.max(lack);
                miss.limit = limit.or(miss.limit);
            });
        }
        Ok(())
    }

    /// Whatever an archive fails to give is asked of the next source, file by file.
    fn unpack(&self, source: &Source, batch: &[&SourceFile]) -> Result<(), Error> {
        let mut meter = Meter { bar: &self.bar, left: bytes(batch) };
        let mut stored = Ok(());
        for path in batch.iter().take(1).flat_map(|file| source.paths(file)) {
            let unpacked = match source.get(&path, &mut meter) {
                Ok(Some(packed)) => {
                    archive::unpack(archive::LARGEST_UNPACKED, &packed, batch, |file, bytes| {
                        stored = self.store(source, file, bytes).map(drop);
                        stored.is_ok()
                    })
                    .map_err(|error| format!("sent one that cannot be read ({error})"))
                }
                Ok(None) => Err("does not have it".into()),
                Err(trouble) => Err(trouble.cause),
            };
            if let Err(cause) = unpacked {
                let note = format!("Doing without the archive {path}: {} {cause}.", source.name());
                self.bar.suspend(|| output::note(&note));
            }
        }
        stored
    }

    /// Returns whether these were the file's bytes.
    fn store(&self, source: &Source, file: &SourceFile, bytes: &[u8]) -> Result<bool, Error> {
        match self.update.store(file, bytes) {
            Err(wrong @ Error::Checksum { .. }) => {
                // The user chose the other sources, and can mend them.
                if !matches!(source, Source::Archives(_) | Source::Cdn(_)) {
                    let fault = format!("from {}, {wrong}", source.name());
                    self.note(file, |miss| {
                        miss.lack = Lack::WrongFile;
                        miss.wrong_file = miss.wrong_file.take().or(Some(fault))
                    });
                }
                Ok(false)
            }
            stored => stored.map(|()| true),
        }
    }

    fn note(&self, file: &SourceFile, note: impl FnOnce(&mut Miss)) {
        let mut misses = self.misses.lock().unwrap_or_else(PoisonError::into_inner);
        note(misses.entry(file.blob.clone()).or_default());
    }
}
