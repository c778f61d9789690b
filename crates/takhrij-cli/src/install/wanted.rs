//! Which files a wish comes to, and which of them matter most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use takhrij::{Catalog, SourceFile, Tier, Work};

/// A work with more files than this could use up a throttled hour by itself.
const FEW_FILES: usize = 20;

/// The files wanted of one work.
pub(crate) struct Wanted<'a> {
    pub(crate) work: &'a Work,
    pub(crate) files: Vec<&'a SourceFile>,
}

impl<'a> Wanted<'a> {
    pub(crate) fn up_to(tier: Tier, work: &'a Work, catalog: &'a Catalog) -> Self {
        Self { work, files: catalog.files_of(work).filter(|file| file.tier <= tier).collect() }
    }

    pub(crate) fn tier(tier: Tier, catalog: &'a Catalog) -> Vec<Self> {
        let works = catalog.works().iter().map(|work| Self::up_to(tier, work, catalog));
        works.filter(|wanted| !wanted.files.is_empty()).collect()
    }

    /// One wish for each work, with the files of all the `wishes` for it.
    pub(crate) fn merged(wishes: Vec<Self>) -> Vec<Self> {
        let mut by_work = BTreeMap::new();
        for Self { work, files } in wishes {
            let all = by_work.entry(&work.id).or_insert(Self { work, files: Vec::new() });
            let new: Vec<_> = files.into_iter().filter(|file| !all.files.contains(file)).collect();
            all.files.extend(new);
        }
        by_work.into_values().collect()
    }
}

/// The most useful first, for a host that will not give them all: by tier, then the most cited
/// works, where one that takes many requests counts as a step less cited.
/// A work's files stay together.
pub(super) fn in_order<'a>(wanted: &[Wanted<'a>]) -> Vec<&'a SourceFile> {
    let mut all = Vec::new();
    for Wanted { work, files } in wanted {
        for &file in files {
            let many =
                files.iter().filter(|other| other.tier == file.tier).nth(FEW_FILES).is_some();
            let worth = work.cited.saturating_sub(many.into());
            all.push(((file.tier, Reverse(worth), many, &work.id), file));
        }
    }
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter().map(|(_, file)| file).collect()
}
