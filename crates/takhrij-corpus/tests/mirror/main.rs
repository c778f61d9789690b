//! The readers against the real books in `TAKHRIJ_MIRROR`.

mod editors;
mod floors;
mod joins;
mod links;
mod notes;
mod numbers;
mod places;
mod units;

use std::path::PathBuf;

use takhrij_corpus::catalog::{Catalog, Edition, SourceFile, Work};
use takhrij_corpus::read_edition;
use takhrij_corpus::report::Report;

/// An edition with those of its files that the mirror has.
struct Held {
    work: &'static Work,
    edition: &'static Edition,
    files: Vec<(&'static SourceFile, Vec<u8>)>,
}

impl Held {
    fn of(work: &'static Work) -> impl Iterator<Item = Self> {
        let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").expect("TAKHRIJ_MIRROR"));
        assert!(mirror.is_dir(), "no mirror at {}", mirror.display());
        work.editions.iter().filter_map(move |edition| {
            let load = |file: &'static SourceFile| {
                let packed = std::fs::read(mirror.join(format!("{}/{}.zst", file.repo, file.path)));
                Some((file, zstd::decode_all(&packed.ok()?[..]).unwrap()))
            };
            let files: Vec<_> =
                Catalog::builtin().files(&edition.id).iter().filter_map(load).collect();
            (!files.is_empty()).then_some(Self { work, edition, files })
        })
    }

    fn all() -> impl Iterator<Item = Self> {
        Catalog::builtin().works().iter().flat_map(Self::of)
    }

    fn read(&self) -> Vec<Report> {
        let files: Vec<_> = self.files.iter().map(|(file, bytes)| (*file, &bytes[..])).collect();
        read_edition(self.work, self.edition, &files).unwrap()
    }
}

fn read(edition: &str) -> Vec<Report> {
    let works = Catalog::builtin().works();
    let work = works.iter().find(|work| work.editions.iter().any(|e| e.id == edition));
    Held::of(work.expect(edition)).find(|held| held.edition.id == edition).expect(edition).read()
}
