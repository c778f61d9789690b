//! The stream of word numbers while it is built. It is kept in a file, since at four bytes a word
//! it would be most of the memory for a large library.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use crate::storage::index::Doc;

const BUFFER: usize = 1 << 18;

pub(super) struct Spill {
    file: File,
    pub(super) words: usize,
}

impl Spill {
    /// The file has no name, so it goes however the process ends.
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile_in(folder)?, words: 0 })
    }

    pub(super) fn push(&mut self, words: &[u32]) -> io::Result<()> {
        self.words += words.len();
        self.file.write_all(bytemuck::cast_slice(words))
    }

    /// Visits each of `docs`, which must be all of them, with its words.
    pub(super) fn read(
        &mut self,
        docs: &[Doc],
        mut visit: impl FnMut(usize, &[u32]) -> io::Result<()>,
    ) -> io::Result<()> {
        self.file.rewind()?;
        let (mut file, mut words) = (BufReader::with_capacity(BUFFER, &self.file), Vec::new());
        docs.iter().enumerate().try_for_each(|(id, doc)| {
            words.resize(doc.words as usize, 0u32);
            file.read_exact(bytemuck::cast_slice_mut(&mut words))?;
            visit(id, &words)
        })
    }
}
