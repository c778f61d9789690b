//! Changing a library. Nothing is visible to readers until the commit, which is one rename.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use takhrij_corpus::catalog::{Catalog, Edition, Format, Package, SourceFile, Tier, Work};
use takhrij_corpus::own::Book;

use super::holding::Holding;
use super::incomplete::{IncompleteTier, lacks};
use super::layout::Layout;
use super::sources::{Sources, blob_id};
use crate::error::{AtPath, Error, Result};
use crate::stop::Stop;
use crate::storage::index::{self, Earlier, Progress};

/// A change to a library. Only one can be under way in a folder; dropping it changes nothing.
pub struct Update {
    layout: Layout,
    sources: Sources,
    holdings: Vec<Holding>,
    incomplete: Option<IncompleteTier>,
    _lock: File,
}

impl Update {
    /// Starts to change the library in `folder`, or to make one there.
    pub fn begin(folder: impl AsRef<Path>) -> Result<Self> {
        Self::begin_with(folder, Catalog::builtin())
    }

    /// As [`Self::begin`]. Where the index has to be rebuilt, as after an upgrade, the works held
    /// take their descriptions from this `catalog` and not from the built-in one.
    pub fn begin_with(folder: impl AsRef<Path>, catalog: &Catalog) -> Result<Self> {
        let mut update = Self::lock(Layout::new(folder.as_ref()))?;
        update.holdings = update.layout.holdings()?;
        update.catch_up(catalog);
        Ok(update)
    }

    /// Brings a library of an earlier release up to `catalog`, with the files that are stored.
    fn catch_up(&mut self, catalog: &Catalog) {
        if self.layout.open_index().is_ok_and(|index| index.is_some()) {
            return;
        }
        for work in catalog.works() {
            let Some(held) = self.holding(&work.id) else { continue };
            let is_held = |file: &&SourceFile| held.files.iter().any(|f| f.edition == file.edition);
            let pinned = catalog.files_of(work).filter(is_held);
            let stored: Vec<_> = pinned.filter(|file| self.has(file)).cloned().collect();
            self.add(catalog, work, &stored);
        }
    }

    /// As [`Self::begin`], for a library that may be damaged. Stored files that fail their check
    /// are discarded, so that [`Self::has`] says which to store again. If the list of holdings is
    /// lost, it is made anew from the stored files: those of `catalog`, and the user's own.
    pub fn begin_repair(folder: impl AsRef<Path>, catalog: &Catalog) -> Result<Self> {
        let mut update = Self::lock(Layout::new(folder.as_ref()))?;
        match update.layout.holdings() {
            Err(Error::Damaged(_)) => {
                for (work, file) in update.sources.described() {
                    update.add(catalog, &work, &[file]);
                }
                for work in catalog.works() {
                    let files = catalog.files_of(work);
                    let stored: Vec<_> = files.filter(|file| update.has(file)).cloned().collect();
                    update.add(catalog, work, &stored);
                }
            }
            holdings => update.holdings = holdings?,
        }
        for file in update.sources.damaged(&update.holdings, &Stop::new())? {
            let path = update.sources.path(&file);
            if path.exists() {
                fs::remove_file(&path).at(&path)?;
            }
        }
        update.catch_up(catalog);
        Ok(update)
    }

    fn lock(layout: Layout) -> Result<Self> {
        // Before anything is written, so that a newer library is left untouched.
        if let Err(error @ Error::NewerLibrary(_)) = layout.generation() {
            return Err(error);
        }
        for folder in [layout.sources(), layout.generations()] {
            fs::create_dir_all(&folder).at(&folder)?;
        }
        let path = layout.folder.join("lock");
        let lock = File::create(&path).at(&path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(Error::Busy(layout.folder)),
            Err(TryLockError::Error(cause)) => return Err(Error::Io { path, cause }),
            Ok(()) => {}
        }
        let sources = Sources { folder: layout.sources() };
        let incomplete = layout.incomplete();
        Ok(Self { holdings: Vec::new(), incomplete, layout, sources, _lock: lock })
    }

    /// What the library will hold after the commit.
    pub fn holdings(&self) -> &[Holding] {
        &self.holdings
    }

    fn holding(&self, work: &str) -> Option<&Holding> {
        self.holdings.iter().find(|held| held.work.id == work)
    }

    /// Notes that `tier` was asked for. Until those of its files that have not been
    /// [added](Self::add) are, the library is [incomplete](crate::Library::incomplete).
    pub fn expect(&mut self, catalog: &Catalog, tier: Tier) {
        let works = catalog.works().iter();
        let works = works.filter(|work| lacks(catalog, tier, work, self.holding(&work.id)));
        let works: Vec<_> = works.map(|work| work.id.clone()).collect();
        self.incomplete =
            (!works.is_empty()).then_some(IncompleteTier { tier, works, resume_at: None });
    }

    /// Sets [`IncompleteTier::resume_at`], if a tier is incomplete.
    pub fn resume_at(&mut self, time: u64) {
        self.incomplete.iter_mut().for_each(|incomplete| incomplete.resume_at = Some(time));
    }

    /// Expects no more of a work.
    fn settle(&mut self, work: &str) {
        self.incomplete.take_if(|incomplete| {
            incomplete.works.retain(|id| id != work);
            incomplete.works.is_empty()
        });
    }

    /// Whether `file` is stored already, perhaps by an update that was interrupted.
    pub fn has(&self, file: &SourceFile) -> bool {
        self.sources.path(file).is_file()
    }

    /// Stores a file's `bytes`, plain or under zstd, if they have its blob id.
    pub fn store(&self, file: &SourceFile, bytes: &[u8]) -> Result<()> {
        self.sources.write(file, bytes)
    }

    /// Stores the `book` out of a `package`, unzipped, and returns the file to [add](Self::add).
    /// The caller has checked the wheel: no blob id is pinned for what is inside it.
    pub fn store_package(&self, package: &Package, book: &[u8]) -> Result<SourceFile> {
        let mut file = SourceFile::default();
        file.edition.clone_from(&package.edition);
        file.format = Format::HadithPackage;
        file.repo.clone_from(&package.name);
        file.commit.clone_from(&package.version);
        file.path.clone_from(&package.path);
        file.blob = blob_id(book);
        file.bytes = Some(book.len() as u64);
        self.store(&file, book).map(|()| file)
    }

    /// Adds stored `files` of a `work` of `catalog` to those held. Returns whether that is a change.
    ///
    /// An edition is left out until it has a file of text: its numbers and headings are not one.
    pub fn add(&mut self, catalog: &Catalog, work: &Work, files: &[SourceFile]) -> bool {
        let before = self.take(&work.id);
        let Some(holding) = Holding::merged(catalog, work, before.as_ref(), files) else {
            return before.is_some();
        };
        if self.incomplete.as_ref().is_some_and(|i| !lacks(catalog, i.tier, work, Some(&holding))) {
            self.settle(&work.id);
        }
        let at = self.holdings.partition_point(|held| held.work.id < work.id);
        let changed = before.as_ref() != Some(&holding);
        self.holdings.insert(at, holding);
        changed
    }

    /// Stores and adds a book of the user's. Where `catalog` or the library has its work, it becomes
    /// one more edition of that. It replaces an earlier copy of itself: one with the same text, or
    /// one of the same work and name. Returns whether that is a change.
    pub fn add_book(&mut self, catalog: &Catalog, book: &Book) -> Result<bool> {
        let [edition] = &book.work.editions[..] else {
            return Err(Error::Input("a book is added one edition at a time".into()));
        };
        let mut file = SourceFile::default();
        (file.format, file.part, file.bytes) = (edition.format, 1, Some(book.text.len() as u64));
        file.edition.clone_from(&edition.id);
        file.path.clone_from(&edition.name);
        file.blob = blob_id(book.text.as_bytes());
        self.store(&file, book.text.as_bytes())?;

        let mut work = catalog.work(&book.work.id).unwrap_or(&book.work).clone();
        work.editions.retain(|edition| !edition.is_own());
        work.editions.push(edition.clone());
        let is_there = |held: &Holding| {
            let mut described = held.work.clone();
            described.editions.clone_from(&work.editions);
            described == work && held.own().any(|own| own == (edition, &file))
        };
        if self.holdings.iter().any(is_there) {
            return Ok(false);
        }
        for held in &mut self.holdings {
            let same_work = held.work.id == work.id;
            let replaced =
                |own: &Edition| own.id == edition.id || same_work && own.name == edition.name;
            for old in held.work.editions.extract_if(.., |own| own.is_own() && replaced(own)) {
                held.files.retain(|file| file.edition != old.id);
                held.complete.retain(|id| *id != old.id);
            }
        }
        self.holdings.retain(|held| !held.files.is_empty());
        Ok(self.add(catalog, &work, &[file]))
    }

    /// Takes the work with this id out, and returns what was held of it.
    pub fn remove(&mut self, work: &str) -> Option<Holding> {
        self.settle(work);
        self.take(work)
    }

    fn take(&mut self, work: &str) -> Option<Holding> {
        let at = self.holdings.iter().position(|held| held.work.id == work)?;
        Some(self.holdings.remove(at))
    }

    fn earlier(&self) -> Option<Earlier> {
        let searched = |holdings: &[Holding]| -> Vec<_> {
            holdings.iter().filter(|held| held.is_searched()).cloned().collect()
        };
        let before = searched(&self.layout.holdings().ok()?);
        Earlier::new(self.layout.open_index().ok()??, before, &searched(&self.holdings))
    }

    /// As [`Self::commit`], but builds nothing if the works are as they were.
    pub fn commit_changes(self, progress: impl FnMut(Progress)) -> Result<()> {
        if self.holdings != self.layout.holdings()? {
            return self.commit(progress);
        }
        match self.layout.generation()? {
            Some(generation) if self.incomplete != self.layout.incomplete() => {
                self.layout.point(generation, self.incomplete)
            }
            _ => Ok(()),
        }
    }

    /// Builds the index, and makes it the library's. A file that its reader refuses is left out of
    /// the index, and named in [`Holding::skipped`].
    pub fn commit(mut self, mut progress: impl FnMut(Progress)) -> Result<()> {
        let generation = self.layout.next_generation();
        let index = self.layout.index(generation);
        if !self.holdings.is_empty() {
            let earlier = self.earlier();
            let skipped = index::build(
                &index,
                &self.holdings,
                &self.sources,
                earlier.as_ref(),
                &mut progress,
            )?;
            self.holdings.iter_mut().zip(skipped).for_each(|(held, files)| held.skipped = files);
        }
        let descriptions = self.sources.describe(&self.holdings)?;
        self.layout.commit(generation, &self.holdings, self.incomplete)?;

        let files = self.holdings.iter().flat_map(|held| &held.files);
        let mut used: HashSet<PathBuf> = files.map(|file| self.sources.path(file)).collect();
        used.extend(descriptions);
        used.insert(self.layout.manifest(generation));
        used.extend((!self.holdings.is_empty()).then_some(index));
        sweep(&self.layout.sources(), &used);
        sweep(&self.layout.generations(), &used);
        Ok(())
    }
}

/// Removes our own files that are no longer used. One that cannot be removed, as a mapped index on
/// Windows, goes at the next update.
fn sweep(folder: &Path, used: &HashSet<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        // One that was being written is called `.7.index.xxxxxx`.
        let unfinished = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
        let own = unfinished.map_or(&name[..], |(own, _)| own);
        let numbered = own.split_once('.').is_some_and(|(number, extension)| {
            number.chars().all(|c| c.is_ascii_hexdigit())
                && ["zst", "json", "index"].contains(&extension)
        });
        if (numbered || name.starts_with(".tmp")) && !used.contains(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
