//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

/// A failure, worded for the user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The folder holds no library, or one without works.
    #[error("there is no library in {}; run `takhrij library add starter`", .0.display())]
    NoLibrary(PathBuf),
    /// The library's layout is newer than this program.
    #[error("the library in {} was made by a newer takhrij; upgrade to open it", .0.display())]
    NewerLibrary(PathBuf),
    /// Another process is changing the library.
    #[error("another takhrij is changing the library in {}; try again when it has finished", .0.display())]
    Busy(PathBuf),
    /// A stored file is not what was written.
    #[error("the library is damaged ({0}); run `takhrij library verify --repair`")]
    Damaged(String),
    /// Another program wrote into the library's files while it was open.
    #[error("the library's files were overwritten while in use; try again when they are whole")]
    Overwritten,
    /// A file is not the one that the catalog pins.
    #[error("{path} has the wrong checksum (expected blob {expected}, got {found})")]
    #[non_exhaustive]
    Checksum {
        /// The file's path upstream.
        path: String,
        /// The catalog's blob id.
        expected: String,
        /// The blob id of what came.
        found: String,
    },
    /// A source file could not be cut into reports.
    #[error("cannot read {0}")]
    Unreadable(String),
    /// The request cannot be answered as it stands.
    #[error("{0}")]
    Input(String),
    /// The file system refused.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The question's [`Stop`](crate::Stop) came due.
    #[error("the work was stopped before it had an answer")]
    Stopped,
}

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::Io { path: path.to_owned(), cause })
    }
}
