//! A checksum for each page of the index, checked when the page is first read.
//!
//! Checking the whole file at start-up would take longer than a trace. This way a question pays
//! only for the few megabytes that its answer rests on.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::SystemTime;

use bytemuck::Pod;
use crc32fast::Hasher;
use memmap2::Mmap;
use positioned_io::ReadAt;

/// Less than a page of memory, since most reads are of one short report.
const PAGE: usize = 1024;
const SUM: usize = size_of::<u32>();

/// Passes bytes on, and sums them page by page.
pub(super) struct Summing<W> {
    inner: W,
    sums: Vec<u32>,
    page: Hasher,
    written: usize,
    /// No write crosses a multiple of this.
    pub(super) piece: usize,
}

impl<W: Write> Summing<W> {
    pub(super) fn new(inner: W, piece: usize) -> Self {
        Self { inner, sums: Vec::new(), page: Hasher::new(), written: 0, piece }
    }

    /// Writes the sums after the bytes.
    pub(super) fn finish(mut self) -> io::Result<W> {
        self.sums.extend((!self.written.is_multiple_of(PAGE)).then(|| self.page.finalize()));
        self.inner.write_all(bytemuck::cast_slice(&self.sums))?;
        Ok(self.inner)
    }
}

impl<W: Write> Write for Summing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = self.piece - self.written % self.piece;
        let taken = self.inner.write(&bytes[..bytes.len().min(room)])?;
        let mut rest = &bytes[..taken];
        while !rest.is_empty() {
            let (part, after) = rest.split_at(rest.len().min(PAGE - self.written % PAGE));
            self.page.update(part);
            self.written += part.len();
            if self.written.is_multiple_of(PAGE) {
                self.sums.push(std::mem::take(&mut self.page).finalize());
            }
            rest = after;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

/// A mapped file that starts with `length` bytes and their sums.
pub(super) struct Pages {
    file: File,
    modified: Option<SystemTime>,
    map: Mmap,
    length: usize,
    sound: Box<[AtomicBool]>,
    damaged: AtomicBool,
}

impl Pages {
    /// `None` unless exactly `footer` bytes follow the sums.
    pub(super) fn new(file: File, map: Mmap, length: usize, footer: usize) -> Option<Self> {
        let pages = length.div_ceil(PAGE);
        (length.checked_add(pages * SUM + footer) == Some(map.len())).then(|| Self {
            sound: (0..pages).map(|_| AtomicBool::new(false)).collect(),
            damaged: AtomicBool::new(false),
            modified: file.metadata().and_then(|file| file.modified()).ok(),
            file,
            map,
            length,
        })
    }

    /// `None` for bytes that are not there, or not as they were written.
    #[inline]
    pub(super) fn bytes(&self, range: Range<usize>) -> Option<&[u8]> {
        let first = range.start / PAGE;
        let flags = self.sound.get(first..range.end.div_ceil(PAGE))?;
        let mut pages = (first..).zip(flags);
        pages.all(|(page, sound)| sound.load(Relaxed) || self.check(page)).then_some(())?;
        self.unchecked(range)
    }

    /// For bytes that [`Self::bytes`] has given before.
    #[inline]
    pub(super) fn unchecked(&self, range: Range<usize>) -> Option<&[u8]> {
        self.map.get(range)
    }

    /// As [`Self::bytes`], for a few bytes that are read once. Mapping those costs more than copying.
    pub(super) fn copy<T: Pod>(&self, range: Range<usize>) -> Option<Vec<T>> {
        let first = range.start / PAGE;
        let flags = self.sound.get(first..range.end.div_ceil(PAGE))?;
        if flags.iter().all(|sound| sound.load(Relaxed)) {
            return self.unchecked(range).map(bytemuck::pod_collect_to_vec);
        }
        let start = first * PAGE;
        let mut bytes = vec![0; self.length.min(start + flags.len() * PAGE) - start];
        if self.file.read_exact_at(start as u64, &mut bytes).is_err() {
            self.damaged.store(true, Relaxed);
            return None;
        }
        (first..)
            .zip(bytes.chunks(PAGE))
            .all(|(page, own)| self.has_its_sum(page, own))
            .then_some(())?;
        bytes.get(range.start - start..range.end - start).map(bytemuck::pod_collect_to_vec)
    }

    #[cold]
    fn check(&self, page: usize) -> bool {
        let sound =
            self.has_its_sum(page, &self.map[page * PAGE..self.length.min((page + 1) * PAGE)]);
        self.sound[page].store(sound, Relaxed);
        sound
    }

    fn has_its_sum(&self, page: usize, bytes: &[u8]) -> bool {
        let sound =
            self.map[self.length + page * SUM..][..SUM] == crc32fast::hash(bytes).to_ne_bytes();
        if !sound {
            self.damaged.store(true, Relaxed);
        }
        sound
    }

    /// Whether another program has written into the file. Reading a mapping beyond the file's new
    /// end would kill the process.
    pub(super) fn are_overwritten(&self) -> bool {
        self.file.metadata().is_ok_and(|now| {
            now.len() != self.map.len() as u64 || now.modified().ok() != self.modified
        })
    }

    /// Whether any page that was asked for has failed its check.
    pub(super) fn met_damage(&self) -> bool {
        self.damaged.load(Relaxed)
    }

    pub(super) fn are_all_sound(&self) -> bool {
        self.bytes(0..self.length).is_some()
    }
}
