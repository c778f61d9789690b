//! Reading and writing a library's small files.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{AtPath, Error, Result};

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&fs::read(path).at(path)?)
        .map_err(|error| Error::Damaged(format!("{}: {error}", path.display())))
}

pub(crate) fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    replace(path, &serde_json::to_vec(value).map_err(io::Error::other).at(path)?)
}

/// Writes a file so that it is either whole or as it was, whenever the process dies. Unlike
/// `tempfile`, this renames as Rust does, which on Windows can replace a file that is being read.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = AtomicWriteFile::open(path).at(path)?;
    file.write_all(bytes).and_then(|()| file.commit()).at(path)
}
