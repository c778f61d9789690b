//! Reading what can be read of an edition, so that one bad file does not cost the library.

use takhrij_corpus::catalog::{Edition, SourceFile};
use takhrij_corpus::report::Report;

use crate::storage::holding::{Holding, SkippedFile};

/// The reports in `files`, but for those that their reader refuses, which join `skipped`.
pub(super) fn read(
    holding: &Holding,
    edition: &Edition,
    mut files: Vec<(&SourceFile, &[u8])>,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<Report> {
    let is_text = |file: &SourceFile| file.format == edition.format;
    let stands_alone = holding.has_all_text(&edition.id)
        && edition.follows.is_none()
        && edition.no_witness.is_none();
    while files.iter().any(|(file, _)| is_text(file)) {
        match takhrij_corpus::read_edition(&holding.work, edition, &files) {
            // An empty edition that counted as whole would deny every citation of its work.
            Ok(reports) if reports.is_empty() && stands_alone => {
                let texts = files.extract_if(.., |(file, _)| is_text(file));
                skipped.extend(texts.map(|(file, _)| SkippedFile::new(file, "it has no text")));
            }
            Ok(reports) => return reports,
            Err(error) => {
                let named =
                    |file: &SourceFile| error.file == format!("{}/{}", file.repo, file.path);
                // A fault that names no one file is the whole edition's.
                let at = files.iter().position(|(file, _)| named(file));
                let bad = files.drain(at.map_or(0..files.len(), |at| at..at + 1));
                skipped.extend(bad.map(|(file, _)| SkippedFile::new(file, &error.cause)));
            }
        }
    }
    Vec::new()
}
