//! Reading the library: a report by its `ref` or its citation, and a work's table of contents.

mod address;
mod contents;
mod glossary;
mod place;
mod resolve;

pub use contents::{EditionHeld, Heading, WorkOutline};
pub use glossary::{Sense, Term};
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Catalog;
use takhrij_corpus::report::Role;
use takhrij_text::token;

use crate::error::{Error, Result};
use crate::index::{DocId, Index};
use crate::{Library, QuotedVerse, Witness};

const MOST_REPORTS: usize = 20;
/// The longest sura fits.
const MOST_VERSES: usize = 300;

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
    /// The words of the Quran in it.
    pub verses: Vec<QuotedVerse>,
    /// The editors' notes on it.
    pub notes: Vec<EditorsNote>,
    /// The terms of art in its grades.
    pub glossary: Vec<Term>,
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

impl Library {
    /// The reports at a `ref`, or at the citation in `text`. `catalog` tells what could be added.
    pub fn show(&self, text: &str, catalog: &Catalog) -> Result<Shown> {
        self.index.vouch(|| {
            if text.trim().is_empty() {
                return Err(Error::Input(
                    "give a ref, or a citation such as \"Bukhari 13\"".into(),
                ));
            }
            let (docs, mut remarks) = resolve::resolve(&self.index, catalog, text.trim())?;
            let mut reports: Vec<Passage> = Vec::new();
            for &doc in &docs {
                let verses = reports.last().is_some_and(|last| last.witness.role == Role::Verse);
                if reports.len() >= if verses { MOST_VERSES } else { MOST_REPORTS } {
                    remarks.push(format!(
                    "These are the first {} of {}. Add a volume, chapter or page to narrow them.",
                    reports.len(),
                    docs.len()
                ));
                    break;
                }
                reports.push(Passage::read(&self.index, doc)?);
            }
            Ok(Shown { total: docs.len(), reports, remarks })
        })
    }
}

impl Passage {
    fn read(index: &Index, doc: DocId) -> Result<Self> {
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
            Ok(Neighbour { place: witness.place(), reference: witness.reference })
        };
        let docs = &index.held_edition(doc).docs;
        let authors = |&other: &DocId| !index.doc(other).by_editor();
        Ok(Self {
            verses: index.verses_in(whole, &witness.arabic, &token::words(&witness.arabic))?,
            glossary: glossary::explain(&witness.grades),
            previous: (docs.start..doc).rfind(authors).map(neighbour).transpose()?,
            next: (doc + 1..docs.end).find(authors).map(neighbour).transpose()?,
            witness,
            notes,
        })
    }
}
