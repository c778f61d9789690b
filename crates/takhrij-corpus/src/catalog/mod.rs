//! The works that can be had, their editions, and the files that hold them.

mod files;
#[cfg(test)]
mod tests;
mod work;
mod works;

use std::sync::{LazyLock, OnceLock};

pub use work::{Edition, Format, Kind, Package, SourceFile, Tier, Tradition, Work};

const WORKS: &str = include_str!("../../data/catalog/works.toml");
const FILES: &str = include_str!("../../data/catalog/files.tsv");

/// Works, with the pinned files of their editions.
#[derive(Debug, Clone)]
pub struct Catalog {
    works: Vec<Work>,
    packages: Vec<Package>,
    /// Unset only in the built-in catalog: a search never needs the files, so it reads them late.
    files: OnceLock<files::ByEdition>,
}

/// A fault in a catalog's data.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
#[non_exhaustive]
pub struct CatalogError {
    /// `works.toml` or `files.tsv`.
    pub file: &'static str,
    /// The line, counted from 1. For a clash between records, the line where the later one opens.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Catalog {
    /// The catalog inside the binary.
    pub fn builtin() -> &'static Catalog {
        static BUILTIN: LazyLock<Catalog> = LazyLock::new(|| {
            // A test parses the same data strictly, so the default is never shipped.
            let (works, packages) = works::parse(WORKS).unwrap_or_default();
            Catalog { works, packages, files: OnceLock::new() }
        });
        &BUILTIN
    }

    /// Reads a catalog in the form of `data/catalog/works.toml` and `files.tsv`.
    ///
    /// The columns of `files_tsv` are `edition`, `part`, `format`, `tier`, `repo`, `commit`,
    /// `path`, `blob`, `bytes` and `estimate`. The last two may be `-`, empty or left off, and the
    /// header is optional. A `"` repeats the repository, the commit or the folder of the row above.
    pub fn parse(works_toml: &str, files_tsv: &str) -> Result<Catalog, CatalogError> {
        let (works, packages) = works::parse(works_toml)?;
        let files = files::parse(files_tsv, &works)?;
        Ok(Catalog { works, packages, files: files.into() })
    }

    /// Every work.
    pub fn works(&self) -> &[Work] {
        &self.works
    }

    /// The work with this id, or with this among its other ids.
    pub fn work(&self, id: &str) -> Option<&Work> {
        self.works.iter().find(|work| work.id == id || work.other_ids.iter().any(|o| o == id))
    }

    /// An edition's files in reading order. An edition that comes in a package has none.
    pub fn files(&self, edition_id: &str) -> &[SourceFile] {
        let files = self.files.get_or_init(|| files::parse(FILES, &self.works).unwrap_or_default());
        files.get(edition_id).map_or(&[], Vec::as_slice)
    }

    /// The files of all a work's editions.
    pub fn files_of(&self, work: &Work) -> impl Iterator<Item = &SourceFile> + Clone {
        work.editions.iter().flat_map(|edition| self.files(&edition.id))
    }

    /// The packages to fall back on.
    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    /// The unpacked size in bytes of a tier, with those below it.
    pub fn size(&self, tier: Tier) -> u64 {
        let files = self.works.iter().flat_map(|work| self.files_of(work));
        files.filter(|file| file.tier <= tier).fold(0, |sum, file| sum.saturating_add(file.size()))
    }
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
}
