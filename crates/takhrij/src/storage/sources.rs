//! The source files, compressed and named by their git blob ids.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

use rayon::prelude::*;
use sha1::{Digest, Sha1};
use takhrij_corpus::catalog::{SourceFile, Work};
use takhrij_corpus::own::Book;

use super::files::{read_json, replace, write_json};
use super::holding::Holding;
use crate::error::{AtPath, Error, Result};
use crate::stop::Stop;

const ZSTD_MAGIC: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];
/// Several times the largest book. It stops a small archive from filling the memory.
const LARGEST_FILE: u64 = 512 << 20;

pub(crate) struct Sources {
    pub(crate) folder: PathBuf,
}

impl Sources {
    pub(crate) fn path(&self, file: &SourceFile) -> PathBuf {
        let name: String = file.blob.chars().filter(char::is_ascii_hexdigit).collect();
        self.folder.join(name + ".zst")
    }

    /// Checks `bytes`, which may be under zstd, against the blob id, and keeps them.
    pub(crate) fn write(&self, file: &SourceFile, bytes: &[u8]) -> Result<()> {
        let path = self.path(file);
        if bytes.starts_with(&ZSTD_MAGIC) {
            check(file, &unpack(bytes).unwrap_or_default())?;
            replace(&path, bytes)
        } else {
            check(file, bytes)?;
            replace(&path, &zstd::encode_all(bytes, 3).at(&path)?)
        }
    }

    /// The file as it is upstream, checked against its blob id.
    pub(crate) fn read(&self, file: &SourceFile) -> Result<Vec<u8>> {
        let plain = fs::read(self.path(file)).ok().and_then(|packed| unpack(&packed));
        plain.filter(|plain| check(file, plain).is_ok()).ok_or_else(|| {
            Error::Damaged(format!("its copy of {} is missing or changed", file.path))
        })
    }

    /// Writes beside each of the user's own books what it is, since no catalog could say so if the
    /// list of works were lost. Returns the paths.
    pub(crate) fn describe(&self, holdings: &[Holding]) -> Result<Vec<PathBuf>> {
        let own = holdings.iter().flat_map(|held| held.own().map(move |own| (&held.work, own)));
        let describe = |(work, (edition, file))| {
            let path = self.path(file).with_extension("json");
            let description = (Book::new(work, edition, String::new()).work, file.clone());
            if read_json(&path).ok().as_ref() != Some(&description) {
                write_json(&path, &description)?;
            }
            Ok(path)
        };
        own.map(describe).collect()
    }

    /// What [`Self::describe`] wrote.
    pub(crate) fn described(&self) -> Vec<(Work, SourceFile)> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|e| e.path());
        let paths = paths.filter(|path| path.extension() == Some("json".as_ref()));
        paths.filter_map(|path| read_json(&path).ok()).collect()
    }

    /// The files of `holdings` that cannot be [read](Self::read).
    pub(crate) fn damaged(&self, holdings: &[Holding], stop: &Stop) -> Result<Vec<SourceFile>> {
        let files = holdings.par_iter().flat_map(|held| &held.files);
        let damaged = files.filter(|file| !stop.is_due() && self.read(file).is_err());
        let damaged = damaged.cloned().collect();
        stop.check().and(Ok(damaged))
    }
}

fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut plain = Vec::new();
    zstd::Decoder::with_buffer(packed).ok()?.take(LARGEST_FILE).read_to_end(&mut plain).ok()?;
    Some(plain)
}

pub(crate) fn blob_id(bytes: &[u8]) -> String {
    let hash = Sha1::new().chain_update(format!("blob {}\0", bytes.len())).chain_update(bytes);
    format!("{:x}", hash.finalize())
}

fn check(file: &SourceFile, bytes: &[u8]) -> Result<()> {
    let found = blob_id(bytes);
    if found == file.blob {
        return Ok(());
    }
    Err(Error::Checksum { path: file.path.clone(), expected: file.blob.clone(), found })
}
