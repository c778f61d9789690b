//! A note in the library of the add under way. One that nobody has locked tells of an add that was
//! killed, since the system lets go of a dead program's locks.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use takhrij_server::Addition;

const NAME: &str = "adding.json";

/// The note, which goes when the add ends in any other way.
pub(super) struct Pending {
    path: PathBuf,
    _locked: File,
}

impl Pending {
    /// The caller has the library's lock. An add can do without its note, so failure is no error.
    pub(super) fn note(folder: &Path, addition: &Addition) -> Option<Self> {
        let path = folder.join(NAME);
        let file = File::create(&path).ok()?;
        file.lock().ok()?;
        let _ = serde_json::to_writer(&file, addition);
        Some(Self { path, _locked: file })
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub(crate) fn interrupted(folder: &Path) -> Option<Addition> {
    let path = folder.join(NAME);
    let file = File::open(&path).ok()?;
    file.try_lock_shared().ok()?;
    // By name again, since the add may have ended well just before we got the lock.
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

pub(crate) fn forget(folder: &Path) {
    if interrupted(folder).is_some() {
        let _ = fs::remove_file(folder.join(NAME));
    }
}
