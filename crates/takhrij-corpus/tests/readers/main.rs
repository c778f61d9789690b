//! The readers and the linker, on invented secular texts in the real formats.

mod json;
mod links;
mod openiti;
mod openiti_editors;
mod openiti_numbers;
mod openiti_quirks;
mod prayers;
mod translated;

use takhrij_corpus::catalog::{Edition, Format, Kind, SourceFile, Work};
use takhrij_corpus::report::Report;
use takhrij_corpus::{ReadError, read_edition};

/// A file's format, part, path and content.
type Fixture<'a> = (Format, u32, &'a str, &'a [u8]);

fn try_read(kind: Kind, fixtures: &[Fixture]) -> Result<Vec<Report>, ReadError> {
    try_read_as("", kind, fixtures)
}

/// Reads the files as those of the edition `id`, with what the data files say of it.
fn try_read_as(id: &str, kind: Kind, fixtures: &[Fixture]) -> Result<Vec<Report>, ReadError> {
    let (mut work, mut edition) = (Work::default(), Edition::default());
    (work.kind, work.title, edition.id) = (kind, "The Market".into(), id.into());
    let source = |&(format, part, path, _): &Fixture| {
        let mut file = SourceFile::default();
        (file.format, file.part, file.repo, file.path) = (format, part, "a/b".into(), path.into());
        file
    };
    let sources: Vec<_> = fixtures.iter().map(source).collect();
    let files: Vec<_> = sources.iter().zip(fixtures).map(|(file, held)| (file, held.3)).collect();
    let reports = read_edition(&work, &edition, &files)?;
    assert!(reports.is_sorted_by(|a, b| a.anchor < b.anchor));
    Ok(reports)
}

/// Each report as `role number volume:pages text`, with `-` for what is unknown.
fn lines(reports: &[Report]) -> Vec<String> {
    let line = |Report { role, locator, arabic, .. }: &Report| {
        let number = locator.number.as_deref().unwrap_or("-");
        let volume = locator.volume.map(|volume| format!("{volume}:")).unwrap_or_default();
        let pages =
            locator.page.zip(locator.page_end).map_or("-".into(), |(a, b)| format!("{a}-{b}"));
        format!("{role:?} {number} {volume}{pages} {arabic}")
    };
    reports.iter().map(line).collect()
}
