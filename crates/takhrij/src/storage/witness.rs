//! A report in one work, put together from the editions that hold it.

use itertools::Itertools;
use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::{Kind, Tradition, Work};
use takhrij_corpus::report::{Grade, Report, Role, Translation};
use takhrij_messages::Message;

use crate::error::Result;
use crate::storage::index::{DocId, Index, Title};

/// A report in one work, however many editions hold it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Witness {
    /// An id that survives a rebuild.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The work's id: its OpenITI URI where it has one.
    pub work: String,
    /// The work's title in Latin letters.
    pub title: String,
    /// The work's title in Arabic.
    pub title_arabic: String,
    /// The work's author.
    pub author: String,
    /// The year of the author's death (AH).
    pub died: Option<u32>,
    /// Whether that year is approximate.
    pub died_about: bool,
    /// The author's usual school.
    pub tradition: Tradition,
    /// The kind of book.
    pub kind: Kind,
    /// What is disputed about the book's attribution or date. The note is model-labelled.
    pub disputed: Option<String>,
    /// Whether this is a report, the author's prose, a narrator's entry or a verse.
    pub role: Role,
    /// The headings above it, outermost first.
    pub chapter: Vec<String>,
    /// For each of those, the English that a translated edition has in its place. `None` where
    /// there is none, or where the heading is itself in English.
    pub chapter_english: Vec<Option<String>>,
    /// The volume, in `page_edition`.
    pub volume: Option<u32>,
    /// The first page, in `page_edition`.
    pub page: Option<u32>,
    /// The last page, in `page_edition`.
    pub page_end: Option<u32>,
    /// The name of the edition that the pages belong to.
    pub page_edition: Option<String>,
    /// The printed or cited number, in `number_edition`.
    pub number: Option<String>,
    /// What `number` counts, in a work with several series: `sermon`, `letter`, `saying`.
    pub series: Option<String>,
    /// The number of the chapter, where `number` restarts in each.
    pub chapter_number: Option<u32>,
    /// The kitab or chapter in which the numbers count, where they alone would not name one report.
    pub section: Option<String>,
    /// The name of the edition that the number belongs to.
    pub number_edition: Option<String>,
    /// The whole report as `edition` has it, without markup.
    pub arabic: String,
    /// Whether `arabic` breaks off before the report's end.
    pub incomplete: bool,
    /// The name of the edition that `arabic` is from.
    pub edition: String,
    /// Its translations, from any edition.
    pub translations: Vec<Translation>,
    /// The grades that its editions quote.
    pub grades: Vec<Grade>,
    /// Its place in each edition that has it, the one of `arabic` first.
    pub copies: Vec<Place>,
    /// The title as [`distinct_title`] gives it.
    #[serde(skip)]
    pub(crate) distinct_title: String,
    #[serde(skip)]
    pub(crate) author_arabic: String,
}

/// Where one edition has a report.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Place {
    /// The `ref` of this copy.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The edition's id.
    pub edition_id: String,
    /// The edition's name.
    pub edition: String,
    /// The volume.
    pub volume: Option<u32>,
    /// The first page.
    pub page: Option<u32>,
    /// The last page.
    pub page_end: Option<u32>,
    /// The printed or cited number.
    pub number: Option<String>,
    /// The "in-book reference" of hadith sites: book, then position in it.
    pub in_book: Option<(u32, u32)>,
}

impl Witness {
    /// The witness with the text of doc `shown`. What that edition lacks comes from the other copies.
    pub(crate) fn read(index: &Index, shown: DocId) -> Result<Self> {
        let mut docs = index.copies(shown);
        docs.sort_by_key(|&doc| doc != shown);
        let mut reports = docs.iter().map(|&doc| index.report(doc)).collect::<Result<Vec<_>>>()?;
        let place = |(&doc, Report { locator, .. }): (&DocId, &Report)| {
            let edition = index.edition(index.held_edition(doc));
            Place {
                reference: index.reference(doc),
                edition_id: edition.id.clone(),
                edition: edition.name.clone(),
                volume: locator.volume,
                page: locator.page,
                page_end: locator.page_end,
                number: locator.number.clone(),
                in_book: locator.in_book,
            }
        };
        let copies: Vec<Place> = docs.iter().zip(&reports).map(place).collect();
        let paged = copies.iter().find(|copy| copy.page.is_some());
        let numbered = copies.iter().position(|copy| copy.number.is_some());
        let locator = reports[numbered.unwrap_or(0)].locator.clone();

        let translations = reports.iter_mut().flat_map(|report| report.translations.drain(..));
        let translations =
            translations.unique_by(|one| (one.language.clone(), one.translator.clone())).collect();
        let grades = reports.iter().flat_map(|report| &report.grades);
        let grades = grades.unique_by(|&one| (&one.author, &one.grade)).cloned().collect();
        let headed = reports.iter().find(|report| !report.chapter.is_empty());
        let titles = headed.into_iter().flat_map(Title::all);
        let (chapter, chapter_english) = titles.map(|title| (title.own, title.english)).unzip();
        let work = index.work(shown);
        Ok(Self {
            reference: index.reference(shown),
            work: work.id.clone(),
            title: work.title.clone(),
            title_arabic: work.title_arabic.clone(),
            distinct_title: distinct_title(work, &index.works),
            author: work.author.clone(),
            author_arabic: work.author_arabic.clone(),
            died: work.died,
            died_about: work.died_about,
            tradition: work.tradition,
            kind: work.kind,
            disputed: work.disputed.clone(),
            role: reports[0].role,
            chapter,
            chapter_english,
            volume: paged.map_or(copies[0].volume, |copy| copy.volume),
            page: paged.and_then(|copy| copy.page),
            page_end: paged.and_then(|copy| copy.page_end),
            page_edition: paged.map(|copy| copy.edition.clone()),
            number: locator.number,
            series: locator.series,
            chapter_number: locator.chapter_number,
            section: locator.section,
            incomplete: reports[0].incomplete,
            number_edition: numbered.map(|at| copies[at].edition.clone()),
            arabic: std::mem::take(&mut reports[0].arabic),
            edition: copies[0].edition.clone(),
            translations,
            grades,
            copies,
        })
    }

    /// Whether it stands in a book that weighs or rejects sayings, and so is no source for them.
    pub fn is_in_critics_book(&self) -> bool {
        is_critical(self.kind)
    }

    /// Its first translation into the language with this ISO 639-1 code.
    pub fn translation(&self, language: &str) -> Option<&Translation> {
        self.translations.iter().find(|own| own.language == language)
    }
}

/// A work's Arabic title, with its author where another of `works` has it too. Latin titles are
/// distinct as they are.
pub(crate) fn distinct_title(work: &Work, works: &[Work]) -> String {
    let Work { title_arabic: title, author_arabic: author, .. } = work;
    let shares = |other: &Work| other.title_arabic == *title && other.title != work.title;
    match !title.is_empty() && !author.is_empty() && works.iter().any(shares) {
        true => format!("{title} ({author})"),
        false => title.clone(),
    }
}

/// A work's title, in the letters of whoever reads it.
pub(crate) fn title_of(work: &Work, works: &[Work]) -> Message {
    Message::name(&work.title, &distinct_title(work, works))
}

pub(crate) fn is_critical(kind: Kind) -> bool {
    matches!(kind, Kind::Fabrications | Kind::Popular)
}

/// The one order of witnesses whose wordings serve equally: collections before other books, and
/// critics and biographers last; then the works that people cite; then the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Precedence {
    pub(crate) is_about_others: bool,
    is_no_collection: bool,
    cited: Reverse<u8>,
    died: u32,
}

impl Index {
    pub(crate) fn precedence(&self, doc: DocId) -> Precedence {
        let work = self.work(doc);
        Precedence {
            is_about_others: is_critical(work.kind) || work.kind == Kind::Rijal,
            is_no_collection: !matches!(work.kind, Kind::Hadith | Kind::Quran),
            cited: Reverse(work.cited),
            died: if work.kind == Kind::Quran { 0 } else { self.died(doc) },
        }
    }
}
