//! The index file: named arrays that are mapped, not parsed.
//!
//! Sections follow each other, each aligned to eight bytes. After them come their directory, its
//! length, and the format's tag. Numbers are in the machine's byte order: the index is a cache.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

use bytemuck::Pod;
use memmap2::Mmap;

use crate::error::{AtPath, Error, Result};

/// Change it with anything that alters what the index holds: readers, folding, stems, sections.
/// An index with another tag is rebuilt from the sources.
const TAG: u64 = 0x746B_6872_0000_0002;

type Directory = BTreeMap<String, Range<usize>>;

pub(super) struct Writer {
    file: BufWriter<File>,
    directory: Directory,
    written: usize,
}

impl Writer {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let file = BufWriter::with_capacity(1 << 16, File::create(path)?);
        Ok(Self { file, directory: Directory::new(), written: 0 })
    }

    /// Writes a section, or adds to the one written last. Returns the section's size in bytes.
    pub(super) fn array<T: Pod>(&mut self, name: &str, items: &[T]) -> io::Result<usize> {
        if !self.directory.contains_key(name) {
            let padding = self.written.next_multiple_of(8) - self.written;
            self.file.write_all(&[0; 8][..padding])?;
            self.written += padding;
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
        self.file.write_all(bytemuck::bytes_of(&[directory.len() as u64, TAG]))?;
        self.file.into_inner()?.sync_all()
    }
}

pub(super) struct Reader {
    map: Arc<Mmap>,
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
        // under a new name, and never opened for writing again.
        #[allow(unsafe_code)]
        let map = unsafe { Mmap::map(&file) }.at(path)?;
        let directory = map.split_last_chunk::<16>().and_then(|(body, footer)| {
            let [length, tag]: [u64; 2] = bytemuck::pod_read_unaligned(footer);
            let start = body.len().checked_sub(length as usize).filter(|_| tag == TAG)?;
            postcard::from_bytes(&body[start..]).ok()
        });
        Ok(directory.map(|directory| Self { map: Arc::new(map), directory }))
    }

    pub(super) fn array<T: Pod>(&self, name: &str) -> Result<Array<T>> {
        let fits = |range: &&Range<usize>| {
            let bytes = self.map.get((*range).clone());
            bytes.is_some_and(|bytes| bytemuck::try_cast_slice::<u8, T>(bytes).is_ok())
        };
        let range = self.directory.get(name).filter(fits).ok_or_else(|| damaged(name))?;
        Ok(Array { map: Arc::clone(&self.map), range: range.clone(), items: PhantomData })
    }

    pub(super) fn lists<T: Pod>(&self, name: &str) -> Result<Lists<T>> {
        Ok(Lists { items: self.array(name)?, ends: self.array(&format!("{name}.ends"))? })
    }

    pub(super) fn dictionary(&self, name: &str) -> Result<Dictionary> {
        fst::Map::new(self.array(name)?).map(Dictionary).map_err(|_| damaged(name))
    }
}

pub(super) fn damaged(section: &str) -> Error {
    Error::Damaged(format!("the index's {section} cannot be read"))
}

pub(super) struct Array<T> {
    map: Arc<Mmap>,
    range: Range<usize>,
    items: PhantomData<T>,
}

impl<T: Pod> Array<T> {
    /// The item at `at`, or zeros beyond the end.
    #[inline]
    pub(super) fn at(&self, at: u32) -> T {
        self.get(at as usize).copied().unwrap_or_else(T::zeroed)
    }

    pub(super) fn slice(&self, range: Range<u32>) -> &[T] {
        self.get(range.start as usize..range.end as usize).unwrap_or_default()
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map[self.range.clone()])
    }
}

impl AsRef<[u8]> for Array<u8> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

pub(super) struct Lists<T> {
    items: Array<T>,
    ends: Array<u64>,
}

impl<T: Pod> Lists<T> {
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

pub(super) struct Dictionary(fst::Map<Array<u8>>);

impl Dictionary {
    pub(super) fn get(&self, key: &str) -> Option<u32> {
        self.0.get(key).map(|number| number as u32)
    }
}
