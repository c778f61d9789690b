//! Where things lie in a library's folder. `docs/library.md` describes it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Holding;
use crate::error::{AtPath, Error, Result};
use crate::index::Index;

/// The version of everything but the index, which has its own and can be rebuilt.
const VERSION: u32 = 1;
const POINTER: &str = "library.json";

/// The one file that is ever replaced. Replacing it is what commits an update.
#[derive(Serialize, Deserialize)]
struct Pointer {
    version: u32,
    #[serde(default)]
    generation: u64,
}

pub(super) struct Layout {
    pub(super) folder: PathBuf,
}

impl Layout {
    pub(super) fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub(super) fn sources(&self) -> PathBuf {
        self.folder.join("sources")
    }

    pub(super) fn generations(&self) -> PathBuf {
        self.folder.join("generations")
    }

    pub(super) fn index(&self, generation: u64) -> PathBuf {
        self.generations().join(format!("{generation}.index"))
    }

    pub(super) fn manifest(&self, generation: u64) -> PathBuf {
        self.generations().join(format!("{generation}.json"))
    }

    /// The current generation, if there is a library.
    pub(super) fn generation(&self) -> Result<Option<u64>> {
        Ok(self.pointer()?.map(|pointer| pointer.generation))
    }

    /// A number that no file has had, since a reader may still map an index that is not current.
    pub(super) fn next_generation(&self) -> u64 {
        let entries = fs::read_dir(self.generations()).into_iter().flatten().flatten();
        let numbers = entries.filter_map(|entry| entry.path().file_stem()?.to_str()?.parse().ok());
        numbers.chain(self.generation().ok().flatten()).max().map_or(1, |n: u64| n.wrapping_add(1))
    }

    /// The current index. `None` if it is missing or has to be rebuilt.
    pub(super) fn open_index(&self) -> Result<Option<Index>> {
        match self.generation()? {
            Some(generation) => Index::open(&self.index(generation)),
            None => Err(Error::NoLibrary(self.folder.clone())),
        }
    }

    fn pointer(&self) -> Result<Option<Pointer>> {
        match read_json::<Pointer>(&self.folder.join(POINTER)) {
            Ok(pointer) if pointer.version > VERSION => {
                Err(Error::NewerLibrary(self.folder.clone()))
            }
            Ok(pointer) => Ok(Some(pointer)),
            Err(Error::Io { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn holdings(&self) -> Result<Vec<Holding>> {
        let read = || match self.generation()? {
            Some(generation) => read_json(&self.manifest(generation)),
            None => Ok(Vec::new()),
        };
        // An update may sweep a generation away between our reading its number and opening it.
        read().or_else(|_| read()).map_err(|error| match error {
            Error::Io { path, cause } if cause.kind() == io::ErrorKind::NotFound => {
                Error::Damaged(format!("{} is missing", path.display()))
            }
            error => error,
        })
    }

    pub(super) fn commit(&self, generation: u64, holdings: &[Holding]) -> Result<()> {
        write_json(&self.manifest(generation), &holdings)?;
        write_json(&self.folder.join(POINTER), &Pointer { version: VERSION, generation })
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&fs::read(path).at(path)?)
        .map_err(|error| Error::Damaged(format!("{}: {error}", path.display())))
}

fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    replace(path, &serde_json::to_vec(value).map_err(io::Error::other).at(path)?)
}

/// Writes a file so that it is either whole or as it was, whenever the process dies.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Not `tempfile`'s own file, which only its owner could read.
    let mut file =
        tempfile::Builder::new().make_in(folder, |new| fs::File::create_new(new)).at(folder)?;
    file.write_all(bytes).and_then(|()| file.as_file().sync_all()).at(path)?;
    file.persist(path).map(drop).map_err(|failure| failure.error).at(path)
}
