//! Where things lie in a library's folder. `docs/library.md` describes it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{read_json, write_json};
use super::holding::Holding;
use super::incomplete::IncompleteTier;
use super::index::Index;
use crate::error::{Error, Result};

/// The version of everything but the index, which has its own and can be rebuilt.
const VERSION: u32 = 1;
const POINTER: &str = "library.json";

/// The one file that is ever replaced. Replacing it is what commits an update.
#[derive(Serialize, Deserialize)]
struct Pointer {
    version: u32,
    #[serde(default)]
    generation: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    incomplete: Option<IncompleteTier>,
}

pub(crate) struct Layout {
    pub(crate) folder: PathBuf,
}

impl Layout {
    pub(crate) fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub(crate) fn sources(&self) -> PathBuf {
        self.folder.join("sources")
    }

    pub(crate) fn generations(&self) -> PathBuf {
        self.folder.join("generations")
    }

    pub(crate) fn index(&self, generation: u64) -> PathBuf {
        self.generations().join(format!("{generation}.index"))
    }

    pub(crate) fn manifest(&self, generation: u64) -> PathBuf {
        self.generations().join(format!("{generation}.json"))
    }

    /// The current generation, if there is a library.
    pub(crate) fn generation(&self) -> Result<Option<u64>> {
        // A list of works is written only after its index, so without a pointer the last one holds.
        // Taking the library for empty would have the next update sweep its books away.
        let listed = || self.numbers(Some("json")).max();
        Ok(self.pointer()?.map(|pointer| pointer.generation).or_else(listed))
    }

    /// The generations that have a file, or one with this extension.
    fn numbers(&self, extension: Option<&str>) -> impl Iterator<Item = u64> {
        let paths = fs::read_dir(self.generations()).into_iter().flatten().flatten();
        let paths = paths.map(|entry| entry.path());
        paths
            .filter(move |path| {
                extension.is_none_or(|wanted| path.extension() == Some(wanted.as_ref()))
            })
            .filter_map(|path| path.file_stem()?.to_str()?.parse().ok())
    }

    /// A number that no file has had, since a reader may still map an index that is not current.
    pub(crate) fn next_generation(&self) -> u64 {
        self.numbers(None)
            .chain(self.generation().ok().flatten())
            .max()
            .map_or(1, |n: u64| n.wrapping_add(1))
    }

    /// The current index. `None` if it is missing or has to be rebuilt.
    pub(crate) fn open_index(&self) -> Result<Option<Index>> {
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

    pub(crate) fn holdings(&self) -> Result<Vec<Holding>> {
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

    pub(crate) fn incomplete(&self) -> Option<IncompleteTier> {
        self.pointer().ok()??.incomplete
    }

    pub(crate) fn commit(
        &self,
        generation: u64,
        holdings: &[Holding],
        incomplete: Option<IncompleteTier>,
    ) -> Result<()> {
        write_json(&self.manifest(generation), &holdings)?;
        // The new names must be on disk before the pointer, and the pointer before the old ones go.
        [self.sources(), self.generations()].iter().for_each(|folder| sync(folder));
        self.point(generation, incomplete)
    }

    pub(crate) fn point(&self, generation: u64, incomplete: Option<IncompleteTier>) -> Result<()> {
        write_json(
            &self.folder.join(POINTER),
            &Pointer { version: VERSION, generation, incomplete },
        )?;
        sync(&self.folder);
        Ok(())
    }
}

/// Not every system can open a folder, and those that cannot have no need to.
fn sync(folder: &Path) {
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}
