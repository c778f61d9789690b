//! Where things lie in a library's folder. `docs/library.md` describes it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Holding;
use crate::error::{AtPath, Error, Result};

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
        match read_json::<Pointer>(&self.folder.join(POINTER)) {
            Ok(pointer) if pointer.version > VERSION => {
                Err(Error::NewerLibrary(self.folder.clone()))
            }
            Ok(pointer) => Ok(Some(pointer.generation)),
            Err(Error::Io { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn holdings(&self) -> Result<Vec<Holding>> {
        self.generation()?
            .map_or(Ok(Vec::new()), |generation| read_json(&self.manifest(generation)))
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
