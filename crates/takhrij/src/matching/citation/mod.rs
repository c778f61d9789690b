//! The citations in a text, as the writer gave them.

pub(crate) mod place;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Work;
use takhrij_corpus::titles::{self, KnownWork};
use takhrij_text::citation::{Found, Place, Series, Titles, Verses};
use takhrij_text::input::FILLER;
use takhrij_text::quotation::Claim;

pub(crate) const QURAN: &str = "0001Quran.Mushaf";

/// One place in one work, in the writer's own numbers. Whatever was left out is `None`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Citation {
    /// Its words. A further place in the same work has only its own numbers.
    pub text: String,
    /// Where it starts, in code points.
    pub start: usize,
    /// Where it ends, exclusive.
    pub end: usize,
    /// The id of the first candidate, if that has one.
    pub work: Option<String>,
    /// The title of the first candidate, or else the title as it was written.
    pub title: String,
    /// The works that the title may mean, the likeliest first. Empty if it was not recognised.
    pub candidates: Vec<CitedWork>,
    /// Where only an author is named: the ids of his works besides the candidates.
    pub other_works: Vec<String>,
    /// The volume.
    pub volume: Option<u32>,
    /// The page.
    pub page: Option<u32>,
    /// The last page of a range.
    pub page_end: Option<u32>,
    /// The first number given, as `13` or `1821a`; for verses, `2:255` or `2:285-286`.
    pub number: Option<String>,
    /// The form of that number.
    pub numbering: Option<Numbering>,
    /// What the number counts, if not reports.
    pub series: Option<Series>,
    /// The book within the work.
    pub book: Option<u32>,
    /// The number given together with the book, which may be a second numbering.
    pub number_in_book: Option<u32>,
    /// The chapter.
    pub chapter: Option<u32>,
    /// The verses, where it cites the Quran.
    pub verses: Option<Verses>,
    /// The grade that a site's trailer gives beside it. It is the text's claim, and unchecked.
    pub claimed_grade: Option<ClaimedGrade>,
    #[serde(skip)]
    pub(crate) bytes: Range<usize>,
}

/// A work that a citation may mean.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CitedWork {
    /// Its id in the catalog, or else its OpenITI URI, where that is known.
    pub work: Option<String>,
    /// The usual title in plain Latin letters.
    pub title: String,
    /// The title in Arabic.
    pub title_arabic: String,
    /// The author's usual name. Empty where none can be named.
    pub author: String,
    /// The year of the author's death (AH).
    pub died: Option<u32>,
    /// Whether that year is approximate.
    pub died_about: bool,
}

/// The form in which a number is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Numbering {
    /// By itself, or with a volume or a page.
    Plain,
    /// "Book 2, No. 48".
    BookNumber,
    /// "Vol. 1, Book 2, No. 48".
    VolumeBookNumber,
    /// "Chapter 23, No. 3".
    ChapterNumber,
    /// Sura and verse.
    Verse,
}

/// A grade in the words of the text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ClaimedGrade {
    /// The grade.
    pub grade: String,
    /// Whose it is said to be.
    pub by: Option<String>,
}

/// The citations in `text`, in order. It needs no library.
///
/// ```
/// let cited = takhrij::cite("See Biharul Anwar v 3 p 40, and Tirmizi no. 12.");
/// assert_eq!(cited[0].title, "Bihar al-Anwar");
/// assert_eq!((cited[0].volume, cited[0].page), (Some(3), Some(40)));
/// assert_eq!(cited[1].number.as_deref(), Some("12"));
/// ```
pub fn cite(text: &str) -> Vec<Citation> {
    read(text, &titles::known().1, &[])
}

/// The titles of the works held that the list of known works lacks.
pub(crate) struct HeldTitles {
    works: Vec<CitedWork>,
    titles: Titles,
}

impl HeldTitles {
    pub(super) fn cite(&self, text: &str) -> Vec<Citation> {
        read(text, &self.titles, &self.works)
    }

    pub(super) fn new(held: &[Work]) -> Option<Self> {
        let known: FxHashSet<&str> = titles::known().0.iter().filter_map(|work| work.id).collect();
        let more = held.iter().filter(|work| work.id != QURAN && !known.contains(work.id.as_str()));
        let works: Vec<CitedWork> = more.clone().map(CitedWork::held).collect();
        (!works.is_empty()).then(|| Self { works, titles: titles::known_and(more) })
    }
}

/// `more` are the works that `titles` has after the known ones.
fn read(text: &str, titles: &Titles, more: &[CitedWork]) -> Vec<Citation> {
    let known = &titles::known().0;
    let work =
        |at: usize| known.get(at).map_or_else(|| more[at - known.len()].clone(), CitedWork::new);
    let (mut byte, mut start) = (0, 0);
    let citation = |found: Found| {
        start += text.get(byte..found.span.start).map_or(0, |passed| passed.chars().count());
        byte = byte.max(found.span.start);
        Citation::new(text, start, found, work)
    };
    titles.find(text).into_iter().map(citation).collect()
}

impl Citation {
    /// What it says that the words beside it are.
    pub(crate) fn claim(&self) -> Claim {
        if self.verses.is_some() { Claim::Quran } else { Claim::Hadith }
    }

    fn new(text: &str, start: usize, found: Found, work: impl Fn(usize) -> CitedWork) -> Self {
        let words = |bytes: Range<usize>| text[bytes].replace(FILLER, "");
        let Found { span, place, verses, .. } = found;
        let candidates: Vec<CitedWork> = match verses {
            Some(_) => vec![CitedWork::quran()],
            None => found.works.iter().map(|&at| work(at)).collect(),
        };
        let title = candidates.first().map(|first| first.title.clone());
        let verse_number = verses.map(|Verses { sura, first, last, .. }| match last > first {
            true => format!("{sura}:{first}-{last}"),
            false => format!("{sura}:{first}"),
        });
        Self {
            text: words(span.clone()),
            start,
            end: start + text[span.clone()].chars().count(),
            work: candidates.first().and_then(|first| first.work.clone()),
            title: title.or(found.unknown_title.map(words)).unwrap_or_default(),
            candidates,
            other_works: found.other_works.iter().filter_map(|&at| work(at).work).collect(),
            volume: place.volume,
            page: place.page,
            page_end: place.page_end,
            numbering: verses.map(|_| Numbering::Verse).or_else(|| numbering(&place)),
            number: verse_number.or(place.number),
            series: place.series,
            book: place.book,
            number_in_book: place.number_in_book,
            chapter: place.chapter,
            verses,
            claimed_grade: found
                .claim
                .map(|claim| ClaimedGrade { grade: words(claim.grade), by: claim.by.map(words) }),
            bytes: span,
        }
    }
}

fn numbering(place: &Place) -> Option<Numbering> {
    let number = place.number.as_deref()?.trim_end_matches(char::is_alphabetic).parse().ok();
    Some(match (place.number_in_book == number, place.volume, place.page) {
        (true, Some(_), None) => Numbering::VolumeBookNumber,
        (true, ..) => Numbering::BookNumber,
        _ if place.chapter.is_some() => Numbering::ChapterNumber,
        _ => Numbering::Plain,
    })
}

impl CitedWork {
    fn new(known: &KnownWork) -> Self {
        Self {
            work: known.id.map(Into::into),
            title: known.title.into(),
            title_arabic: known.title_arabic.into(),
            author: known.author.into(),
            died: known.died,
            died_about: known.died_about,
        }
    }

    fn held(work: &Work) -> Self {
        let Work { id, title, title_arabic, author, died, died_about, .. } = work.clone();
        Self { work: Some(id), title, title_arabic, author, died, died_about }
    }

    fn quran() -> Self {
        Self {
            work: Some(QURAN.into()),
            title: "Quran".into(),
            title_arabic: "القرآن الكريم".into(),
            author: String::new(),
            died: None,
            died_about: false,
        }
    }
}
