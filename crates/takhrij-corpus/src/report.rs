//! What a reader makes of an edition.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One piece of an edition: a report, or a passage that stands between reports.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// Where it starts in the pinned source files. It rises through the edition, and does not
    /// depend on which of the edition's files are held. Never shown as a number.
    pub anchor: u64,
    /// What sort of text it is.
    pub role: Role,
    /// The text as the edition has it, without markup or the leading number.
    pub arabic: String,
    /// The headings above it, outermost first.
    pub chapter: Vec<String>,
    /// The English that a source gives for each of those, or nothing at all. A heading that is held
    /// only in English stands in both lists.
    #[serde(default)]
    pub chapter_english: Vec<Option<String>>,
    /// Where the edition puts it.
    pub locator: Locator,
    /// Its translations.
    pub translations: Vec<Translation>,
    /// The grades that the source quotes.
    pub grades: Vec<Grade>,
    /// The editor's notes on it.
    pub notes: Vec<String>,
    /// Whether the edition's text of it breaks off.
    pub incomplete: bool,
}

/// What sort of text a [`Report`] is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// A report, with any remarks of the author that follow it.
    #[default]
    Report,
    /// A passage of the author's own prose.
    Prose,
    /// An entry in a dictionary of narrators.
    Entry,
    /// A verse of the Quran.
    Verse,
    /// The editor's words: an introduction, or notes that belong to no one report.
    Editor,
}

/// A place in an edition. Whatever the edition does not give is `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Locator {
    /// The volume, in an edition of several.
    pub volume: Option<u32>,
    /// The first page.
    pub page: Option<u32>,
    /// The last page, in the same volume; equal to `page` for a text on one page.
    pub page_end: Option<u32>,
    /// The printed or cited number in ASCII: `13`, `1821a`, `7222,7223`; `2:285` for a verse.
    pub number: Option<String>,
    /// What `number` counts, in a work with several series: `sermon`, `letter`, `saying`.
    pub series: Option<String>,
    /// The printed number of the chapter, where `number` restarts in each.
    pub chapter_number: Option<u32>,
    /// The headings that tell it from other reports with the same numbers, in an edition without
    /// pages. Mostly this is the kitab.
    pub section: Option<String>,
    /// The "in-book reference" of hadith sites: book, then position in it.
    pub in_book: Option<(u32, u32)>,
}

/// A report in another language.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Translation {
    /// The ISO 639-1 code.
    pub language: String,
    /// The text, without markup.
    pub text: String,
    /// Who made it, where the source says.
    pub translator: Option<String>,
}

/// A scholar's judgment of a report, as the source quotes it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The judgment, in the source's words.
    pub grade: String,
    /// Whose it is. A grade without an author is not kept.
    pub author: String,
    /// Where it is taken from, with any caveat.
    pub source: Option<String>,
}
