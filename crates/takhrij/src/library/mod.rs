//! The library on disk: source files, which are the truth, and an index derived from them.

mod export;
mod holding;
mod incomplete;
mod layout;
mod list;
mod sources;
mod update;
mod verify;

use std::path::Path;

pub use export::Exported;
pub use holding::{Holding, SkippedFile};
pub use incomplete::IncompleteTier;
pub use list::{ListedEdition, ListedWork};
pub(crate) use sources::Sources;
use takhrij_corpus::catalog::Work;
pub use update::{Progress, Update};
pub use verify::{Health, Verification};

use crate::error::{Error, Result};
use crate::index::Index;
use crate::stop::Stop;
use layout::Layout;

/// An open library. It keeps answering from the state that it opened, whatever changes on disk.
pub struct Library {
    pub(crate) index: Index,
    incomplete: Option<IncompleteTier>,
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
        if let Some(library) = Self::open_current(&folder)? {
            return Ok(library);
        }
        Update::begin(&folder)?.commit(progress)?;
        Self::open_current(folder)?.ok_or_else(|| Error::Damaged("its index cannot be read".into()))
    }

    /// As [`Self::open`], but `None` if the index has to be rebuilt, which any [`Update`] does.
    pub fn open_current(folder: impl AsRef<Path>) -> Result<Option<Self>> {
        let layout = Layout::new(folder.as_ref());
        let current = || layout.open_index();
        // An update may sweep a generation away between our reading its number and opening it.
        match current()?.map_or_else(current, |index| Ok(Some(index)))? {
            Some(index) => Ok(Some(Self { index, incomplete: layout.incomplete() })),
            None if layout.holdings()?.iter().any(Holding::is_searched) => Ok(None),
            None => Err(Error::NoLibrary(layout.folder)),
        }
    }

    /// The same library, whose questions end with [`Error::Stopped`] once `stop` is due. It shares
    /// the open index, so one can be made for each question.
    ///
    /// ```no_run
    /// use std::time::{Duration, Instant};
    ///
    /// let library = takhrij::Library::open("library")?;
    /// let stop = takhrij::Stop::at(Instant::now() + Duration::from_secs(5));
    /// match library.until(&stop).audit(&std::fs::read_to_string("sermon.md")?) {
    ///     Err(takhrij::Error::Stopped) => println!("It takes more than five seconds."),
    ///     audit => println!("{} quotations", audit?.quotes.len()),
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn until(&self, stop: &Stop) -> Self {
        Self { index: self.index.until(stop), incomplete: self.incomplete.clone() }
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
