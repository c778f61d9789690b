//! A work in the library, and how much of it is there.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Catalog, Edition, Format, SourceFile, Work};

/// A work in the library, and the files held of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Holding {
    /// The work, as the catalog described it when it was added or a new release first opened it.
    pub work: Work,
    /// The files, in reading order within each edition.
    pub files: Vec<SourceFile>,
    /// The ids of the editions of which every file is held.
    pub complete: Vec<String>,
    /// The ids of the editions that lack nothing but translations.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    untranslated: Vec<String>,
    /// Those of `files` that are not searched. They stay stored, since a later release may read them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<SkippedFile>,
}

/// A file that has its pinned checksum, but that its reader refuses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SkippedFile {
    /// The id of its edition.
    pub edition: String,
    /// Its place among that edition's files.
    pub part: u32,
    /// The file, as `owner/repository/path`.
    pub file: String,
    /// What is wrong with it.
    pub cause: String,
}

impl SkippedFile {
    pub(crate) fn new(file: &SourceFile, cause: &str) -> Self {
        Self {
            edition: file.edition.clone(),
            part: file.part,
            file: name_of(file),
            cause: cause.to_owned(),
        }
    }

    fn is(&self, file: &SourceFile) -> bool {
        self.edition == file.edition && self.part == file.part
    }
}

impl Holding {
    /// What was held `before`, with the `new` files, and described as `work`. `None` without text.
    pub(super) fn merged(
        catalog: &Catalog,
        work: &Work,
        before: Option<&Self>,
        new: &[SourceFile],
    ) -> Option<Self> {
        let mut work = work.clone();
        // No `ref` is lost because a catalog does not know its edition.
        let others = before.into_iter().flat_map(Self::editions);
        let others = others.filter(|other| work.editions.iter().all(|e| e.id != other.id));
        let others: Vec<_> = others.cloned().collect();
        let after_the_catalogs = work.editions.iter().take_while(|e| !e.is_own()).count();
        work.editions.splice(after_the_catalogs..after_the_catalogs, others);

        let all = new.iter().chain(before.into_iter().flat_map(|held| &held.files));
        let all = all.unique_by(|&file| (&file.edition, file.part)).sorted_by_key(|file| file.part);
        let (mut files, mut complete, mut untranslated) = (Vec::new(), Vec::new(), Vec::new());
        for edition in &work.editions {
            let held: Vec<_> = all.clone().filter(|file| file.edition == edition.id).collect();
            if !held.iter().any(|file| file.format == edition.format) {
                continue;
            }
            let pinned = catalog.files(&edition.id);
            let lacking = || pinned.iter().filter(|file| held.iter().all(|h| h.part != file.part));
            // A catalog with no files for an edition cannot say that a part has become the whole.
            let was_partial = |held: &Self| {
                held.editions().any(|had| had.id == edition.id)
                    && !held.complete.contains(&edition.id)
            };
            if lacking().next().is_some() {
                untranslated.extend(lacking().all(is_translation).then(|| edition.id.clone()));
            } else if !pinned.is_empty() || !before.is_some_and(was_partial) {
                complete.push(edition);
            }
            files.extend(held.into_iter().cloned());
        }
        // A package has the records of hadith-json without their numbers, so it only stands in.
        if complete.iter().any(|edition| edition.format == Format::HadithJson) {
            files.retain(|file| file.format != Format::HadithPackage);
            complete.retain(|edition| edition.format != Format::HadithPackage);
        }
        let complete = complete.iter().map(|edition| edition.id.clone()).collect();
        // A file that has been replaced gets a new reading.
        let skipped = before.into_iter().flat_map(|held| {
            let stays = |skip: &&SkippedFile| {
                held.files.iter().any(|file| skip.is(file) && files.contains(file))
            };
            held.skipped.iter().filter(stays).cloned()
        });
        let skipped = skipped.collect();
        (!files.is_empty()).then_some(Self { work, files, complete, untranslated, skipped })
    }

    /// The editions of which any file is held.
    pub fn editions(&self) -> impl Iterator<Item = &Edition> {
        self.work
            .editions
            .iter()
            .filter(|edition| self.files.iter().any(|f| f.edition == edition.id))
    }

    /// The editions that came from the user's files, each with the file that it is kept in.
    pub(crate) fn own(&self) -> impl Iterator<Item = (&Edition, &SourceFile)> {
        let own = self.work.editions.iter().filter(|edition| edition.is_own());
        own.filter_map(|own| Some((own, self.files.iter().find(|file| file.edition == own.id)?)))
    }

    /// Whether some edition has the whole work, and is held whole, translations aside.
    pub fn is_whole(&self) -> bool {
        let is_read = |id: &str| self.skipped.iter().all(|skipped| skipped.edition != id);
        let mut editions = self.work.editions.iter();
        editions.any(|e| e.lacks.is_none() && self.has_all_text(&e.id) && is_read(&e.id))
    }

    /// Whether any of its text could be read. A work with none is stored, but not searched or listed.
    pub fn is_searched(&self) -> bool {
        self.has_text_besides(&self.skipped)
    }

    pub(crate) fn has_text_besides(&self, skipped: &[SkippedFile]) -> bool {
        let is_text = |file: &SourceFile| {
            self.work.editions.iter().any(|e| e.id == file.edition && e.format == file.format)
        };
        self.files.iter().any(|file| is_text(file) && !skipped.iter().any(|skip| skip.is(file)))
    }

    /// Whether every file of an edition is held, translations aside.
    pub(crate) fn has_all_text(&self, edition: &str) -> bool {
        self.complete.iter().chain(&self.untranslated).any(|id| id == edition)
    }
}

/// Whether a file only renders what its edition's other files have.
fn is_translation(file: &SourceFile) -> bool {
    matches!(file.format, Format::HadithDb | Format::QuranJson) && file.language().is_some()
}

/// `owner/repository/path`, or for a book of the user's its name alone.
pub(crate) fn name_of(file: &SourceFile) -> String {
    format!("{}/{}", file.repo, file.path).trim_start_matches('/').to_owned()
}
