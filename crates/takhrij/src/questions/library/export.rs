//! Writing a library's sources out as a mirror, for a machine with no network.

use std::fs;
use std::path::{Component, Path};

use rayon::prelude::*;
use takhrij_corpus::catalog::Format;
use takhrij_corpus::own::{Book, EXPORTED};

use super::Library;
use crate::answers::library::Exported;
use crate::error::{AtPath, Error, Result};
use crate::storage::files::{replace, write_json};
use crate::storage::layout::Layout;
use crate::storage::sources::Sources;

impl Library {
    /// Writes the sources of the library in `folder` to `mirror`, each checked first.
    pub fn export_mirror(folder: impl AsRef<Path>, mirror: impl AsRef<Path>) -> Result<Exported> {
        let (layout, mirror) = (Layout::new(folder.as_ref()), mirror.as_ref());
        let (holdings, sources) = (layout.holdings()?, Sources { folder: layout.sources() });
        if holdings.is_empty() {
            return Err(Error::NoLibrary(layout.folder));
        }
        let mut exported = Exported::default();
        for held in &holdings {
            for (edition, file) in held.own() {
                let text = String::from_utf8_lossy(&sources.read(file)?).into_owned();
                let path = mirror.join("own").join(format!("{}{EXPORTED}", edition.id));
                make_room(&path)?;
                write_json(&path, &Book::new(&held.work, edition, text))?;
                exported.own += 1;
            }
        }
        let pinned = holdings.iter().flat_map(|held| {
            held.files.iter().filter(|&file| held.own().all(|(_, own)| own != file))
        });
        let (packaged, files): (Vec<_>, Vec<_>) =
            pinned.partition(|file| file.format == Format::HadithPackage);
        files.par_iter().try_for_each(|file| {
            let name = format!("{}/{}.zst", file.repo, file.path);
            if !Path::new(&name).components().all(|step| matches!(step, Component::Normal(_))) {
                return Err(Error::Input(format!("{name} would lie outside the mirror")));
            }
            sources.read(file)?;
            let (stored, path) = (sources.path(file), mirror.join(name));
            make_room(&path)?;
            replace(&path, &fs::read(&stored).at(&stored)?)
        })?;
        Ok(Exported { files: files.len(), left_out: packaged.len(), ..exported })
    }
}

fn make_room(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).at(folder))
}
