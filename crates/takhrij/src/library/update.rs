//! Changing a library. Nothing is visible to readers until the commit, which is one rename.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use takhrij_corpus::catalog::{Catalog, Edition, Format, Package, SourceFile, Work};
use takhrij_corpus::own::Book;

use super::layout::Layout;
use super::sources::blob_id;
use super::{Holding, Sources};
use crate::error::{AtPath, Error, Result};
use crate::index::{self, Earlier};

/// How far the building of an index has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Works are being cut into reports.
    #[non_exhaustive]
    Reading {
        /// Works read so far.
        done: usize,
        /// Works in all.
        total: usize,
    },
    /// Stems and lexicons are being learned.
    Learning,
}

/// A change to a library. Only one can be under way in a folder; dropping it changes nothing.
pub struct Update {
    layout: Layout,
    sources: Sources,
    holdings: Vec<Holding>,
    _lock: File,
}

impl Update {
    /// Starts to change the library in `folder`, or to make one there.
    pub fn begin(folder: impl AsRef<Path>) -> Result<Self> {
        let mut update = Self::lock(Layout::new(folder.as_ref()))?;
        update.holdings = update.layout.holdings()?;
        Ok(update)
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
                    let files = work.editions.iter().flat_map(|edition| catalog.files(&edition.id));
                    let stored: Vec<_> = files.filter(|file| update.has(file)).cloned().collect();
                    update.add(catalog, work, &stored);
                }
            }
            holdings => update.holdings = holdings?,
        }
        for file in update.sources.damaged(&update.holdings) {
            let path = update.sources.path(&file);
            if path.exists() {
                fs::remove_file(&path).at(&path)?;
            }
        }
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
        Ok(Self { holdings: Vec::new(), layout, sources, _lock: lock })
    }

    /// What the library will hold after the commit.
    pub fn holdings(&self) -> &[Holding] {
        &self.holdings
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
        let before = self.remove(&work.id);
        let mut work = work.clone();
        let own = before.iter().flat_map(Holding::own).map(|(own, _)| own.clone());
        let own: Vec<_> = own.filter(|own| work.editions.iter().all(|e| e.id != own.id)).collect();
        let after_the_catalogs = work.editions.iter().take_while(|e| !e.is_own()).count();
        work.editions.splice(after_the_catalogs..after_the_catalogs, own);
        let mut all = files.to_vec();
        all.extend(before.iter().flat_map(|held| held.files.iter().cloned()));
        all.sort_by(|a, b| (&a.edition, a.part).cmp(&(&b.edition, b.part)));
        all.dedup_by(|a, b| (&a.edition, a.part) == (&b.edition, b.part));
        let (mut files, mut complete) = (Vec::new(), Vec::new());
        for edition in &work.editions {
            let held: Vec<_> = all.iter().filter(|file| file.edition == edition.id).collect();
            if held.iter().any(|file| file.format == edition.format) {
                let pinned = catalog.files(&edition.id);
                let is_held = |file: &SourceFile| held.iter().any(|held| held.part == file.part);
                complete.extend(pinned.iter().all(is_held).then_some(edition));
                files.extend(held.into_iter().cloned());
            }
        }
        // A package has the records of hadith-json without their numbers, so it only stands in.
        if complete.iter().any(|edition| edition.format == Format::HadithJson) {
            files.retain(|file| file.format != Format::HadithPackage);
            complete.retain(|edition| edition.format != Format::HadithPackage);
        }
        if files.is_empty() {
            return before.is_some();
        }
        let complete = complete.iter().map(|edition| edition.id.clone()).collect();
        let at = self.holdings.partition_point(|held| held.work.id < work.id);
        let holding = Holding { complete, work, files };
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
        // A work that another catalog gave keeps the editions that it has.
        if let Some(held) = self.holdings.iter().find(|held| held.work.id == work.id) {
            let others = held
                .work
                .editions
                .iter()
                .filter(|e| !e.is_own() && !work.editions.iter().any(|known| known.id == e.id));
            work.editions.splice(..0, others.cloned().collect::<Vec<_>>());
        }
        Ok(self.add(catalog, &work, &[file]))
    }

    /// Takes the work with this id out, and returns what was held of it.
    pub fn remove(&mut self, work: &str) -> Option<Holding> {
        let at = self.holdings.iter().position(|held| held.work.id == work)?;
        Some(self.holdings.remove(at))
    }

    fn earlier(&self) -> Option<Earlier> {
        Earlier::new(self.layout.open_index().ok()??, self.layout.holdings().ok()?, &self.holdings)
    }

    /// Builds the index, and makes it the library's.
    pub fn commit(self, mut progress: impl FnMut(Progress)) -> Result<()> {
        let generation = self.layout.next_generation();
        let index = self.layout.index(generation);
        if !self.holdings.is_empty() {
            let earlier = self.earlier();
            index::build(&index, &self.holdings, &self.sources, earlier.as_ref(), &mut progress)
                .inspect_err(|_| drop(fs::remove_file(&index)))?;
        }
        let descriptions = self.sources.describe(&self.holdings)?;
        self.layout.commit(generation, &self.holdings)?;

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
        let numbered = name.split_once('.').is_some_and(|(number, extension)| {
            number.chars().all(|c| c.is_ascii_hexdigit())
                && ["zst", "json", "index"].contains(&extension)
        });
        if (numbered || name.starts_with(".tmp")) && !used.contains(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
