//! The handle that every question is put to, and the questions about the library itself.

mod export;
mod list;
mod verify;

use std::path::Path;

use takhrij_corpus::catalog::Work;
use takhrij_messages::Locale;

use crate::answers::export::{self as citing, CitationStyle};
use crate::error::{Error, Result};
use crate::matching::books::Books;
use crate::matching::citation::Citation;
use crate::matching::score::Weights;
use crate::stop::Stop;
use crate::storage::holding::Holding;
use crate::storage::incomplete::IncompleteTier;
use crate::storage::index::Progress;
use crate::storage::layout::Layout;
use crate::storage::update::Update;
use crate::storage::witness::Witness;

/// An open library. It keeps answering from the state that it opened, whatever [`Update`] follows.
pub struct Library {
    pub(crate) books: Books,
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
            Some(index) => {
                Ok(Some(Self { books: Books::new(index), incomplete: layout.incomplete() }))
            }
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
        self.for_asker(stop, self.books.locale)
    }

    /// As [`Self::until`], and its answers and errors are worded for `locale`.
    #[doc(hidden)]
    pub fn for_asker(&self, stop: &Stop, locale: Locale) -> Self {
        Self { books: self.books.for_asker(stop, locale), incomplete: self.incomplete.clone() }
    }

    /// The same library, scoring by a file of weights. It serves to fit them.
    #[doc(hidden)]
    pub fn with_weights(&self, file: &str) -> Result<Self> {
        let mut library = self.until(&self.books.stop);
        library.books.weights = Weights::parse(file)?;
        Ok(library)
    }

    /// What the library in `folder` holds: nothing, if there is none.
    pub fn holdings(folder: impl AsRef<Path>) -> Result<Vec<Holding>> {
        Layout::new(folder.as_ref()).holdings()
    }

    /// Whether another program has written into its index, as in copying a library over it. Its
    /// questions then end with [`Error::Overwritten`], and it must be opened again.
    pub fn is_overwritten(&self) -> bool {
        self.books.is_overwritten()
    }

    /// The works that are searched.
    pub fn works(&self) -> &[Work] {
        &self.books.works
    }

    /// What it lacked, when it was opened, of the tier last asked for.
    pub fn incomplete(&self) -> Option<&IncompleteTier> {
        self.incomplete.as_ref()
    }

    /// As [`Self::incomplete`], for the library in `folder` as it is now.
    pub fn incomplete_in(folder: impl AsRef<Path>) -> Option<IncompleteTier> {
        Layout::new(folder.as_ref()).incomplete()
    }

    /// As [`cite`](crate::cite), and it also knows the titles of the books that were added from files.
    pub fn cite(&self, text: &str) -> Vec<Citation> {
        self.books.cite(text)
    }

    /// Cites the witnesses, as the contents of one file. Editor, publisher and year are those of
    /// the edition that the pages belong to, and only what its source states.
    pub fn export<'a>(
        &self,
        witnesses: impl IntoIterator<Item = &'a Witness>,
        style: CitationStyle,
    ) -> String {
        citing::of(witnesses, self.works(), style)
    }
}
