//! One reader for each format. `docs/formats.md` says what each does.

pub(crate) mod cues;
mod endings;
mod hadith_db;
mod hadith_json;
mod headings;
mod itqan;
pub(crate) mod label;
mod mafatih;
mod nahj;
mod openiti;
mod quran;
pub(crate) mod records;
mod sections;
mod shia_hadith;
mod shiavault;
pub(crate) mod skeleton;
pub(crate) mod text;
mod thaqalayn;

use serde::{Deserialize, Deserializer};

use crate::catalog::{Edition, Format, SourceFile, Work};
use crate::corrections::Corrections;
use crate::report::{Report, Role, Translation};

/// A file that is not in the format that the catalog gives for it.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {file}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The file, as `owner/repository/path`.
    pub file: String,
    /// What is wrong with it.
    pub cause: String,
}

/// Cuts an edition into reports, in the order of their anchors.
///
/// `files` are those of its files that are held, decompressed, in `part` order.
pub fn read_edition(
    work: &Work,
    edition: &Edition,
    files: &[(&SourceFile, &[u8])],
) -> Result<Vec<Report>, ReadError> {
    let files: Vec<File> = files.iter().map(|&(source, bytes)| File { source, bytes }).collect();
    let of = |format| files.iter().filter(move |file| file.source.format == format);
    let meta = of(Format::HadithDbMeta).next().map(hadith_db::Meta::read).transpose()?;
    let mut names = itqan::Names::default();
    for file in of(Format::ItqanKafiIndex).chain(of(Format::ItqanSunniIndex)) {
        names.read(file)?;
    }
    let translator = of(Format::ShiavaultMeta).next().map(shiavault::translator).transpose()?;
    let corrections = Corrections::of(&edition.id);

    let mut reports = hadith_db::read(of(Format::HadithDb), meta.as_ref(), edition)?;
    for file in &files {
        let read = match file.source.format {
            Format::Openiti => openiti::read(file, work, edition)?,
            Format::Thaqalayn => thaqalayn::read(file, work.kind)?,
            Format::ItqanKafi => itqan::read_kafi(file, &names)?,
            Format::ItqanSunni => itqan::read_sunni(file, &names)?,
            Format::HadithJson | Format::HadithPackage => {
                hadith_json::read(file, meta.as_ref(), &corrections)?
            }
            Format::Records => records::read(file)?,
            Format::QuranJson => quran::read(file, edition, &mut reports).map(|()| vec![])?,
            Format::TanzilTranslation => quran::read_tanzil(file, &mut reports).map(|()| vec![])?,
            Format::ShiaHadith => shia_hadith::read(file)?,
            Format::NahjSqlite => nahj::read(file)?,
            Format::MafatihJson => mafatih::read(file)?,
            Format::Shiavault => shiavault::read(file, translator.flatten())?,
            Format::HadithDb
            | Format::HadithDbMeta
            | Format::ItqanKafiIndex
            | Format::ItqanSunniIndex
            | Format::ShiavaultMeta
            | Format::Arsanad => continue,
        };
        reports.extend(read);
    }
    let mut free = 0;
    for report in &mut reports {
        report.anchor = report.anchor.max(free);
        free = report.anchor + 1;
    }

    corrections.mend_numbers(&mut reports);
    if let Some(meta) = &meta {
        meta.grade(&mut reports);
    }
    corrections.mend_grades_and_translations(&mut reports);
    if corrections.breaks_off() {
        reports
            .iter_mut()
            .for_each(|report| report.incomplete = endings::breaks_off(&report.arabic));
    }
    if of(Format::Thaqalayn).chain(of(Format::ItqanKafi)).next().is_some() {
        sections::name(&mut reports);
    }
    Ok(reports)
}

/// Whether `anchor` falls within the report of `words` words that starts at `start`, where the next
/// report held starts at `next`. Between the two may lie files that are not held.
pub fn covers(format: Format, start: u64, next: Option<u64>, words: u32, anchor: u64) -> bool {
    let same_file = |other: u64| other >> PART_SHIFT == start >> PART_SHIFT;
    match format {
        // A word of a file's last report takes well under eight anchors, markup included.
        Format::Openiti => {
            same_file(anchor)
                && (next.is_some_and(same_file)
                    || anchor.saturating_sub(start) <= u64::from(words) * 8)
        }
        // The paragraphs of a sermon are records of their own, and one report.
        Format::Thaqalayn => anchor / (PIECES << 16) == start / (PIECES << 16),
        _ => anchor / PIECES == start / PIECES,
    }
}

/// Where an OpenITI anchor keeps its file's part.
const PART_SHIFT: u32 = 26;

/// A held file.
struct File<'a> {
    source: &'a SourceFile,
    bytes: &'a [u8],
}

impl<'a> File<'a> {
    fn error(&self, cause: impl Into<String>) -> ReadError {
        let file = format!("{}/{}", self.source.repo, self.source.path);
        ReadError { file, cause: cause.into() }
    }

    fn text(&self) -> Result<&'a str, ReadError> {
        let text = simdutf8::compat::from_utf8(self.bytes)
            .map_err(|error| self.error(format!("not UTF-8 at byte {}", error.valid_up_to())))?;
        Ok(text.trim_start_matches('\u{FEFF}'))
    }

    fn json<T: Deserialize<'a>>(&self) -> Result<T, ReadError> {
        serde_json::from_str(self.text()?)
            .map_err(|error| self.error(format!("not the JSON expected: {error}")))
    }

    /// The anchor of this file's record at `position`.
    fn anchor(&self, position: usize) -> u64 {
        ((u64::from(self.source.part) << 16) + position as u64) * PIECES
    }
}

/// The anchors kept free for the pieces of one record.
const PIECES: u64 = 16;

/// A report is one text, unless it has more letters than this and so must be a whole chapter.
const LONGEST_REPORT: usize = 30_000;

/// Adds a record, in pieces if it is too long. Its translations stay whole, with the first piece.
fn push_record(reports: &mut Vec<Report>, mut report: Report) {
    if report.arabic.is_empty() && report.translations.is_empty() {
        return;
    }
    let pieces = text::pieces(&report.arabic, text::MAX_LETTERS);
    let whole = || report.role == Role::Report && text::letters(&report.arabic) <= LONGEST_REPORT;
    if pieces.len() == 1 || whole() {
        return reports.push(report);
    }
    let arabic = std::mem::take(&mut report.arabic);
    for piece in pieces {
        reports.push(Report { arabic: arabic[piece].trim().to_owned(), ..report.clone() });
        report.translations.clear();
        report.anchor += 1;
    }
}

/// The translation, if `text` has any words.
fn translation(language: &str, text: String, translator: Option<&str>) -> Option<Translation> {
    let translator = translator.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned);
    let worded = text.chars().any(char::is_alphabetic);
    worded.then(|| Translation { language: language.to_owned(), text, translator })
}

/// A string that the source may leave out or give as `null`.
#[derive(Default, Deserialize)]
#[serde(transparent)]
struct Field(Option<String>);

/// For the field by which a format is known: it may be `null`, but a record without it is refused.
fn required<'de, D: Deserializer<'de>>(field: D) -> Result<Field, D::Error> {
    Field::deserialize(field)
}

impl std::ops::Deref for Field {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }
}
