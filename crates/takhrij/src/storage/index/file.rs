//! The index file: named arrays that are mapped, not parsed.
//!
//! Sections follow each other, each aligned to eight bytes. After them come their directory, the
//! sums of the `pages`, the directory's start and end, and the format's tag. Numbers are in the machine's byte order: the index is a cache.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use atomic_write_file::AtomicWriteFile;
use bytemuck::Pod;
use fst::Streamer;
use memmap2::Mmap;

use super::pages::{Pages, Summing};
use crate::error::{AtPath, Error, Result};

/// Change it with anything that alters what the index holds: readers, folding, stems, sections.
/// An index with another tag is rebuilt from the sources.
const TAG: u64 = 0x746B_6872_0000_0015;
const FOOTER: usize = 24;
/// Linux caches what is written at once as one piece, and maps all of it for a reader of one word.
/// Large pieces spare page faults, and small ones spare memory where reads lie far apart.
const PIECE: usize = 1 << 18;
const SMALL_PIECE: usize = 1 << 16;
const READ_FAR_APART: [&str; 8] = [
    "packs",
    "stream",
    "pauses",
    "postings",
    "texts.stream",
    "texts.pauses",
    "texts.postings",
    "phrases",
];

type Directory = BTreeMap<String, Range<usize>>;

/// On Linux the file has no name until it is finished, so it goes however the process ends.
pub(super) struct Writer {
    file: BufWriter<Summing<AtomicWriteFile>>,
    directory: Directory,
    written: usize,
}

impl Writer {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let file = Summing::new(AtomicWriteFile::open(path)?, PIECE);
        let file = BufWriter::with_capacity(4 * PIECE, file);
        Ok(Self { file, directory: Directory::new(), written: 0 })
    }

    /// Writes a section, or adds to the one written last. Returns the section's size in bytes.
    pub(super) fn array<T: Pod>(&mut self, name: &str, items: &[T]) -> io::Result<usize> {
        if !self.directory.contains_key(name) {
            let padding = self.written.next_multiple_of(8) - self.written;
            self.file.write_all(&[0; 8][..padding])?;
            self.written += padding;
            self.file.flush()?;
            let piece = if READ_FAR_APART.contains(&name) { SMALL_PIECE } else { PIECE };
            self.file.get_mut().piece = piece;
        }
        let section = self.directory.entry(name.to_owned()).or_insert(self.written..self.written);
        self.file.write_all(bytemuck::cast_slice(items))?;
        self.written += size_of_val(items);
        section.end = self.written;
        Ok(section.len())
    }

    pub(super) fn lists<T: Pod>(
        &mut self,
        name: &str,
        lists: impl IntoIterator<Item = impl AsRef<[T]>>,
    ) -> io::Result<()> {
        let mut ends = vec![self.array::<T>(name, &[])? as u64];
        for list in lists {
            ends.push((self.array(name, list.as_ref())? / size_of::<T>()) as u64);
        }
        self.array(&format!("{name}.ends"), &ends).map(drop)
    }

    /// Numbers `keys` by their position.
    pub(super) fn dictionary<'a>(
        &mut self,
        name: &str,
        keys: impl IntoIterator<Item = &'a str>,
    ) -> io::Result<()> {
        let mut keys: Vec<(&str, u64)> = keys.into_iter().zip(0..).collect();
        keys.sort_unstable();
        let map = fst::Map::from_iter(keys).map_err(io::Error::other)?;
        self.array(name, map.as_fst().as_bytes()).map(drop)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        let directory = postcard::to_stdvec(&self.directory).map_err(io::Error::other)?;
        self.file.write_all(&directory)?;
        let mut file = self.file.into_inner()?.finish()?;
        let end = self.written + directory.len();
        file.write_all(bytemuck::bytes_of(&[self.written as u64, end as u64, TAG]))?;
        file.commit()
    }
}

pub(super) struct Reader {
    pub(super) pages: Arc<Pages>,
    directory: Directory,
}

impl Reader {
    /// `None` when the file is missing, cut short or in another format.
    pub(super) fn open(path: &Path) -> Result<Option<Self>> {
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.at(path)?,
        };
        // SAFETY: a mapping is unsound only if the file changes under it. An index is written once
        // under a new name, and never opened for writing again. `Index::vouch` looks for a change
        // by another program before each question.
        #[allow(unsafe_code)]
        let map = unsafe { Mmap::map(&file) }.at(path)?;
        Ok(Self::read(file, map))
    }

    fn read(file: File, map: Mmap) -> Option<Self> {
        let [start, end, tag]: [u64; 3] = bytemuck::pod_read_unaligned(map.last_chunk::<FOOTER>()?);
        let pages = Pages::new(file, map, end as usize, FOOTER).filter(|_| tag == TAG)?;
        let directory = postcard::from_bytes(pages.bytes(start as usize..end as usize)?).ok()?;
        Some(Self { pages: Arc::new(pages), directory })
    }

    pub(super) fn array<T: Pod>(&self, name: &str) -> Result<Array<T>> {
        let range = self.directory.get(name).ok_or_else(|| damaged(name))?;
        let (start, length) = (range.start, range.len() / size_of::<T>());
        let pages = Arc::clone(&self.pages);
        Ok(Array { is_sound: OnceLock::new(), pages, start, length, items: PhantomData })
    }

    pub(super) fn lists<T: Pod>(&self, name: &str) -> Result<Lists<T>> {
        Ok(Lists { items: self.array(name)?, ends: self.array(&format!("{name}.ends"))? })
    }

    pub(super) fn dictionary(&self, name: &str) -> Result<Dictionary> {
        Ok(Dictionary { bytes: self.array(name)?, map: OnceLock::new() })
    }
}

pub(super) fn damaged(section: &str) -> Error {
    Error::Damaged(format!("the index's {section} cannot be read"))
}

/// Items on a damaged page read as if they were beyond the end. `Index::vouch` then refuses the
/// answer.
#[derive(Clone)]
pub(super) struct Array<T> {
    /// Whether all its pages are sound, once that has been asked.
    is_sound: OnceLock<bool>,
    pages: Arc<Pages>,
    start: usize,
    length: usize,
    items: PhantomData<T>,
}

impl<T: Pod> Array<T> {
    pub(super) fn len(&self) -> usize {
        self.length
    }

    /// The item at `at`, or zeros beyond the end.
    #[inline]
    pub(super) fn at(&self, at: u32) -> T {
        self.get(at as usize..at as usize + 1).map_or_else(T::zeroed, |items| items[0])
    }

    pub(super) fn slice(&self, range: Range<u32>) -> &[T] {
        self.get(range.start as usize..range.end as usize).unwrap_or_default()
    }

    /// As [`Self::slice`], for items that are read once.
    pub(super) fn copy(&self, range: Range<u32>) -> Vec<T> {
        let bytes = self.bytes(range.start as usize..range.end as usize);
        bytes.and_then(|bytes| self.pages.copy(bytes)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn all(&self) -> &[T] {
        let bytes = self.start..self.start + self.length * size_of::<T>();
        let is_sound = self.is_sound.get_or_init(|| self.pages.bytes(bytes.clone()).is_some());
        let bytes = self.pages.unchecked(bytes).filter(|_| *is_sound).unwrap_or_default();
        bytemuck::try_cast_slice(bytes).unwrap_or_default()
    }

    #[inline]
    fn get(&self, range: Range<usize>) -> Option<&[T]> {
        bytemuck::try_cast_slice(self.pages.bytes(self.bytes(range)?)?).ok()
    }

    #[inline]
    fn bytes(&self, items: Range<usize>) -> Option<Range<usize>> {
        let is_there = items.start <= items.end && items.end <= self.length;
        let byte = |item: usize| self.start + item * size_of::<T>();
        is_there.then(|| byte(items.start)..byte(items.end))
    }
}

pub(super) struct Lists<T> {
    items: Array<T>,
    ends: Array<u64>,
}

impl<T: Pod> Lists<T> {
    pub(super) fn len(&self) -> usize {
        self.ends.len().saturating_sub(1)
    }

    /// The list at `at`, empty beyond the end.
    #[inline]
    pub(super) fn at(&self, at: u32) -> &[T] {
        let range = self.ends.at(at) as usize..self.ends.at(at.saturating_add(1)) as usize;
        self.items.get(range).unwrap_or_default()
    }
}

impl Lists<u8> {
    pub(super) fn text(&self, at: u32) -> &str {
        str::from_utf8(self.at(at)).unwrap_or_default()
    }
}

/// An automaton may read any of its bytes, so all are checked at its first use.
pub(super) struct Dictionary {
    bytes: Array<u8>,
    map: OnceLock<Option<fst::Map<Checked>>>,
}

struct Checked(Array<u8>);

impl AsRef<[u8]> for Checked {
    fn as_ref(&self) -> &[u8] {
        self.0.all()
    }
}

impl Dictionary {
    fn map(&self) -> Option<&fst::Map<Checked>> {
        self.map.get_or_init(|| fst::Map::new(Checked(self.bytes.clone())).ok()).as_ref()
    }

    pub(super) fn get(&self, key: &str) -> Option<u32> {
        self.map()?.get(key).map(|number| number as u32)
    }

    pub(super) fn each(&self, mut visit: impl FnMut(&str, u32)) {
        let Some(mut entries) = self.map().map(fst::Map::stream) else { return };
        while let Some((key, number)) = entries.next() {
            visit(str::from_utf8(key).unwrap_or_default(), number as u32);
        }
    }
}
