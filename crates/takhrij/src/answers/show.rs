//! What is said of a report that is read by itself. `docs/json.md` describes its JSON.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::token;

use super::glossary::{self, Term};
use super::meaning::Meaning;
use super::standing::Standing;
use crate::error::Result;
use crate::matching::books::Books;
use crate::offsets::{CodePoints, Span};
use crate::storage::index::DocId;
use crate::storage::witness::Witness;

/// What stands at a `ref` or a citation.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Shown {
    /// How many reports answer to it.
    pub total: usize,
    /// Those reports, or the first of them where there are many.
    pub reports: Vec<Passage>,
    /// Which part could not be resolved, and anything else that the reader should know.
    pub remarks: Vec<String>,
}

/// A witness, with what surrounds it in its book.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Passage {
    /// The report and its place.
    #[serde(flatten)]
    pub witness: Witness,
    /// What its text says in English, row by row. Empty where its translation cannot be aligned with
    /// it, and where more than five passages answer.
    pub meanings: Vec<Meaning>,
    /// The words of the Quran in it.
    pub verses: Vec<QuotedVerse>,
    /// The editors' notes on it.
    pub notes: Vec<EditorsNote>,
    /// The terms of art in its grades.
    pub glossary: Vec<Term>,
    /// What scholars have said of the report, over its family. `None` for a text that has no family,
    /// and where more than five passages answer.
    pub standing: Option<Standing>,
    /// The report held before it in its edition.
    pub previous: Option<Neighbour>,
    /// The report held after it.
    pub next: Option<Neighbour>,
}

/// An editor's words, not the author's.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EditorsNote {
    /// The note.
    pub text: String,
    /// The name of the edition that prints it.
    pub edition: String,
    /// That edition's editor, where the source names him.
    pub editor: Option<String>,
}

/// A report next to the one shown.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Neighbour {
    /// Its `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// Its place, as [`Witness::place`] words it.
    pub place: String,
}

/// Words of the Quran inside a report.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct QuotedVerse {
    /// Sura and verse, as `2:285` or `2:285-286`. Of verses that are repeated, the first.
    pub number: String,
    /// The words in the report's `arabic`.
    pub arabic: Span,
}

impl QuotedVerse {
    /// From verses' numbers and their bytes in `arabic`.
    pub(super) fn all(verses: &[(String, Range<usize>)], arabic: &CodePoints) -> Vec<Self> {
        let quoted = |(number, bytes)| Self { number, arabic: arabic.span(bytes) };
        verses.iter().cloned().map(quoted).collect()
    }
}

impl Passage {
    pub(crate) fn read(index: &Books, doc: DocId) -> Result<Self> {
        // Its neighbours stay those of the edition that was asked for.
        let whole = index.whole_copy(doc);
        let witness = Witness::read(index, whole)?;
        let mut notes = Vec::new();
        for copy in index.copies(doc) {
            let edition = index.edition(index.held_edition(copy));
            notes.extend(index.report(copy)?.notes.into_iter().map(|text| EditorsNote {
                text,
                edition: edition.name.clone(),
                editor: edition.editor.clone(),
            }));
        }
        let neighbour = |other: DocId| {
            let witness = Witness::read(index, other)?;
            Ok(Neighbour {
                place: index.say(&witness.place_message()),
                reference: witness.reference,
            })
        };
        let docs = &index.held_edition(doc).docs;
        let authors = |&other: &DocId| !index.doc(other).by_editor();
        let verses = index.verses_in(whole, &token::words(&witness.arabic))?;
        Ok(Self {
            verses: QuotedVerse::all(&verses, &CodePoints::new(&witness.arabic)),
            glossary: glossary::explain(&witness.grades),
            previous: (docs.start..doc).rfind(authors).map(neighbour).transpose()?,
            next: (doc + 1..docs.end).find(authors).map(neighbour).transpose()?,
            standing: None,
            meanings: Vec::new(),
            witness,
            notes,
        })
    }
}
