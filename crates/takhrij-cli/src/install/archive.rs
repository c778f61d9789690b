//! Many files in one request, out of a commit's tarball.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use takhrij::SourceFile;

const WORTH_IT: &str = include_str!("../../data/archives.txt");
/// For fewer files than this, a request each costs less than the whole repository.
const FEWEST_FILES: usize = 30;
/// Both are about four times what the largest archive listed needs.
pub(super) const LARGEST_PACKED: u64 = 128 << 20;
pub(super) const LARGEST_UNPACKED: u64 = 640 << 20;

/// Those of `files` that should come in archives, a list for each commit.
pub(super) fn batches<'a>(files: impl Iterator<Item = &'a SourceFile>) -> Vec<Vec<&'a SourceFile>> {
    let mut files: Vec<_> = files.filter(|f| WORTH_IT.lines().any(|repo| repo == f.repo)).collect();
    files.sort_by_key(|file| (&file.repo, &file.commit));
    let batches = files.chunk_by(|a, b| (&a.repo, &a.commit) == (&b.repo, &b.commit));
    batches.filter(|batch| batch.len() >= FEWEST_FILES).map(<[_]>::to_vec).collect()
}

/// Gives `take` the bytes of each of `files` that the archive has, until it returns false. Nothing
/// is written under a name from the archive, and no more than `most` bytes are unpacked.
pub(super) fn unpack<'a>(
    most: u64,
    packed: &[u8],
    files: &[&'a SourceFile],
    mut take: impl FnMut(&'a SourceFile, &[u8]) -> bool,
) -> io::Result<()> {
    let mut wanted: HashMap<_, _> = files.iter().map(|&f| (Path::new(&f.path), f)).collect();
    let mut archive = tar::Archive::new(GzDecoder::new(packed).take(most));
    for entry in archive.entries()? {
        let mut entry = entry?;
        if entry.raw_file_position().saturating_add(entry.size()) > most {
            return Err(io::Error::other("it unpacks to more than any archive of books"));
        }
        // Everything lies in one folder, named after the commit.
        let path: PathBuf = entry.path()?.components().skip(1).collect();
        // A sparse entry could claim any size without having the bytes.
        let is_plain = entry.header().entry_type().is_file();
        if let Some(file) = wanted.remove(path.as_path()).filter(|_| is_plain) {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            if !take(file, &bytes) || wanted.is_empty() {
                break;
            }
        }
    }
    Ok(())
}
