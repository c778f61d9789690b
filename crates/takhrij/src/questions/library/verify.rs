//! Checking a library against what was written. [`Update::begin_repair`](crate::Update) mends it.

use std::path::Path;

use super::Library;
use crate::answers::library::{Health, Verification};
use crate::error::{Error, Result};
use crate::stop::Stop;
use crate::storage::holding::{Holding, name_of};
use crate::storage::layout::Layout;
use crate::storage::sources::Sources;

impl Library {
    /// As [`Self::verify`], where a list of works that cannot be read is one more problem.
    pub fn health(folder: impl AsRef<Path>) -> Result<Health> {
        Self::health_until(folder, &Stop::new())
    }

    /// As [`Self::health`], ending with [`Error::Stopped`] once `stop` is due.
    pub fn health_until(folder: impl AsRef<Path>, stop: &Stop) -> Result<Health> {
        let (files, problems) = match Self::verify_until(folder.as_ref(), stop) {
            Ok(Verification { files, damaged, index_intact }) => {
                let names =
                    damaged.iter().map(name_of).chain((!index_intact).then(|| "the index".into()));
                (files, names.map(|name| format!("Missing or changed: {name}")).collect())
            }
            Err(Error::Damaged(cause)) => {
                (0, vec![format!("The list of works cannot be read: {cause}")])
            }
            Err(error) => return Err(error),
        };
        Ok(Health { intact: problems.is_empty(), files, problems, repaired: false })
    }

    /// Reads every file of the library in `folder`, and changes nothing.
    pub fn verify(folder: impl AsRef<Path>) -> Result<Verification> {
        Self::verify_until(folder.as_ref(), &Stop::new())
    }

    fn verify_until(folder: &Path, stop: &Stop) -> Result<Verification> {
        let layout = Layout::new(folder);
        let holdings = layout.holdings()?;
        if !holdings.iter().any(Holding::is_searched) {
            return Err(Error::NoLibrary(layout.folder));
        }
        Ok(Verification {
            files: holdings.iter().map(|held| held.files.len()).sum(),
            damaged: Sources { folder: layout.sources() }.damaged(&holdings, stop)?,
            index_intact: layout.open_index()?.is_some_and(|index| index.is_intact()),
        })
    }
}
