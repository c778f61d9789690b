//! One quotation of an audit, with its source, its differences and its citations.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::report::{Grade, Translation};
use takhrij_messages::{Locale, Message, msg, say};

use crate::answers::standing::Standing;
use crate::answers::trace::CheckedCitation;
use crate::matching::changes::ChangeKind;
use crate::matching::check::CitationStatus;
use crate::matching::citation::Citation;
use crate::matching::finding::Finding;
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// What a quotation is of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuoteKind {
    /// A report.
    #[default]
    Hadith,
    /// Verses.
    Quran,
}

/// How a quotation stands to the books. It says nothing of authenticity.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuoteStatus {
    /// Some witness has these Arabic words, spelling aside. An excerpt counts.
    Exact,
    /// It renders a report or a verse, and no change of substance was seen.
    Translated,
    /// Words were added, changed, or silently left out from within.
    Altered,
    /// Nothing held matches. This is no proof of fabrication.
    #[default]
    NotFound,
}

/// What an editor has to do with a quotation, the most urgent first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuoteGroup {
    /// It has a problem.
    #[default]
    ToFix,
    /// It has none, but something could not be checked or calls for judgment.
    ToLookAt,
    /// Nothing was seen against it. That says nothing of authenticity.
    Fine,
}

/// What the books have in the place of a quotation, or of its citation.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Correction {
    /// The book's Arabic, where the words differ.
    pub wording: Option<String>,
    /// The library's translation of that, where the quotation is a translation and one is held.
    pub translation: Option<Translation>,
    /// Where the words stand: in the work that is cited, if that has them.
    pub citation: String,
}

/// One quotation in a document.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Quote {
    /// The name of its file.
    pub file: Option<String>,
    /// Where its words start in the document's text, in code points.
    pub start: usize,
    /// Where they end, exclusive.
    pub end: usize,
    /// The line of its start, from 1. In a Word document, the paragraph; in a workbook, the row.
    pub line: usize,
    /// The column of its start, from 1, in code points.
    pub column: usize,
    /// Its page, footnote, time, message or column, where the document has such.
    pub position: Option<String>,
    /// Its words.
    pub text: String,
    /// What it was found to be; if it was not found, what it is given as.
    pub kind: QuoteKind,
    /// How it stands to the books.
    pub status: QuoteStatus,
    /// What an editor has to do with it.
    pub group: QuoteGroup,
    /// Why it is in that group, in a few of a lay reader's words.
    pub label: String,
    /// What to put in its place, where the books show that.
    pub correction: Option<Correction>,
    /// What could not be made sure of, a sentence each. It is no problem.
    pub doubts: Vec<String>,
    /// Whether the status, or any of the next six fields, is a problem.
    pub problem: bool,
    /// Whether a reference beside it names another verse.
    pub wrong_verse_number: bool,
    /// Whether a citation beside it is `absent`.
    pub absent_citation: bool,
    /// Says so, where a verse is given as a hadith or the reverse.
    pub wrong_kind: Option<String>,
    /// Says so, where the books give the words to someone else.
    pub wrong_speaker: Option<String>,
    /// Whether it was seen only in critics' books, a book of fabrications among them.
    pub only_in_fabrications: bool,
    /// Whether it was seen only in critics' books, of whatever kind.
    pub only_in_critics_books: bool,
    /// What scholars have said of it. A caution there is no problem: they may disagree.
    pub standing: Option<Standing>,
    /// The finding in a plain sentence.
    pub summary: String,
    /// Where it stands.
    pub source: Option<Source>,
    /// Other places that have it, each as a short citation.
    pub also_in: Vec<String>,
    /// Where it was not found: a text that resembles it, and may be another.
    pub similar: Option<Source>,
    /// How it differs from its source, gravest first.
    pub differences: Vec<Difference>,
    /// The citations beside it.
    pub citations: Vec<QuoteCitation>,
    /// The numbers of the verses inside a report.
    pub verses: Vec<String>,
    /// The translations and transliterations that follow its Arabic.
    pub renderings: Vec<Rendering>,
    /// Whether the text breaks off within it.
    pub cut_off: bool,
}

/// The place in the books of a quotation.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Source {
    /// The id to give to `show`. Of several verses, the first.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The work's id.
    pub work: String,
    /// The title and the place, as `Sahih al-Bukhari, no. 13` or `Quran 2:285-286`.
    pub citation: String,
    /// The volume.
    pub volume: Option<u32>,
    /// The first page.
    pub page: Option<u32>,
    /// The last page.
    pub page_end: Option<u32>,
    /// The printed or cited number; for verses, the whole range.
    pub number: Option<String>,
    /// The book's Arabic for the quoted words, as its edition has it.
    pub wording: String,
    /// What follows in the same verse or report, or the start of that.
    pub following: Option<String>,
    /// For a quotation in translation: the library's own, of the whole report or verses.
    pub translation: Option<Translation>,
    /// The grades that its editions quote.
    pub grades: Vec<Grade>,
    /// The part of the `translation` that renders the quoted words, where it can be told.
    #[serde(skip)]
    pub(crate) translated_part: Option<String>,
}

/// One difference between a quotation and its source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// What kind it is.
    pub kind: ChangeKind,
    /// The difference in a plain sentence.
    pub summary: String,
    /// The words of the quotation that it concerns.
    pub quoted: Option<String>,
    /// The words of the book that it concerns.
    pub book: Option<String>,
}

/// A citation beside a quotation, in the writer's own numbers.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct QuoteCitation {
    /// The status in a few of a lay reader's words.
    pub label: String,
    /// Its words.
    pub text: String,
    /// The id of the work.
    pub work: Option<String>,
    /// The volume.
    pub volume: Option<u32>,
    /// The page.
    pub page: Option<u32>,
    /// The number, or the verses.
    pub number: Option<String>,
    /// Whether it holds. `None` where that could not be checked.
    pub status: Option<CitationStatus>,
    /// The status in a plain sentence.
    pub summary: String,
    /// Where the work has the report, if that is not the place cited.
    #[serde(skip)]
    pub(crate) right_place: Option<String>,
}

/// A translation or a transliteration that stands beside the Arabic.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Rendering {
    /// Where it starts, in code points.
    pub start: usize,
    /// Where it ends, exclusive.
    pub end: usize,
    /// Its own status.
    pub status: QuoteStatus,
    /// Whether it was traced to another text than the Arabic, or changes its substance.
    pub problem: bool,
    /// The finding in a plain sentence.
    pub summary: String,
}

impl QuoteKind {
    /// Its name in JSON.
    pub fn label(self) -> &'static str {
        match self {
            Self::Hadith => "hadith",
            Self::Quran => "quran",
        }
    }
}

impl QuoteStatus {
    /// The status in a word or two, for a reader.
    pub fn label(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Translated => "translated",
            Self::Altered => "altered",
            Self::NotFound => "not found",
        }
    }
}

impl Quote {
    pub(crate) fn new(kind: QuoteKind, status: QuoteStatus, summary: String) -> Self {
        Self { line: 1, column: 1, kind, status, summary, ..Self::default() }
    }

    /// Gives an altered quotation whose differences were set aside another `status`.
    pub(crate) fn clear(&mut self, locale: Locale, status: QuoteStatus) {
        if let Some(source) = &self.source {
            let [old, new] = [self.status, status].map(|own| locale.say(&source.relation(own)));
            (self.status, self.summary) = (status, self.summary.replacen(&old, &new, 1));
        }
    }

    /// Says so, where a critic rejects it or one of its chains.
    pub fn caution(&self) -> Option<&str> {
        self.standing.as_ref()?.caution.as_deref()
    }

    /// What is to be said of it besides its summary, its differences and its citations.
    pub fn remarks(&self) -> Vec<String> {
        self.remarks_for(Locale::default())
    }

    pub(crate) fn remarks_for(&self, locale: Locale) -> Vec<String> {
        let mut remarks: Vec<String> =
            [&self.wrong_kind, &self.wrong_speaker].into_iter().flatten().cloned().collect();
        remarks.extend(self.doubts.iter().cloned());
        remarks.extend(self.cut_off.then(|| say!(locale, quotation_cut_off)));
        remarks.extend(self.renderings.iter().map(|rendering| rendering.summary.clone()));
        if !self.verses.is_empty() {
            remarks.push(say!(locale, holds_verses, verses = Message::list(&self.verses)));
        }
        remarks
    }
}

impl Difference {
    pub(crate) fn message(&self) -> Message {
        Message::Worded(self.summary.clone()).then(self.words())
    }

    /// The words on both sides.
    pub(crate) fn words(&self) -> Message {
        let quoted = self.quoted.as_ref().map(|words| msg!(words_quoted, words));
        let book = self.book.as_ref().map(|words| msg!(words_in_book, words));
        Message::from(quoted).then(book)
    }
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl std::fmt::Display for QuoteCitation {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl Source {
    pub(crate) fn new(index: &Index, witness: &Witness, wording: String) -> Self {
        Self {
            reference: witness.reference.clone(),
            work: witness.work.clone(),
            citation: index.say(&witness.citation()),
            volume: witness.volume,
            page: witness.page,
            page_end: witness.page_end,
            number: witness.number.clone(),
            wording,
            following: None,
            translation: None,
            grades: witness.grades.clone(),
            translated_part: None,
        }
    }

    /// How a quotation with this `status` stands to it.
    pub(crate) fn relation(&self, status: QuoteStatus) -> Message {
        msg!(quote_source[status], place = Message::Worded(self.citation.clone()))
    }
}

impl QuoteCitation {
    pub(crate) fn new(
        cited: &Citation,
        status: Option<CitationStatus>,
        [label, summary]: [String; 2],
        right_place: Option<String>,
    ) -> Self {
        let Citation { text, work, volume, page, number, .. } = cited.clone();
        Self { label, text, work, volume, page, number, status, summary, right_place }
    }

    pub(crate) fn message(&self) -> Message {
        let (label, summary) =
            (Message::Worded(self.label.clone()), Message::Worded(self.summary.clone()));
        msg!(audit_citation, words = &self.text, label).then(summary)
    }

    pub(crate) fn all(index: &Index, finding: &Finding) -> Vec<Self> {
        let checked = finding.citations.iter().map(|checked| CheckedCitation::new(index, checked));
        let cited = |own: CheckedCitation| {
            let there = own.found.filter(|_| own.status == Some(CitationStatus::Elsewhere));
            let there = there.map(|witness| index.say(&witness.citation()));
            Self::new(&own.citation, own.status, [own.label, own.summary], there)
        };
        checked.map(cited).collect()
    }
}
