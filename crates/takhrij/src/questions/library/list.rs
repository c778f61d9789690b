//! What a library holds, beside what the catalog could add.

use std::path::Path;

use takhrij_corpus::catalog::{Catalog, SourceFile, Work};

use super::Library;
use crate::answers::library::{ListedEdition, ListedWork};
use crate::error::Result;
use crate::storage::holding::Holding;

impl Library {
    /// The works held in `folder`, and with `all` the rest of `catalog` after them.
    pub fn list(folder: impl AsRef<Path>, catalog: &Catalog, all: bool) -> Result<Vec<ListedWork>> {
        let (holdings, unread): (Vec<_>, Vec<_>) =
            Self::holdings(folder)?.into_iter().partition(Holding::is_searched);
        let held = holdings.iter().map(|held| listed(&held.work, Some(held), catalog));
        let lacking = |work: &&Work| all && !holdings.iter().any(|held| held.work.id == work.id);
        let rest = catalog.works().iter().filter(lacking).map(|work| {
            let stored = unread.iter().filter(|held| held.work.id == work.id);
            let skipped = stored.flat_map(|held| held.skipped.clone()).collect();
            ListedWork { skipped, ..listed(work, None, catalog) }
        });
        Ok(held.chain(rest).collect())
    }
}

fn listed(work: &Work, holding: Option<&Holding>, catalog: &Catalog) -> ListedWork {
    let held = holding.map_or(&[][..], |holding| &holding.files);
    let skipped = holding.map_or(&[][..], |holding| &holding.skipped);
    let pinned = catalog.work(&work.id).into_iter().flat_map(|work| catalog.files_of(work));
    let editions = work.editions.iter().map(|edition| ListedEdition {
        id: edition.id.clone(),
        name: edition.name.clone(),
        licence: edition.licence.clone(),
        credit: edition.credit.clone(),
        lacks: edition.lacks.clone(),
        held: held.iter().any(|file| file.edition == edition.id),
        complete: holding.is_some_and(|holding| holding.complete.contains(&edition.id))
            && skipped.iter().all(|file| file.edition != edition.id),
    });
    ListedWork {
        work: work.id.clone(),
        title: work.title.clone(),
        title_arabic: work.title_arabic.clone(),
        author: work.author.clone(),
        died: work.died,
        died_about: work.died_about,
        tradition: work.tradition,
        kind: work.kind,
        tier: pinned.clone().map(|file| file.tier).min(),
        held: holding.is_some(),
        whole: holding.is_some_and(Holding::is_whole),
        bytes: bytes(held.iter()),
        bytes_to_add: bytes(pinned.filter(|file| !held.iter().any(|held| held.blob == file.blob))),
        editions: editions.collect(),
        skipped: skipped.to_vec(),
    }
}

fn bytes<'a>(files: impl Iterator<Item = &'a SourceFile>) -> u64 {
    files.fold(0, |sum, file| sum.saturating_add(file.size()))
}
