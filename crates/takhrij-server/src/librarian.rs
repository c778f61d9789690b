//! Whoever gets the books for the server, and what passes between the two.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use takhrij::{Book, Catalog, Library};
use takhrij_messages::{Message, msg};

use crate::translator::Translator;

/// Whoever can get books, since this crate connects to nothing. Errors are worded for the user.
///
/// The provided methods let the pages do and say more. By default they fall back on the others.
pub trait Librarian: Send + Sync + 'static {
    /// The library's folder.
    fn folder(&self) -> &Path;
    /// The works that can be had.
    fn catalog(&self) -> &Catalog;
    /// Opens the library, after setting one up if there is none.
    fn open(&self) -> Result<Library, String>;
    /// Adds a tier, or the work with this id.
    fn add(&self, name: &str) -> Result<(), String>;
    /// Removes the work with this id.
    fn remove(&self, work: &str) -> Result<(), String>;
    /// How far the call under way has come, with the steps done and the steps in all.
    fn progress(&self) -> Option<(Stage, u64, u64)>;

    /// As [`Self::open`], with a cause that any language can word.
    fn set_up(&self) -> Result<Library, Setback> {
        Ok(self.open()?)
    }

    /// Adds as much as can be had, and says what that came to, if it can tell.
    fn fetch(&self, addition: &Addition) -> Result<Option<Receipt>, Setback> {
        if addition.book.is_some() || !addition.languages.is_empty() {
            return Err(Setback::new(msg!(library_unchangeable), String::new()));
        }
        addition.names.iter().try_for_each(|name| self.add(name))?;
        Ok(None)
    }

    /// As [`Self::remove`], with a cause that any language can word.
    fn take_out(&self, work: &str) -> Result<(), Setback> {
        Ok(self.remove(work)?)
    }

    /// The add that some program began and was stopped in, unless another has begun since.
    fn interrupted(&self) -> Option<Addition> {
        None
    }

    /// Says no more of the [interrupted](Self::interrupted) add.
    fn forget_interrupted(&self) {}

    /// The user's own model, if one is set.
    fn translator(&self) -> Option<&dyn Translator> {
        None
    }
}

/// A part of a change to the library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Files are being fetched. A step is a byte.
    Fetching,
    /// Works are being cut into reports. A step is a work.
    Reading,
    /// The lexicons are being learned. It has no steps.
    Learning,
}

/// What is to be added.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Addition {
    /// Tiers, and the ids of the catalog's works.
    pub names: Vec<String>,
    /// The codes of the languages whose translations are wanted.
    pub languages: Vec<String>,
    /// What the files of the user's own books are called. They are only shown, and never opened.
    pub files: Vec<String>,
    /// A book that was uploaded.
    #[serde(skip)]
    pub book: Option<Arc<Book>>,
}

/// What an add came to. A work that was all there before is in neither list.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Receipt {
    /// The ids of the works that came whole.
    pub added: Vec<String>,
    /// The ids of the works that still lack files, each with the reason.
    pub lacking: Vec<(String, Lack)>,
    /// What the sources said, in English.
    pub detail: String,
}

/// Why a file did not come. Where several hold, the greatest is told.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lack {
    /// It came, but cannot be read.
    Unreadable,
    /// No source has it.
    #[default]
    Absent,
    /// No mirror has it, and the network is not to be used.
    Offline,
    /// A source refused, or is out of order.
    Failing,
    /// A source cannot be reached.
    Unreachable,
    /// A source limits our requests.
    Throttled,
    /// What came has the wrong checksum.
    WrongFile,
}

/// Why a change did not finish.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setback {
    /// The cause, if it is one that the pages have words for.
    pub cause: Message,
    /// The whole error, in English. It may name this machine's folders.
    pub detail: String,
}

impl Setback {
    /// One with this `cause` and this `detail`.
    pub fn new(cause: Message, detail: String) -> Self {
        Self { cause, detail }
    }
}

impl From<String> for Setback {
    fn from(detail: String) -> Self {
        Self::new(Message::Nothing, detail)
    }
}

impl From<&takhrij::Error> for Setback {
    fn from(error: &takhrij::Error) -> Self {
        use std::io::ErrorKind::{QuotaExceeded, StorageFull};
        use takhrij::Error;
        let cause = match error {
            Error::Busy(_) => msg!(library_busy),
            Error::NewerLibrary(_) => msg!(library_newer),
            Error::Damaged(_) | Error::Unreadable(_) => msg!(library_unreadable),
            Error::Io { cause, .. } if matches!(cause.kind(), StorageFull | QuotaExceeded) => {
                msg!(disk_full)
            }
            Error::Io { .. } => msg!(folder_unusable),
            _ => Message::Nothing,
        };
        Self::new(cause, error.to_string())
    }
}
