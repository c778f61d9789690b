//! The library on disk: source files, which are the truth, and an index derived from them.

mod export;
mod layout;
mod list;
mod sources;
mod update;
mod verify;

use std::path::Path;

pub use export::Exported;
pub use list::{ListedEdition, ListedWork};
use serde::{Deserialize, Serialize};
pub(crate) use sources::Sources;
use takhrij_corpus::catalog::{Edition, SourceFile, Work};
pub use update::{Progress, Update};
pub use verify::{Health, Verification};

use crate::error::{Error, Result};
use crate::index::Index;
use layout::Layout;

/// A work in the library, and the files held of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Holding {
    /// The work, as the catalog described it when it was added.
    pub work: Work,
    /// The files, in reading order within each edition.
    pub files: Vec<SourceFile>,
    /// The ids of the editions of which every file is held.
    pub complete: Vec<String>,
}

impl Holding {
    /// The editions that came from the user's files, each with the file that it is kept in.
    fn own(&self) -> impl Iterator<Item = (&Edition, &SourceFile)> {
        let own = self.work.editions.iter().filter(|edition| edition.is_own());
        own.filter_map(|own| Some((own, self.files.iter().find(|file| file.edition == own.id)?)))
    }

    /// Whether some edition has the whole work, and is held whole.
    pub fn is_whole(&self) -> bool {
        let mut editions = self.work.editions.iter();
        editions.any(|edition| edition.lacks.is_none() && self.complete.contains(&edition.id))
    }
}

/// An open library. It keeps answering from the state that it opened, whatever changes on disk.
pub struct Library {
    pub(crate) index: Index,
}

impl Library {
    /// Opens the library in `folder`. An index from another version is rebuilt first, offline.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Self::open_with_progress(folder, |_| {})
    }

    /// As [`Self::open`], reporting on the rebuild if there is one.
    pub fn open_with_progress(
        folder: impl AsRef<Path>,
        progress: impl FnMut(Progress),
    ) -> Result<Self> {
        let layout = Layout::new(folder.as_ref());
        let current = || layout.open_index();
        // An update may sweep a generation away between our reading its number and opening it.
        if let Some(index) = current()?.map_or_else(current, |index| Ok(Some(index)))? {
            return Ok(Self { index });
        }
        if layout.holdings()?.is_empty() {
            return Err(Error::NoLibrary(folder.as_ref().to_owned()));
        }
        Update::begin(&folder)?.commit(progress)?;
        let index = current()?.ok_or_else(|| Error::Damaged("its index cannot be read".into()))?;
        Ok(Self { index })
    }

    /// What the library in `folder` holds: nothing, if there is none.
    pub fn holdings(folder: impl AsRef<Path>) -> Result<Vec<Holding>> {
        Layout::new(folder.as_ref()).holdings()
    }

    /// The works that are searched.
    pub fn works(&self) -> &[Work] {
        &self.index.works
    }
}
